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
    "benepen", "benig", "beschonken", "boos", "botte", "brede", "bruin", "dik", "dof", "doffe",
    "dom", "doods", "dor", "dure", "eng", "enge", "fier", "fris", "galant", "gedwee", "gering",
    "groots", "gure", "hels", "heter", "hol", "intens", "kil", "kille", "koel", "koket", "laks",
    "lang", "lek", "lief", "los", "macaber", "maf", "mager", "mals", "malse", "muf", "nors",
    "onedel", "onvast", "oud", "pervers", "plat", "plomp", "pril", "redeloos", "rood", "schel",
    "scheve", "smal", "spits", "sponzig", "stompe", "suf", "talloos", "vage", "vals", "ver",
    "veraf", "verbolgen", "vers", "vies", "vol", "voos", "wrange", "zoel", "zot",
];

/// More of those, which are English next to a hyphen, as in `slap-dash`.
#[rustfmt::skip]
pub const DUTCH_WITHOUT_A_HYPHEN: &[&str] = &[
    "arm", "bang", "bot", "breed", "dol", "erg", "knap", "minder", "rode", "ronde", "rot", "slap",
    "stomp", "tam", "trots", "vet", "wit",
];
