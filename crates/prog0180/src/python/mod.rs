//! The little of Python's syntax that a transcript needs, read and printed.

pub(crate) mod literal;
mod printable;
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

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::strings::Strings;

    #[test]
    fn the_reserved_names_are_sorted() {
        assert!(RESERVED.is_sorted());
    }

    #[test]
    fn what_is_printed_reads_back_as_the_same_strings() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let awkward: Vec<char> = "'\"\\\n\r\t #,]>.xun0".chars().collect();
        let mut character = || match rng.random_range(0..3) {
            0 => rng.random(),
            1 => char::from(rng.random::<u8>()),
            _ => *awkward.choose(&mut rng).unwrap(),
        };
        for trial in 0..5000 {
            let word = |length| (0..length).map(|_| character()).collect();
            let words: Vec<String> = (0..trial % 9).map(word).collect();
            let mut printed = Vec::new();
            let brackets = [Brackets::Square, Brackets::Round][trial % 2];
            print(&mut printed, brackets, words.iter()).unwrap();

            let printed = String::from_utf8(printed).unwrap();
            let mut strings = Strings::new();
            let list = literal::list(&mut Scanner::new(&printed), &mut strings).unwrap();
            let read: Vec<_> = strings.slice(&list.range).iter().collect();
            assert_eq!(read, words, "{printed}");
        }
    }
}
