//! A line of an answer, and the errors that name it.

use std::fmt::Display;
use std::io::Cursor;
use std::iter::zip;

use common::{InputError, lines, quote};

use crate::python::{Brackets, Scanner, literal, print};
use crate::strings::{Slice, Strings};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of `answer`, without trailing white space, and then an empty
    /// one: an answer that is too short must fail on a line, not just run out.
    pub(super) fn all(answer: &'a str) -> impl Iterator<Item = Line<'a>> {
        let texts = lines(answer).map(str::trim_end).chain([""]);
        zip(1.., texts).map(|(number, text)| Line { number, text })
    }

    pub(super) fn error(self, expected: impl Display, found: impl Display) -> InputError {
        InputError::new(self.number, expected, found)
    }

    /// Reads the line's list into `strings`.
    pub(super) fn entries(self, strings: &mut Strings) -> Result<Slice<'_>, InputError> {
        let list = literal::list(&mut Scanner::new(self.text), strings)
            .map_err(|_| self.error("a list of strings", quote(self.text)))?;
        Ok(strings.slice(&list.range))
    }

    /// Requires the line to be how Python prints `entries`.
    pub(super) fn must_print(self, brackets: Brackets, entries: Slice) -> Result<(), InputError> {
        // Printing stops, with an error, once there is enough to compare and quote.
        let mut buffer = Cursor::new(vec![0; self.text.len() + 200].into_boxed_slice());
        let _ = print(&mut buffer, brackets, entries.iter());
        let written = &buffer.get_ref()[..buffer.position() as usize];
        let printed = String::from_utf8_lossy(written.strip_suffix(b"\n").unwrap_or(written));
        if printed == self.text {
            return Ok(());
        }
        // A quote is short, so start it close to the difference.
        let alike = zip(printed.chars(), self.text.chars()).take_while(|(a, b)| a == b);
        let skipped = alike.count().saturating_sub(20);
        let from: usize = printed.chars().take(skipped).map(char::len_utf8).sum();
        let expected = format!("{} as Python prints it", quote(&printed[from..]));
        Err(self.error(expected, quote(&self.text[from..])))
    }
}
