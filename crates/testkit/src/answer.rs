//! Comparing an answer of our own programs, of which every byte counts.

use std::fmt::{self, Display};

/// The first thing that is wrong with a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The line of the text, from 1.
    pub line: usize,
    /// Reads "expected X, found Y".
    pub reason: String,
}

impl Fault {
    /// The fault that a checker or a validator names: `… line N: REASON`.
    pub fn in_message(message: &str) -> Option<Fault> {
        let (_, fault) = message.split_once("line ")?;
        let (line, reason) = fault.split_once(": ")?;
        Some(Fault {
            line: line.parse().ok()?,
            reason: reason.trim_end().to_owned(),
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

/// `text` without white space at the end of its lines, or blank lines after them.
pub fn tidy(text: &str) -> String {
    let lines = text.trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The first line in which `found` differs from `expected`, line ends included.
pub(crate) fn first_other_line(expected: &str, found: &str) -> Option<Fault> {
    let expected: Vec<_> = expected.split_inclusive('\n').collect();
    let found: Vec<_> = found.split_inclusive('\n').collect();
    let most_lines = expected.len().max(found.len());
    let index = (0..most_lines).find(|&index| expected.get(index) != found.get(index))?;
    let expected = show(expected.get(index));
    let found = show(found.get(index));
    Some(Fault {
        line: index + 1,
        reason: format!("expected {expected}, found {found}"),
    })
}

fn show(line: Option<&&str>) -> String {
    match line {
        Some(line) => format!("{line:?}"),
        None => "no line".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_our_programs_every_byte_counts() {
        assert!(first_other_line("a\nb\n", "a\nb\n").is_none());
        for (found, message) in [
            ("a\nB\nc\n", r#"line 2: expected "b\n", found "B\n""#),
            ("a\n", r#"line 2: expected "b\n", found no line"#),
            ("a\nb\n\n", r#"line 3: expected no line, found "\n""#),
        ] {
            let fault = first_other_line("a\nb\n", found).unwrap();
            assert_eq!(fault.to_string(), message);
        }
    }

    #[test]
    fn a_message_names_its_line_before_any_text_that_it_quotes() {
        let fault = Fault::in_message("a: wrong answer: line 12: found \"line 3: b\"\n").unwrap();
        assert_eq!(fault.line, 12);
        assert_eq!(fault.reason, "found \"line 3: b\"");
        assert_eq!(Fault::in_message("expected a line of text: none"), None);
    }
}
