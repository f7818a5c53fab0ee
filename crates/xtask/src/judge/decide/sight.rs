//! What a judge sees of a right function, in a file that fails without our help.

use std::ops::Range;

use super::failure::Failure;
use super::trial::Trial;
use crate::judge::case::quoted_words;
use crate::judge::facts::{Ending, Facts, File};

pub(super) struct Sight<'a> {
    pub(super) failure: &'a Failure,
    /// It has failed, or it has left before it answered.
    pub(super) has_stopped: bool,
    has_read_input: bool,
    has_answered: bool,
    /// What it has printed, other than answers.
    pub(super) other_lines: Vec<String>,
}

impl<'a> Sight<'a> {
    pub(super) fn of_first_failure(trial: &'a Trial) -> Option<Sight<'a>> {
        let mut attempts = trial.attempts.iter();
        attempts.find_map(|attempt| Some(Sight::of(attempt.failure()?, &attempt.facts)))
    }

    fn of(failure: &'a Failure, facts: &Facts) -> Sight<'a> {
        let answers = find_answers(&failure.case.answer, facts);
        let has_answered = answers.is_some();
        let has_left_early = facts.record.stop.is_some() && !has_answered;
        let mut other_lines: Vec<_> = facts.output.lines().map(String::from).collect();
        if let Some(answers) = answers {
            other_lines.drain(answers);
        }
        Sight {
            failure,
            has_stopped: facts.ending != Ending::Exit(0) || has_left_early,
            has_read_input: facts.has_read_input,
            has_answered,
            other_lines,
        }
    }

    /// What a run has printed before it stopped may be answers, for all we know.
    pub(super) fn prints_more(&self) -> bool {
        !self.has_stopped && !self.other_lines.is_empty()
    }

    /// The statement's closing lines, if `file` still needs them.
    pub(super) fn missing_closing_lines(&self, file: &File) -> Option<&'a str> {
        let transcript = self.failure.case.transcript.as_ref()?;
        let lines = transcript.function.closing_lines.as_str();
        // Whatever it has, nothing reads the calls: the lines may be indented, say.
        if !self.has_stopped && !self.has_read_input {
            return Some(lines);
        }
        if has_lines(file, lines) {
            return None;
        }
        // Lines of its own will do if they answer, and something else explains the failure.
        if self.has_answered && (self.has_stopped || self.prints_more()) {
            return None;
        }
        Some(lines)
    }
}

/// The lines of the output that answer the calls: a list for each, in a row.
fn find_answers(example: &str, facts: &Facts) -> Option<Range<usize>> {
    if !facts.has_read_input {
        return None;
    }
    let expected: Vec<_> = example.lines().map(pair_count).collect();
    let found: Vec<_> = facts.output.lines().map(pair_count).collect();
    // From the back, since the closing lines belong after a student's own calls.
    let rows = || found.windows(expected.len());
    let of_the_right_lengths = rows().rposition(|row| row == expected);
    let of_any_length = || rows().rposition(|row| row.iter().all(Option::is_some));
    let start = of_the_right_lengths.or_else(of_any_length)?;
    Some(start..start + expected.len())
}

fn pair_count(line: &str) -> Option<usize> {
    line.starts_with('[').then(|| quoted_words(line).len())
}

/// Whether `file` has each of `lines`, whatever the spaces and the kind of quotes.
fn has_lines(file: &File, lines: &str) -> bool {
    let source = String::from_utf8_lossy(file.source());
    let own_lines: Vec<_> = common::lines(&source).map(essence).collect();
    let mut wanted = lines.lines().map(essence).filter(|line| !line.is_empty());
    wanted.all(|line| own_lines.contains(&line))
}

fn essence(line: &str) -> String {
    line.replace(char::is_whitespace, "").replace('\'', "\"")
}
