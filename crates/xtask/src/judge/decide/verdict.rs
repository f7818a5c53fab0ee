//! Whether a solution is accepted and, if it is not, what to show.

use super::edition::{Edition, later_edition};
use super::explain::explained_failures;
use super::failure::Failure;
use super::notes::{Note, notes};
use super::system_error::may_be_denied;
use super::trial::Trial;
use crate::judge::case::Function;
use crate::judge::facts::{Ending, Facts, File, Limit, Lookup, Refusal};

#[derive(Debug)]
pub(crate) enum Verdict {
    Accepted { cases: usize, notes: Vec<Note> },
    Rejected(Box<Rejection>),
    NotJudged(anyhow::Error),
}

#[derive(Debug)]
pub(crate) struct Rejection {
    pub(crate) passed: usize,
    pub(crate) cases: usize,
    pub(crate) reason: Reason,
    pub(crate) cut_short: Option<CutShort>,
    /// On some case, it has given up while it spoke of a denial.
    pub(crate) may_be_denied: bool,
}

/// A run has reached a `limit`, so we have `skipped` the cases after it.
#[derive(Debug, PartialEq)]
pub(crate) struct CutShort {
    pub(crate) limit: Limit,
    pub(crate) skipped: usize,
}

#[derive(Debug)]
pub(crate) enum Reason {
    NotCompiled(Refusal),
    NoFunction {
        function: Function,
        /// The functions that the file does define.
        defs: Vec<String>,
        /// How it failed as a program, if it may have been meant as one.
        as_a_program: Option<Failure>,
    },
    Failures {
        first: Failure,
        /// The first failure of each other kind.
        other_kinds: Vec<Failure>,
        /// How many failures there are, of any kind.
        count: usize,
        edition: Option<Edition>,
    },
}

/// A solution is accepted if it passes every case, with our help or without.
/// If it has used no help, there is no second trial: the first is a judge's too.
pub(crate) fn verdict(file: &File, with_help: &Trial, without_help: Option<&Trial>) -> Verdict {
    let on_a_judge = without_help.unwrap_or(with_help);
    let best = if on_a_judge.has_passed_all() || on_a_judge.passed() > with_help.passed() {
        on_a_judge
    } else {
        with_help
    };
    let Some(first) = best.failures().next() else {
        return Verdict::Accepted {
            cases: best.cases,
            notes: notes(file, best, on_a_judge),
        };
    };
    let all = explained_failures(best);
    let reason = no_function(with_help, best, first).unwrap_or_else(|| failures(file, best, &all));
    Verdict::Rejected(Box::new(Rejection {
        passed: best.passed(),
        cases: best.cases,
        reason,
        cut_short: cut_short(best),
        may_be_denied: all.iter().any(may_be_denied),
    }))
}

impl Verdict {
    pub(crate) fn not_compiled(refusal: Refusal, cases: usize) -> Verdict {
        Verdict::Rejected(Box::new(Rejection {
            passed: 0,
            cases,
            reason: Reason::NotCompiled(refusal),
            cut_short: None,
            may_be_denied: false,
        }))
    }

    pub(crate) fn is_accepted(&self) -> bool {
        matches!(self, Verdict::Accepted { .. })
    }
}

fn cut_short(trial: &Trial) -> Option<CutShort> {
    let limit = trial.stopped_by()?;
    let skipped = trial.cases - trial.attempts.len();
    (skipped > 0).then_some(CutShort { limit, skipped })
}

/// A missing function is the reason, unless the file is a program: it reads the
/// calls by itself, and answers some of them right.
fn no_function(with_help: &Trial, best: &Trial, first: &Failure) -> Option<Reason> {
    let function = &first.case.transcript.as_ref()?.function;
    let run_without_it = with_help.facts().find(|facts| lacks(function, facts))?;

    let has_read_input = best.facts().any(|facts| facts.has_read_input);
    let is_a_program = has_read_input && best.passed() > 0;
    if is_a_program {
        return None;
    }

    let may_be_a_program = has_read_input || run_without_it.ending != Ending::Exit(0);
    Some(Reason::NoFunction {
        function: function.clone(),
        defs: run_without_it.record.defs.clone(),
        as_a_program: may_be_a_program.then(|| first.clone()),
    })
}

/// The function was not there, and not just because the run stopped before it.
fn lacks(function: &Function, facts: &Facts) -> bool {
    let record = &facts.record;
    let has_a_line_for_it = record.globals.iter().any(|name| name == function.name);
    let has_stopped_before_it = has_a_line_for_it && record.stop.is_some();
    record.lookup == Lookup::Missing && !has_stopped_before_it
}

/// `all` are the failures of `trial`, which must have one.
fn failures(file: &File, trial: &Trial, all: &[Failure]) -> Reason {
    let mut kinds: Vec<Failure> = Vec::new();
    for failure in all {
        if !kinds.iter().any(|seen| seen.is_of_one_kind_with(failure)) {
            kinds.push(failure.clone());
        }
    }
    Reason::Failures {
        first: kinds.remove(0),
        other_kinds: kinds,
        count: all.len(),
        edition: later_edition(file, trial),
    }
}
