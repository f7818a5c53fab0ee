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

pub(super) enum Verdict {
    Accepted { cases: usize, notes: Vec<String> },
    Rejected { reason: String, details: String },
    NotJudged(anyhow::Error),
}

impl Verdict {
    pub(super) fn of(trial: Trial, solution: &Solution, cases: usize) -> Verdict {
        if trial.passed < cases {
            let failed = trial.failures.len();
            let mut reason = format!("{failed} of {cases} cases failed");
            if trial.passed + failed < cases {
                reason += ", and then we stopped";
            }
            let details = details(&trial.failures, &solution.source);
            return Verdict::Rejected { reason, details };
        }
        let layout = "the layout is not the statement's; mind the spaces and the lines";
        let notes = solution.notes.iter().copied();
        let notes = notes.chain(trial.has_other_layout.then_some(layout));
        let notes = notes.map(String::from).chain(trial.forgiven).collect();
        Verdict::Accepted { cases, notes }
    }

    pub(super) fn not_compiled(errors: &str) -> Verdict {
        let first = errors.lines().take(HEIGHT / 2);
        let details = first.map(|line| printable(line) + "\n").collect();
        let reason = "it does not compile".to_owned();
        Verdict::Rejected { reason, details }
    }

    pub(super) fn in_full(&self) -> String {
        match self {
            Verdict::Rejected { details, .. } => details.clone() + &self.summary("\n"),
            _ => self.summary("\n"),
        }
    }

    pub(super) fn in_one_line(&self, name: &str) -> String {
        format!("{}: {}", printable(name), self.summary("; "))
    }

    fn summary(&self, gap: &str) -> String {
        match self {
            Verdict::Accepted { cases, notes } => {
                let notes: String = notes.iter().flat_map(|n| [gap, "note: ", n]).collect();
                format!("accepted: all {cases} cases{notes}")
            }
            Verdict::Rejected { reason, .. } => format!("rejected: {reason}"),
            Verdict::NotJudged(error) => format!("not judged: {error:#}").replace('\n', gap),
        }
    }
}

/// The first few failures that differ, and a count of the rest.
fn details(failures: &[Failure], source: &str) -> String {
    // The one that made us stop comes first, or it might not be shown.
    let stopper = failures.iter().filter(|failure| !failure.run.has_ended());
    let mut seen = HashSet::new();
    let distinct = stopper.chain(failures).filter(|f| seen.insert(f.gist()));
    let (mut text, mut hidden) = (String::new(), failures.len());
    for block in distinct.take(SHOWN_FAILURES).map(Failure::describe) {
        if text.lines().count() + block.lines().count() < HEIGHT {
            text += &(block + "\n");
            hidden -= 1;
        }
    }
    text += &later_edition(source, &text).unwrap_or_default();
    if hidden > 0 {
        text += &format!("Not shown: {}.\n", count(hidden, "more failure"));
    }
    text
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
    let change = format!("has {ours:?} where a later one has {later:?}");
    Some(format!("We follow SPOJ's edition, which {change}.\n"))
}
