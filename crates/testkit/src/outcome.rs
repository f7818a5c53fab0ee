//! The two orderly ways for a run to end: an answer or a refusal.

use std::fmt::{self, Display};

/// How a run ended.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// The exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// What it wrote on standard output.
    pub stdout: String,
    /// What it wrote on standard error.
    pub stderr: String,
}

impl Outcome {
    /// The output, if the run succeeded and left standard error empty.
    pub fn answer(self) -> Result<String, Outcome> {
        match self.code {
            Some(0) if self.stderr.is_empty() => Ok(self.stdout),
            _ => Err(self),
        }
    }

    /// The message, if the run ended with `code`, no output, and one short
    /// line without control characters on standard error.
    pub fn refusal(self, code: i32) -> Result<String, Outcome> {
        let is_tidy = |line: &str| line.len() < 1000 && !line.contains(char::is_control);
        match self.stderr.strip_suffix('\n') {
            Some(line) if self.code == Some(code) && self.stdout.is_empty() && is_tidy(line) => {
                Ok(line.to_owned())
            }
            _ => Err(self),
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            Some(code) => write!(f, "exit {code}, {}", self.stderr.trim_end()),
            None => write!(f, "killed, {}", self.stderr.trim_end()),
        }
    }
}

impl std::error::Error for Outcome {}
