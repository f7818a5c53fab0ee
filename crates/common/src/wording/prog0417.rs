//! The words of "Goldilocks principle".

mod runs;

pub use self::runs::{DUTCH_RUN_COUNT, DUTCH_RUNS};
use crate::wording::Language;

/// The words of the exercise in one language.
#[non_exhaustive]
pub struct Wording {
    /// The answer for a value within the bounds.
    pub just_right: &'static str,
    /// The word before the quality of a value outside them.
    pub too: &'static str,
    /// The low and the high quality of the statement's examples.
    pub example: (&'static str, &'static str),
}

const ENGLISH: Wording = Wording {
    just_right: "just right",
    too: "too",
    example: ("cold", "hot"),
};

const DUTCH: Wording = Wording {
    just_right: "juist goed",
    too: "te",
    example: ("koud", "warm"),
};

impl Wording {
    /// The words of the statement in `language`.
    pub fn of(language: Language) -> &'static Wording {
        match language {
            Language::English => &ENGLISH,
            Language::Dutch => &DUTCH,
        }
    }
}

/// Common Dutch qualities that hold none of the [`DUTCH_RUNS`]. A quality
/// of both languages (warm, hard, glad, slim) tells nothing, so it is not among them.
#[rustfmt::skip]
pub const DUTCH_WORDS: &[&str] = &[
    "benepen", "benig", "beschonken", "botte", "brede", "bruin", "dik", "dof", "doffe", "dol",
    "dom", "doods", "dor", "dure", "eng", "enge", "erg", "fier", "flets", "fris", "galant",
    "gedwee", "gering", "groots", "gul", "gure", "heter", "hol", "intens", "kil", "kille", "knap",
    "koel", "koket", "laks", "lang", "lek", "lief", "macaber", "maf", "mager", "mak", "mals",
    "malse", "minder", "muf", "nors", "onedel", "oud", "pervers", "plat", "plomp", "pril",
    "redeloos", "ronde", "rood", "schel", "scheve", "smal", "sponzig", "steil", "stompe", "suf",
    "talloos", "trots", "vage", "vals", "ver", "veraf", "verbolgen", "vers", "vies", "vol", "voos",
    "wrange", "zoel", "zot",
];

/// More of those, which everyday English has too, as in `brain rot`, `slap-dash` and
/// `Los Angeles`. So they are a clue only as the whole quality.
#[rustfmt::skip]
pub const DUTCH_WHEN_ALONE: &[&str] = &[
    "arm", "bang", "boos", "bot", "breed", "los", "rode", "rot", "slap", "spits", "stomp", "tam",
    "vet", "wit",
];
