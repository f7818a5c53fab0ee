//! A position in a transcript, and the ways to move it past names and punctuation.

mod gaps;

use std::fmt::Display;

use common::{InputError, line_after, quote};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// To look ahead, or to blame an earlier position, keep a copy.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where in `text` the latest prompt in the middle of a line stands.
    joint: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Scanner {
            text,
            rest: text,
            joint: None,
        }
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split(LINE_ENDS).next().unwrap_or_default()
    }

    fn passed(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    pub(super) fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Takes the text before the next `quote`, backslash or line end.
    pub(super) fn take_unescaped(&mut self, quote: char) -> &'a str {
        // All four are ASCII, so there is no need to decode characters.
        let stops = |c| c == quote || matches!(c, '\\' | '\n' | '\r');
        let length = self.rest.bytes().map(char::from).position(stops);
        self.advance(length.unwrap_or(self.rest.len()))
    }

    /// Moves past `symbol`, if that comes next.
    #[inline]
    pub(crate) fn eat(&mut self, symbol: char) -> bool {
        let found = self.peek() == Some(symbol);
        if found {
            self.advance(symbol.len_utf8());
        }
        found
    }

    pub(crate) fn name(&mut self) -> Option<&'a str> {
        let found = self
            .rest
            .starts_with(|c: char| c.is_alphabetic() || c == '_');
        found.then(|| self.take_while(|c| c.is_alphanumeric() || c == '_'))
    }

    /// The error for when what comes next is not what was `expected`.
    pub(crate) fn refuse(&self, expected: impl Display) -> InputError {
        if self.rest.is_empty() {
            return InputError::at_end(line_after(self.text.trim_end().as_bytes()), expected);
        }
        let line = line_after(self.passed().as_bytes());
        match self.rest_of_line() {
            "" => InputError::new(line, expected, "the end of the line"),
            comment if self.at_doubtful_comment() => {
                let expected = "a line end between a comment and the next prompt";
                InputError::new(line, expected, quote(comment))
            }
            found => InputError::new(line, expected, quote(found)),
        }
    }
}
