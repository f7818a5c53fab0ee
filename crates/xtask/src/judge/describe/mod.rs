//! A verdict, in words for a beginner. `../tests/snapshots/` shows each report.

mod advice;
mod cause;
mod failure;
mod layout;
mod note;
mod obstacle;
mod rejection;

use self::layout::printable;
use super::decide::Verdict;
use super::run::confinement::Gap;
use crate::output::count;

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
        Verdict::NotJudged(_) => {
            // Our own line, and the first of a tool's message.
            let report = in_full(verdict);
            report.lines().take(2).collect::<Vec<_>>().join(" ")
        }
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

/// A line about the `gaps` in the confinement, if there are any.
pub(super) fn not_stopped(gaps: &[Gap]) -> Option<String> {
    let deeds = gaps.iter().map(|gap| match gap {
        Gap::ChangingFiles => "changing your files",
        Gap::EmptyingFiles => "emptying your files",
        Gap::Network => "using the network",
        Gap::Signals => "ending your other programs",
    });
    let deeds = deeds.collect::<Vec<_>>().join(", or from ");
    let line = format!("warning: on this machine, we cannot stop a solution from {deeds}");
    (!gaps.is_empty()).then_some(line)
}
