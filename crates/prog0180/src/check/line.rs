//! A line of an answer, and the verdicts that name it.

use std::iter::zip;

use common::{InputError, quote};

use super::Verdict;
use crate::python::{Brackets, print};
use crate::strings::Slice;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    pub(super) fn wrong(self, expected: &str, found: &str) -> Verdict {
        Verdict::Wrong(InputError::new(self.number, expected, found))
    }

    /// Requires the line to be how Python prints `entries`.
    pub(super) fn must_print(self, brackets: Brackets, entries: Slice) -> Result<(), Verdict> {
        let mut printed = Vec::new();
        print(&mut printed, brackets, entries.iter()).expect("writing to memory cannot fail");
        let printed = String::from_utf8_lossy(printed.trim_ascii_end());
        if printed == self.text {
            return Ok(());
        }
        // A quote is short, so start it close to the difference.
        let alike = zip(printed.chars(), self.text.chars()).take_while(|(a, b)| a == b);
        let skipped = alike.count().saturating_sub(20);
        let from: usize = printed.chars().take(skipped).map(char::len_utf8).sum();
        let expected = format!("{} as Python prints it", quote(&printed[from..]));
        Err(self.wrong(&expected, &quote(&self.text[from..])))
    }

    /// Requires `entry` to have exactly one of `splits`.
    pub(super) fn only_split<T>(
        self,
        entry: &str,
        mut splits: impl Iterator<Item = T>,
    ) -> Result<T, Verdict> {
        match (splits.next(), splits.next()) {
            (Some(split), None) => Ok(split),
            (None, _) => Err(self.wrong("a listed colour and a listed fruit", &quote(entry))),
            (Some(_), Some(_)) => {
                let expected = "an entry that splits into colour and fruit in one way only";
                let error = InputError::new(self.number, expected, quote(entry));
                Err(Verdict::Undecided(error))
            }
        }
    }
}
