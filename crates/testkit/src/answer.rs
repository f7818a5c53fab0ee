//! Is this answer right?

use std::fmt::{self, Display};
use std::iter::zip;

use anyhow::{Context, Result};
use common::quote;

use crate::Pair;

/// How strict we are with a program.
#[derive(Clone, Copy, Hash)]
pub enum Strictness {
    /// With our own: every byte counts.
    Exact,
    /// With other people's: as strict as our packages are.
    Judge,
}

/// The first thing that is wrong with an answer.
#[derive(Debug)]
pub struct Fault {
    /// The line of the answer, from 1.
    pub line: usize,
    /// Reads "expected X, found Y".
    pub reason: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl Pair {
    /// What is wrong with `found` as an answer to this fixture, if anything.
    pub fn fault(&self, found: &[u8], strictness: Strictness) -> Result<Option<Fault>> {
        let text = String::from_utf8_lossy(found);
        let by_checker = self.ask_checker(found, &["--varied"])?;
        Ok(match (self.exercise.has_checker(), strictness) {
            (false, Strictness::Exact) => first_other_line(&self.answer, &text),
            (false, Strictness::Judge) => first_other_word(&self.answer, &text),
            // The checker overlooks line ends and trailing white space.
            (true, Strictness::Exact) => by_checker.or(first_other_line(&tidy(&text), &text)),
            (true, Strictness::Judge) => by_checker,
        })
    }

    /// The fault that the exercise's checker finds, if it has a checker.
    pub(crate) fn ask_checker(&self, found: &[u8], flags: &[&str]) -> Result<Option<Fault>> {
        if !self.exercise.has_checker() {
            return Ok(None);
        }
        let checker = self.exercise.binary().with(self.lang.flags()).with(flags);
        let Err(outcome) = checker.check(&self.input, found).answer() else {
            return Ok(None);
        };
        let message = outcome.stderr.trim_end();
        let fault = message.split_once("wrong answer: line ");
        let (line, reason) = fault
            .and_then(|(_, fault)| fault.split_once(": "))
            .with_context(|| format!("our checker gives no verdict: {outcome}"))?;
        let line = line.parse()?;
        let reason = reason.to_owned();
        Ok(Some(Fault { line, reason }))
    }
}

/// `text` without white space at the end of its lines, or blank lines after them.
pub fn tidy(text: &str) -> String {
    let lines = text.trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn first_other_line(expected: &str, found: &str) -> Option<Fault> {
    let [expected, found] = [expected, found].map(|text| {
        let lines = text.split_inclusive('\n').map(|line| format!("{line:?}"));
        lines.chain(["no line".to_owned()])
    });
    let (line, (expected, found)) = zip(1.., zip(expected, found)).find(|(_, (a, b))| a != b)?;
    let reason = format!("expected {expected}, found {found}");
    Some(Fault { line, reason })
}

fn first_other_word(expected: &str, found: &str) -> Option<Fault> {
    let show = |word| match word {
        END => "nothing".into(),
        _ => quote(word),
    };
    let mut pairs = zip(words(expected), words(found));
    let ((_, expected), (line, found)) = pairs.find(|((_, a), (_, b))| a != b)?;
    let mut reason = format!("expected {}, found {}", show(expected), show(found));
    if expected.to_lowercase() == found.to_lowercase() {
        reason += "; letter case counts";
    }
    Some(Fault { line, reason })
}

/// Stands for the end of a text, since no word is empty.
const END: &str = "";

/// Each word with its line, and then [`END`]. Judges know only C's white space.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = zip(1.., text.lines()).flat_map(|(number, line)| {
        let parts = line.split([' ', '\t', '\r', '\x0b', '\x0c']);
        parts
            .filter(|&part| part != END)
            .map(move |word| (number, word))
    });
    words.chain([(text.lines().count() + 1, END)])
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
    fn a_judge_compares_words() {
        assert!(first_other_word("a b\nc\n", "\n a\x0b\tb c \r\n\n").is_none());
        for (found, reason) in [
            ("a", r#"expected "b", found nothing"#),
            ("a b c", r#"expected nothing, found "c""#),
            ("a B", r#"found "B"; letter case counts"#),
            ("a\u{a0}b", r#"expected "a", found "a\u{a0}b""#),
        ] {
            let fault = first_other_word("a b\n", found).unwrap();
            assert!(fault.reason.ends_with(reason), "{fault}");
        }
    }
}
