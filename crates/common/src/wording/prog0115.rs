//! The words of "The two towers".

use crate::wording::Language;

/// The words of one edition of the exercise, in lower case.
#[non_exhaustive]
pub struct Wording {
    /// The language of the edition.
    pub language: Language,
    /// One side of a coin.
    pub head: &'static str,
    /// The other side.
    pub tail: &'static str,
    /// The scientist in the first tower.
    pub first: &'static str,
    /// The scientist in the second tower.
    pub second: &'static str,
}

const ENGLISH: Wording = Wording {
    language: Language::English,
    head: "head",
    tail: "tail",
    first: "first",
    second: "second",
};

const NEWER_ENGLISH: Wording = Wording {
    head: "heads",
    tail: "tails",
    ..ENGLISH
};

const DUTCH: Wording = Wording {
    language: Language::Dutch,
    head: "kop",
    tail: "munt",
    first: "eerste",
    second: "tweede",
};

/// Every edition whose words are understood.
pub const EDITIONS: &[Wording] = &[ENGLISH, NEWER_ENGLISH, DUTCH];

impl Wording {
    /// The words of the statement in `language`.
    pub fn of(language: Language) -> &'static Wording {
        match language {
            Language::English => &ENGLISH,
            Language::Dutch => &DUTCH,
        }
    }
}
