//! A verdict, in words for a beginner. `../tests/snapshots/` shows each report.

mod cause;
mod failure;
mod layout;
mod note;
mod obstacle;
mod rejection;

use self::layout::printable;
use super::decide::Verdict;
use crate::tools::count;

pub(super) const NOT_CONFINED: &str = "warning: this kernel has no Landlock, so nothing is \
    confined: a solution can change any file of yours";

/// The report on one file.
pub(super) fn in_full(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Accepted { cases, notes } => {
            let mut lines = vec![accepted(*cases)];
            for note in notes {
                lines.push(format!("note: {}", note::in_full(note)));
            }
            lines.join("\n")
        }
        Verdict::Rejected(rejection) => {
            let details = rejection::details(rejection);
            let summary = rejection::summary(rejection);
            format!("{details}\n{summary}")
        }
        Verdict::NotJudged(error) => format!("not judged: {error:#}"),
    }
}

/// The line for the file with this `name`, in the list of a class.
pub(super) fn in_one_line(name: &str, verdict: &Verdict) -> String {
    let summary = match verdict {
        Verdict::Accepted { cases, notes } => {
            let mut parts = vec![accepted(*cases)];
            for note in notes {
                parts.push(format!("note: {}", note::in_short(note)));
            }
            parts.join("; ")
        }
        Verdict::Rejected(rejection) => rejection::summary_with_the_fixture(rejection),
        Verdict::NotJudged(_) => in_full(verdict).replace('\n', "; "),
    };
    format!("{}: {summary}", printable(name))
}

fn accepted(cases: usize) -> String {
    format!("accepted: all {} passed", count(cases, "case"))
}

/// A line about the fixtures that are no cases, if there are any.
pub(super) fn left_out(complaints: &[String]) -> Option<String> {
    let first = complaints.first()?;
    let fixtures = count(complaints.len(), "fixture");
    Some(format!("left out {fixtures}, such as {first}"))
}
