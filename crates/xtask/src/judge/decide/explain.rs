//! The causes that show only in a whole trial, and not in one case.

use super::failure::{Cause, Failure, Silence};
use super::system_error::system_error;
use super::text_order::compared_as_text;
use super::trial::Trial;
use crate::judge::facts::{Ending, Facts, Kind};

/// The failures of `trial`, each with the cause that the whole of it points to.
pub(super) fn explained_failures(trial: &Trial) -> Vec<Failure> {
    let ignores_its_input = ignores_its_input(trial);
    let mut failures = Vec::new();
    for attempt in &trial.attempts {
        let Some(mut failure) = attempt.failure().cloned() else {
            continue;
        };
        if ignores_its_input && failure.case.transcript.is_some() {
            failure.cause = Cause::IgnoresTheCalls;
        } else if let Cause::NoOutput(_) = failure.cause {
            failure.cause = silence(trial, &attempt.facts);
        } else if let Some(cause) = compared_as_text(trial, &failure.case) {
            failure.cause = cause;
        }
        failures.push(failure);
    }
    failures
}

/// A program that is not in Python ends well on each case, and has read none.
fn ignores_its_input(trial: &Trial) -> bool {
    let is_deaf = |facts: &Facts| {
        facts.kind != Kind::Python && facts.ending == Ending::Exit(0) && !facts.has_read_input
    };
    if !trial.facts().all(is_deaf) {
        return false;
    }
    // We can miss a read of `/dev/stdin`. But then more calls would give more lines.
    let line_counts: Vec<_> = trial.facts().map(|f| f.output.lines().count()).collect();
    line_counts.windows(2).all(|pair| pair[0] == pair[1])
}

/// Why this `run` of `trial` has printed nothing.
fn silence(trial: &Trial, run: &Facts) -> Cause {
    if trial.facts().any(|facts| !facts.output.trim().is_empty()) {
        return Cause::NoOutput(Silence::NoBranch);
    }
    // A program that catches an error, shows it and gives up, still ends with 0.
    system_error(run).unwrap_or(Cause::NoOutput(Silence::OnEveryCase))
}
