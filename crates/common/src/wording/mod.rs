//! Every English and Dutch word of an input or an answer, by exercise.

pub mod prog0115;
pub mod prog0180;
pub mod prog0417;

/// A language in which the exercises are stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English, `en`.
    English,
    /// Dutch, `nl`.
    Dutch,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Language] = &[Language::English, Language::Dutch];
}
