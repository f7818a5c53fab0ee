//! A position in a transcript, and the ways to move it past what isn't a
//! literal: white space, comments, prompts, names and punctuation.

use std::fmt::Display;

use common::{InputError, line_after, quote};

pub(crate) const PROMPT: &str = ">>>";
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// To look ahead, or to blame an earlier position, keep a copy.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Scanner { text, rest: text }
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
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

    /// Moves past a comment, if one comes next.
    pub(crate) fn comment(&mut self) -> Option<&'a str> {
        self.eat('#')
            .then(|| self.take_while(|c| !LINE_ENDS.contains(&c)))
    }

    /// Skips white space within the line.
    pub(crate) fn skip_spaces(&mut self) {
        self.take_while(is_space);
    }

    /// Skips white space and comments, over any number of lines.
    pub(crate) fn skip_lines(&mut self) {
        self.take_while(char::is_whitespace);
        while self.comment().is_some() {
            self.take_while(char::is_whitespace);
        }
    }

    /// Skips what may stand between two tokens inside brackets.
    pub(crate) fn skip_gap(&mut self) {
        loop {
            match self.peek() {
                Some('#') => self.comment().unwrap_or_default(),
                Some('.') if self.at_continuation_prompt() => self.advance("...".len()),
                Some(c) if c.is_whitespace() => self.advance(c.len_utf8()),
                _ => return,
            };
        }
    }

    /// Skips what may stand between two statements.
    pub(crate) fn skip_prompts(&mut self) {
        self.skip_gap();
        while let Some(rest) = self.rest.strip_prefix(PROMPT) {
            self.rest = rest;
            self.skip_gap();
        }
    }

    /// Anywhere but at the start of a line, `...` is Python's `Ellipsis`.
    fn at_continuation_prompt(&self) -> bool {
        let before = self.passed().trim_end_matches(is_space);
        self.rest.starts_with("...") && (before.is_empty() || before.ends_with(LINE_ENDS))
    }

    pub(crate) fn at_line_end(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with(LINE_ENDS)
    }

    /// The error for when what comes next is not what was `expected`.
    pub(crate) fn refuse(&self, expected: impl Display) -> InputError {
        if self.rest.is_empty() {
            return InputError::at_end(line_after(self.text.trim_end().as_bytes()), expected);
        }
        let found = match self.rest.split(LINE_ENDS).next() {
            Some("") | None => "the end of the line".to_owned(),
            Some(rest_of_line) => quote(rest_of_line),
        };
        InputError::new(line_after(self.passed().as_bytes()), expected, found)
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !LINE_ENDS.contains(&c)
}
