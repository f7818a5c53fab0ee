//! The language of a folder of fixtures or submissions.

use common::Language;

/// A choice of language. Each has a folder of fixtures and one of submissions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lang {
    /// Follow the input.
    Auto,
    /// `--lang en`.
    En,
    /// `--lang nl`.
    Nl,
}

impl Lang {
    /// Every choice.
    pub const ALL: [Lang; 3] = [Lang::Auto, Lang::En, Lang::Nl];

    /// The languages of the statements.
    pub const STATED: [Lang; 2] = [Lang::En, Lang::Nl];

    /// The name of its folders.
    pub fn name(self) -> &'static str {
        match self {
            Lang::Auto => "auto",
            Lang::En => "en",
            Lang::Nl => "nl",
        }
    }

    /// The language of every answer, if there is just one.
    pub fn language(self) -> Option<Language> {
        match self {
            Lang::Auto => None,
            Lang::En => Some(Language::English),
            Lang::Nl => Some(Language::Dutch),
        }
    }

    /// The flags that ask an ordinary binary for it.
    pub fn flags(self) -> Vec<&'static str> {
        match self {
            Lang::Auto => vec![],
            Lang::En | Lang::Nl => vec!["--lang", self.name()],
        }
    }
}
