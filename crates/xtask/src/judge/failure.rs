//! One failed case: what was asked, what was expected, and what came.

use testkit::{Fault, Pair};

use super::limits::{Ending, OUTPUT_LIMIT_IN_MIB, Run};
use crate::TIME_LIMIT_IN_SECONDS;

/// The most lines of one text, and the most characters of a line, that are shown.
const HEIGHT: usize = 9;
const WIDTH: usize = 160;

pub(super) struct Failure<'a> {
    pub(super) case: &'a Pair,
    pub(super) run: Run,
    pub(super) fault: Option<Fault>,
    /// The number of the call at which our driver stopped, from 1.
    pub(super) last_call: Option<usize>,
}

impl Failure<'_> {
    pub(super) fn describe(&self) -> Vec<String> {
        let path = self.case.path.to_string_lossy();
        let mut lines = vec![format!("{}: {}", printable(&path), self.headline())];
        let mut add = |label: &str, text: &[&str]| {
            let labels = [format!("{label}:")]
                .into_iter()
                .chain(std::iter::repeat(String::new()));
            lines.extend(
                labels
                    .zip(excerpt(text))
                    .map(|(label, line)| format!("  {label:<11}{line}")),
            );
        };
        let [input, output] =
            [&self.case.input, &self.run.output].map(|b| String::from_utf8_lossy(b));
        let [input, answer, output] =
            [&*input, &self.case.answer, &*output].map(|text| text.lines().collect::<Vec<_>>());
        let call = self.last_call.or(self.fault().map(|fault| fault.line));
        // A transcript has two lists, and then a call for each line of the answer.
        match call.filter(|&call| self.case.exercise.has_checker() && call <= answer.len()) {
            Some(call) => {
                let end = if self.last_call.is_some() {
                    output.len()
                } else {
                    call
                };
                add("lists", &input[..2]);
                add(&format!("call {call}"), &input[call + 1..][..1]);
                add("could be", &answer[call - 1..call]);
                add("you gave", output.get(call - 1..end).unwrap_or_default());
            }
            None => {
                add("input", &input);
                add(
                    if self.case.exercise.has_checker() {
                        "could be"
                    } else {
                        "expected"
                    },
                    &answer,
                );
                add("you gave", &output);
            }
        }
        if let Some(fault) = self.fault() {
            add("mistake", &[&fault.reason]);
        }
        if !self.run.messages.trim().is_empty() {
            add(
                "messages",
                &self.run.messages.trim().lines().collect::<Vec<_>>(),
            );
        }
        lines
    }

    /// Equal for failures that seem to come from one mistake.
    pub(super) fn gist(&self) -> String {
        let last_messages = self.run.messages.lines().rev().take(3);
        let lines: Vec<_> = match self.fault() {
            Some(fault) => vec![fault.reason.as_str()],
            None => last_messages.collect(),
        };
        // Numbers, and what stands between quotes, differ from case to case.
        let unquoted = lines.iter().flat_map(|line| {
            let parts = || line.split(['"', '\'']);
            parts().next().into_iter().chain(parts().next_back())
        });
        self.headline()
            + &unquoted
                .collect::<String>()
                .replace(|c: char| !c.is_alphabetic(), "")
    }

    /// What is wrong with the output, unless the run has a worse fault.
    fn fault(&self) -> Option<&Fault> {
        let is_whole = self.run.has_succeeded() && self.last_call.is_none();
        self.fault.as_ref().filter(|_| is_whole)
    }

    fn headline(&self) -> String {
        let hint = "is there a loop that never ends?";
        match self.run.ending {
            Ending::Exit(status) if status.success() => "wrong answer".into(),
            Ending::Exit(status) => format!("it stopped with an error ({status})"),
            Ending::OutOfTime => {
                format!("still running after {TIME_LIMIT_IN_SECONDS} seconds; {hint}")
            }
            Ending::TooMuchOutput => format!("over {OUTPUT_LIMIT_IN_MIB} MiB of output; {hint}"),
        }
    }
}

/// The first and the last of `lines`.
fn excerpt(lines: &[&str]) -> Vec<String> {
    let gap = format!("... ({} lines in all)", lines.len());
    let shown = match lines.len() {
        0 => vec!["(nothing)"],
        1..=HEIGHT => lines.to_vec(),
        all => [&lines[..3], &[gap.as_str()], &lines[all + 4 - HEIGHT..]].concat(),
    };
    shown.into_iter().map(printable).collect()
}

/// The start of `line`, with nothing in it that a terminal would obey.
pub(super) fn printable(line: &str) -> String {
    let escape = |c: char| {
        if c.is_control() {
            c.escape_debug().to_string()
        } else {
            c.into()
        }
    };
    let cut = if line.chars().nth(WIDTH).is_some() {
        "..."
    } else {
        ""
    };
    line.chars().take(WIDTH).map(escape).collect::<String>() + cut
}
