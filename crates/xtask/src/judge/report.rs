//! A verdict, in words for a beginner.

use std::collections::HashSet;

use common::wording::{Language, prog0115, prog0180};

use super::failure::{Failure, printable};
use super::solution::Solution;
use super::trial::Trial;
use crate::tools::count;

const SHOWN_FAILURES: usize = 3;

/// The failures' share of a report's 50 lines.
const HEIGHT: usize = 44;

pub(super) struct Verdict {
    pub(super) is_accepted: bool,
    details: Vec<String>,
    summary: String,
    notes: Vec<String>,
}

impl Verdict {
    pub(super) fn of(trial: Trial, solution: &Solution, cases: usize) -> Verdict {
        if trial.passed < cases {
            let failed = trial.failures.len();
            let mut summary = format!("rejected: {failed} of {cases} cases failed");
            if trial.passed + failed < cases {
                summary += ", and then we stopped";
            }
            return Verdict::against(details(&trial.failures, &solution.source), summary);
        }
        let layout = "the layout is not the statement's; mind the spaces and the lines";
        let notes = solution.notes.iter().copied();
        let notes = notes.chain(trial.has_other_layout.then_some(layout));
        Verdict {
            is_accepted: true,
            details: Vec::new(),
            summary: format!("accepted: all {cases} cases"),
            notes: notes.map(String::from).chain(trial.forgiven).collect(),
        }
    }

    pub(super) fn not_compiled(errors: &str) -> Verdict {
        let details = errors.lines().take(HEIGHT / 2).map(printable).collect();
        Verdict::against(details, "rejected: it does not compile".into())
    }

    pub(super) fn not_judged(error: &anyhow::Error) -> Verdict {
        Verdict::against(Vec::new(), format!("not judged: {error:#}"))
    }

    fn against(details: Vec<String>, summary: String) -> Verdict {
        let (is_accepted, notes) = (false, Vec::new());
        Verdict {
            is_accepted,
            details,
            summary,
            notes,
        }
    }

    pub(super) fn in_full(&self) -> String {
        let details = self.details.iter().flat_map(|line| [line, "\n"]);
        details.collect::<String>() + &self.ending("\n")
    }

    pub(super) fn in_one_line(&self, name: &str) -> String {
        format!("{}: {}", printable(name), self.ending("; "))
    }

    fn ending(&self, gap: &str) -> String {
        let notes = self.notes.iter().flat_map(|note| [gap, "note: ", note]);
        self.summary.clone() + &notes.collect::<String>()
    }
}

/// The first few failures that differ, and a count of the rest.
fn details(failures: &[Failure], source: &str) -> Vec<String> {
    // The one that made us stop comes first, or it might not be shown.
    let stopper = failures.iter().filter(|failure| !failure.run.has_ended());
    let mut seen = HashSet::new();
    let distinct = stopper
        .chain(failures)
        .filter(|failure| seen.insert(failure.gist()));
    let (mut lines, mut hidden) = (Vec::new(), failures.len());
    for block in distinct.take(SHOWN_FAILURES).map(Failure::describe) {
        if lines.len() + block.len() < HEIGHT {
            lines.extend(block.into_iter().chain([String::new()]));
            hidden -= 1;
        }
    }
    lines.extend(later_edition(source, &lines.join("\n")));
    lines.extend((hidden > 0).then(|| format!("Not shown: {}.", count(hidden, "more failure"))));
    lines
}

/// A hint, if the solution has a later edition's word where the `report` has SPOJ's.
fn later_edition(source: &str, report: &str) -> Option<String> {
    let (towers, fruits) = (prog0115::EDITIONS, prog0180::Wording::of(Language::English));
    let changes = [
        (towers[0].head, towers[1].head),
        (towers[0].tail, towers[1].tail),
        (fruits.number, fruits.later_number?),
    ];
    let has = |text: &str, word| text.split(|c: char| !c.is_alphabetic()).any(|w| w == word);
    let is_at_fault =
        |&(ours, later): &_| has(report, ours) && (has(source, later) || has(report, later));
    let (ours, later) = changes.into_iter().find(is_at_fault)?;
    Some(format!(
        "We follow SPOJ's edition, which has {ours:?} where a later one has {later:?}."
    ))
}
