//! The layout of PROG0417 and PROG0115: cases of a few values each.
//!
//! If the first non-blank line holds one value, so does every non-blank line.
//! Otherwise any white space separates values.

use std::fmt::Display;
use std::iter::Peekable;

use crate::error::{InputError, quote};
use crate::input::lines;

/// Parses one or more cases, until no value of `input` is left.
/// `parse_case` must take at least one value.
pub fn parse_cases<'a, T>(
    input: &'a str,
    mut parse_case: impl FnMut(&mut Values<'a>) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    let mut values = Values::new(input);
    let mut cases = vec![parse_case(&mut values)?];
    while values.rest.peek().is_some() {
        cases.push(parse_case(&mut values)?);
    }
    Ok(cases)
}

/// A value, after the number of its line.
type Numbered<'a> = (usize, &'a str);

/// The values of an input, to be taken one by one.
pub struct Values<'a> {
    splits_lines: bool,
    taken: usize,
    latest: Numbered<'a>,
    rest: Peekable<Box<dyn Iterator<Item = Numbered<'a>> + 'a>>,
}

impl<'a> Values<'a> {
    fn new(input: &'a str) -> Self {
        let mut filled = (1..)
            .zip(lines(input).map(str::trim))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        let splits_lines =
            matches!(filled.peek(), Some((_, first)) if first.contains(char::is_whitespace));
        let values: Box<dyn Iterator<Item = _>> = if splits_lines {
            Box::new(filled.flat_map(|(number, line)| {
                line.split_whitespace().map(move |value| (number, value))
            }))
        } else {
            Box::new(filled)
        };
        Values {
            splits_lines,
            taken: 0,
            latest: (1, ""),
            rest: values.peekable(),
        }
    }

    /// Takes the next value, which is what is `expected` if `parse` accepts it.
    pub fn take<T>(
        &mut self,
        expected: impl Display,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, InputError> {
        match self.rest.next() {
            Some(value) => {
                self.taken += 1;
                self.latest = value;
                parse(value.1).ok_or_else(|| self.refuse(expected))
            }
            None => Err(InputError::at_end(self.latest.0, expected)),
        }
    }

    /// Whether the value taken last may have been meant as part of the one
    /// before it, since any white space separates the values of this input.
    pub fn may_continue_previous(&self) -> bool {
        self.splits_lines && self.taken > 1
    }

    /// The error for when the value taken last is not what was `expected`.
    pub fn refuse(&self, expected: impl Display) -> InputError {
        let (line, value) = self.latest;
        InputError::new(line, expected, quote(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(input: &str) -> Result<Vec<[&str; 2]>, String> {
        parse_cases(input, |values| {
            Ok([values.take("a key", Some)?, values.take("a value", Some)?])
        })
        .map_err(|error| error.to_string())
    }

    #[test]
    fn a_lone_first_value_makes_each_line_a_value() {
        assert_eq!(pairs("\n a\t\n\nb  c \n"), Ok(vec![["a", "b  c"]]));
    }

    #[test]
    fn otherwise_any_white_space_separates() {
        let expected = vec![["a", "b"], ["c", "d"]];
        assert_eq!(pairs("\na\tb\u{a0}c\rd"), Ok(expected));
    }

    #[test]
    fn an_incomplete_case_is_refused_where_it_stops() {
        let expected = "line 3: expected a value, found the end of the input";
        assert_eq!(pairs("a\nb\nc\n\n"), Err(expected.to_owned()));
    }

    #[test]
    fn there_must_be_a_case() {
        let expected = "line 1: expected a key, found the end of the input";
        assert_eq!(pairs(" \n\n"), Err(expected.to_owned()));
    }
}
