//! Moving past what means nothing: white space, comments, prompts and the
//! quotes of a docstring.

use super::{LINE_ENDS, Scanner};

const PROMPT: &str = ">>>";

impl<'a> Scanner<'a> {
    /// Leaves out the first and the last non-blank line, if they are the quotes
    /// of a docstring.
    pub(crate) fn enter_docstring(&mut self) {
        for quotes in ["'''", "\"\"\""] {
            let text = self
                .text
                .trim_end()
                .strip_suffix(quotes)
                .unwrap_or_default();
            let rest = text.trim_start().strip_prefix(quotes).unwrap_or_default();
            let inside = rest.trim_matches(is_space);
            if inside.starts_with(LINE_ENDS) && inside.ends_with(LINE_ENDS) {
                (self.text, self.rest) = (text, rest);
                return;
            }
        }
    }

    /// Skips white space within the line.
    pub(crate) fn skip_spaces(&mut self) {
        self.take_while(is_space);
    }

    /// Skips white space and comments, over any number of lines.
    pub(crate) fn skip_lines(&mut self) {
        self.take_while(char::is_whitespace);
        while self.eat_comment() {
            self.take_while(char::is_whitespace);
        }
    }

    /// Skips what may stand between two tokens inside brackets.
    pub(crate) fn skip_gap(&mut self) {
        loop {
            match self.peek() {
                Some('#') if !self.at_doubtful_comment() => self.take_line(),
                Some('.') if self.at_continuation_prompt() => self.advance("...".len()),
                Some(c) if c.is_whitespace() => self.advance(c.len_utf8()),
                _ => return,
            };
        }
    }

    /// Skips what may stand between two statements.
    pub(crate) fn skip_prompts(&mut self) {
        self.skip_gap();
        while self.rest.starts_with(PROMPT) {
            if !self.at_line_start() {
                self.joint = Some(self.passed().len());
            }
            self.advance(PROMPT.len());
            self.skip_gap();
        }
    }

    /// Moves past any comment, and tells whether a statement may end there.
    /// Pasting can join a transcript's lines, so a prompt ends one too.
    pub(crate) fn end_statement(&mut self) -> bool {
        self.skip_spaces();
        self.eat_comment();
        self.rest.is_empty() || self.rest.starts_with(LINE_ENDS) || self.rest.starts_with(PROMPT)
    }

    /// Whether a comment comes next that holds a prompt, on a line that pasting
    /// has joined. Nobody can tell where it ended, so nothing moves past it.
    pub(super) fn at_doubtful_comment(&self) -> bool {
        let is_on_this_line = |joint| self.passed()[joint..].rfind(LINE_ENDS).is_none();
        self.peek() == Some('#')
            && self.rest_of_line().contains(PROMPT)
            && self.joint.map(is_on_this_line) == Some(true)
    }

    fn eat_comment(&mut self) -> bool {
        let found = self.peek() == Some('#') && !self.at_doubtful_comment();
        if found {
            self.take_line();
        }
        found
    }

    fn take_line(&mut self) -> &'a str {
        self.advance(self.rest_of_line().len())
    }

    /// Anywhere but at the start of a line, `...` is Python's `Ellipsis`.
    fn at_continuation_prompt(&self) -> bool {
        self.rest.starts_with("...") && self.at_line_start()
    }

    fn at_line_start(&self) -> bool {
        let before = self.passed().trim_end_matches(is_space);
        before.is_empty() || before.ends_with(LINE_ENDS)
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && !LINE_ENDS.contains(&c)
}
