//! One failed case: what was asked, what was expected, and what came.

use testkit::{Fault, Pair};

use super::limits::{Ending, OUTPUT_LIMIT_IN_MIB, Run};
use crate::TIME_LIMIT_IN_SECONDS;

/// The most lines of one text, and the most characters of a line, that are shown.
const HEIGHT: usize = 9;
const WIDTH: usize = 160;

/// The room for a label.
const MARGIN: usize = 13;

pub(super) struct Failure<'a> {
    pub(super) case: &'a Pair,
    pub(super) run: Run,
    pub(super) fault: Option<Fault>,
    /// The number of the call at which our driver stopped, from 1.
    pub(super) last_call: Option<usize>,
}

impl Failure<'_> {
    pub(super) fn describe(&self) -> String {
        let path = printable(&self.case.path.to_string_lossy());
        let mut text = format!("{path}: {}\n{}", self.headline(), self.exchange());
        if let Some(fault) = self.fault() {
            text += &labelled("mistake", &[&fault.reason]);
        }
        let messages = lines(self.run.messages.trim());
        if !messages.is_empty() {
            text += &labelled("messages", &messages);
        }
        text
    }

    /// What was asked, what was expected, and what came.
    fn exchange(&self) -> String {
        let Pair { exercise, lang, .. } = self.case;
        let input = String::from_utf8_lossy(&self.case.input);
        let output = String::from_utf8_lossy(&self.run.output);
        let [input, answer, output] = [&*input, &self.case.answer, &*output].map(lines);
        let right = match exercise.has_checker() {
            true => "could be",
            false => "expected",
        };
        let call = self.last_call.or(self.fault().map(|fault| fault.line));
        let call = call.filter(|&call| exercise.function(*lang).is_some() && call <= answer.len());
        let Some(call) = call else {
            let asked = labelled("input", &input) + &labelled(right, &answer);
            return asked + &labelled("you gave", &output);
        };
        // A transcript has two lists, and then a call for each line of the answer.
        let end = self.last_call.map_or(call, |_| output.len());
        labelled("lists", &input[..2])
            + &labelled(&format!("call {call}"), &[input[call + 1]])
            + &labelled(right, &[answer[call - 1]])
            + &labelled("you gave", output.get(call - 1..end).unwrap_or_default())
    }

    /// Equal for failures that seem to come from one mistake.
    pub(super) fn gist(&self) -> String {
        let telling: Vec<_> = match self.fault() {
            Some(fault) => vec![fault.reason.as_str()],
            None => self.run.messages.lines().rev().take(3).collect(),
        };
        // Numbers, and what stands between quotes, differ from case to case.
        let unquoted = telling.iter().flat_map(|line| {
            let parts = || line.split(['"', '\'']);
            parts().next().into_iter().chain(parts().next_back())
        });
        let letters = unquoted.flat_map(str::chars).filter(|c| c.is_alphabetic());
        self.headline() + &letters.collect::<String>()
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

fn lines(text: &str) -> Vec<&str> {
    text.lines().collect()
}

/// The first and the last of `lines`, beside `label`.
fn labelled(label: &str, lines: &[&str]) -> String {
    let gap = format!("... ({} lines in all)", lines.len());
    let shown = match lines.len() {
        0 => vec!["(nothing)"],
        1..=HEIGHT => lines.to_vec(),
        all => [&lines[..3], &[gap.as_str()], &lines[all + 4 - HEIGHT..]].concat(),
    };
    let shown: Vec<_> = shown.into_iter().map(printable).collect();
    let (label, indent) = (format!("  {label}:"), format!("\n{:MARGIN$}", ""));
    format!("{label:MARGIN$}{}\n", shown.join(&indent))
}

/// The start of `line`, with nothing in it that a terminal would obey.
pub(super) fn printable(line: &str) -> String {
    let show = |(at, c): (usize, char)| match at {
        WIDTH => "...".to_owned(),
        _ if c.is_control() => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    line.chars().enumerate().take(WIDTH + 1).map(show).collect()
}
