//! One solution on case after case, and when to stop.

use super::failure::Failure;
use super::outcome::{Layout, Outcome, outcome};
use crate::judge::case::Case;
use crate::judge::facts::{Ending, Facts, Forgiven, Limit};

pub(crate) struct Trial {
    /// How many cases there are, whether we get to them or not.
    pub(super) cases: usize,
    /// It is over as soon as it can no longer pass this many.
    must_pass: usize,
    pub(super) attempts: Vec<Attempt>,
}

pub(super) struct Attempt {
    pub(super) case: Case,
    pub(super) facts: Facts,
    outcome: Outcome,
}

impl Attempt {
    pub(super) fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            Outcome::Passed | Outcome::PassedInOtherLayout(_) => None,
        }
    }
}

impl Trial {
    /// A trial of so many `cases`, none of which has run yet.
    pub(crate) fn of(cases: usize) -> Trial {
        Trial {
            cases,
            must_pass: 0,
            attempts: Vec::new(),
        }
    }

    /// A trial without help follows one that has used help, and has not run out of time.
    pub(crate) fn second_trial(&self) -> Option<Trial> {
        let has_used_help = self.forgiven() != Forgiven::default();
        if !has_used_help || self.stopped_by() == Some(Limit::Time) {
            return None;
        }
        // It counts only if it passes every case, or more than this one.
        Some(Trial {
            must_pass: self.cases.min(self.passed() + 1),
            ..Trial::of(self.cases)
        })
    }

    pub(crate) fn add(&mut self, case: &Case, facts: Facts) {
        let outcome = outcome(case, &facts);
        self.attempts.push(Attempt {
            case: case.clone(),
            facts,
            outcome,
        });
    }

    pub(crate) fn has_just_failed(&self) -> bool {
        self.attempts.last().and_then(Attempt::failure).is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        let best_possible = self.cases - self.failures().count();
        self.stopped_by().is_some() || best_possible < self.must_pass
    }

    /// The limit that a loop without end has run into; it would again on each case.
    pub(super) fn stopped_by(&self) -> Option<Limit> {
        let last = self.attempts.last()?;
        if last.facts.ending == Ending::OverLimit(Limit::Time) {
            return Some(Limit::Time);
        }
        // After a wrong call, much output may be just more of that mistake.
        last.failure()?.cause.limit()
    }

    pub(super) fn passed(&self) -> usize {
        self.attempts.len() - self.failures().count()
    }

    pub(super) fn has_passed_all(&self) -> bool {
        self.passed() == self.cases
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.attempts.iter().filter_map(Attempt::failure)
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = &Facts> {
        self.attempts.iter().map(|attempt| &attempt.facts)
    }

    /// The first answer that is right, but not in the statement's layout.
    pub(super) fn other_layout(&self) -> Option<&Layout> {
        self.attempts
            .iter()
            .find_map(|attempt| match &attempt.outcome {
                Outcome::PassedInOtherLayout(layout) => Some(layout),
                Outcome::Passed | Outcome::Failed(_) => None,
            })
    }

    /// The module that has the file's name, if any of its runs has used one.
    pub(super) fn namesake(&self) -> Option<String> {
        self.facts().find_map(|facts| facts.record.namesake.clone())
    }

    /// The help that any of its runs has used.
    pub(super) fn forgiven(&self) -> Forgiven {
        let runs = || self.facts().map(|facts| &facts.record.forgiven);
        Forgiven {
            prompt: runs().find_map(|run| run.prompt.clone()),
            import: runs().find_map(|run| run.import.clone()),
            function: runs().any(|run| run.function),
            trial_import: runs().any(|run| run.trial_import),
        }
    }
}
