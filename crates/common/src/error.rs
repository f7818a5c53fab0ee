//! Why there is no answer, told in one line.

use std::fmt::{self, Display};
use std::io;

use crate::limit::LIMIT_IN_MIB;

/// Anything that keeps a program from answering.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what the exercise describes.
    Input(InputError),
    /// The input passes the size limit, on the line with this number.
    TooLong(usize),
    /// The input could not be read.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Input(error) => error.fmt(f),
            Error::TooLong(line) => write!(
                f,
                "line {line}: expected at most {LIMIT_IN_MIB} MiB of input, found more"
            ),
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Error::Input(error)
    }
}

/// A line of text that holds something other than what was expected.
#[derive(Debug)]
pub struct InputError {
    line: usize,
    cause: String,
}

impl InputError {
    /// Reads "line `line`: expected `expected`, found `found`".
    /// Text that comes from the input goes through [`quote`] first.
    pub fn new(line: usize, expected: impl Display, found: impl Display) -> Self {
        let cause = format!("expected {expected}, found {found}");
        InputError { line, cause }
    }

    /// The input stops on `line`, where `expected` should have followed.
    pub fn at_end(line: usize, expected: impl Display) -> Self {
        InputError::new(line, expected, "the end of the input")
    }

    /// Ends the message with advice.
    pub fn with_hint(mut self, hint: impl Display) -> Self {
        self.cause = format!("{}; {hint}", self.cause);
        self
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for InputError {}

/// The start of `text` in double quotes, escaped so that it is safe to show.
pub fn quote(text: &str) -> String {
    const SHOWN_CHARACTERS: usize = 40;
    let mut characters = text.chars();
    let mut quoted = String::from('"');
    for c in characters.by_ref().take(SHOWN_CHARACTERS) {
        // Fixtures store these messages, and `{:?}` does not promise its escapes.
        match c {
            '\'' => quoted.push(c),
            '\0' => quoted.push_str("\\0"),
            _ if c.is_ascii() => quoted.extend(c.escape_default()),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    quoted.push('"');
    if characters.next().is_some() {
        quoted.push_str("...");
    }
    quoted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_escapes_control_characters() {
        assert_eq!(quote("é\t\x1b[0m\n"), r#""é\t\u{1b}[0m\n""#);
        assert_eq!(quote("\0\x7f'\"\\"), r#""\0\u{7f}'\"\\""#);
    }

    #[test]
    fn a_quote_stops_after_forty_characters() {
        let forty = "é".repeat(40);
        assert_eq!(quote(&forty), format!("\"{forty}\""));
        assert_eq!(quote(&"é".repeat(41)), format!("\"{forty}\"..."));
    }
}
