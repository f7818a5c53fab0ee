//! The little of Python's syntax that a transcript needs, read and printed.

pub(crate) mod literal;
mod repr;
mod scanner;

use std::ops::Range;

pub(crate) use self::repr::print;
pub(crate) use self::scanner::Scanner;

/// A list or tuple of strings.
#[derive(Clone)]
pub(crate) struct List {
    pub(crate) brackets: Brackets,
    /// Its place among the [`Strings`](crate::strings::Strings) it was read into.
    pub(crate) range: Range<usize>,
}

/// Square for a list, round for a tuple.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brackets {
    Square,
    Round,
}

impl Brackets {
    fn pair(self) -> (char, char) {
        match self {
            Brackets::Square => ('[', ']'),
            Brackets::Round => ('(', ')'),
        }
    }
}

/// Whether Python refuses `name` as the name of a variable.
pub(crate) fn is_reserved(name: &str) -> bool {
    RESERVED.binary_search(&name).is_ok()
}

/// Sorted, for the binary search.
const RESERVED: [&str; 35] = [
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
    "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import",
    "in", "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while",
    "with", "yield",
];
