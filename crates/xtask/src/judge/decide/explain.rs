//! The causes that show only in a whole trial, and not in one case.

use super::failure::{Cause, Failure, Silence};
use super::text_order::compared_as_text;
use super::trial::Trial;
use crate::judge::facts::{Ending, Facts};

/// `failure`, with the cause that its `trial` points to.
pub(super) fn explained(trial: &Trial, failure: &Failure) -> Failure {
    let mut failure = failure.clone();
    if failure.case.transcript.is_some() && ignores_the_calls(trial) {
        failure.cause = Cause::IgnoresTheCalls;
    } else if let Cause::NoOutput(_) = failure.cause {
        failure.cause = Cause::NoOutput(silence(trial));
    } else if let Some(cause) = compared_as_text(trial, &failure.case) {
        failure.cause = cause;
    }
    failure
}

/// A program that is not in Python ends well on each case, and has read none.
fn ignores_the_calls(trial: &Trial) -> bool {
    let is_deaf = |facts: &Facts| {
        facts.record.python.is_empty() && facts.ending == Ending::Exit(0) && !facts.has_read_input
    };
    // We can miss a read of `/dev/stdin`. But then more calls would give more lines.
    let line_counts: Vec<_> = trial.facts().map(|f| f.output.lines().count()).collect();
    trial.facts().all(is_deaf) && line_counts.windows(2).all(|pair| pair[0] == pair[1])
}

/// Why a run of `trial` has printed nothing.
fn silence(trial: &Trial) -> Silence {
    let records = || trial.facts().map(|facts| &facts.record);
    if trial.facts().any(|facts| !facts.output.trim().is_empty()) {
        Silence::NoBranch
    } else if let Some(function) = records().find_map(|record| record.unused.first()) {
        Silence::NeverCalls(function.clone())
    } else if records().any(|record| record.returns_a_value) {
        Silence::OnlyReturns
    } else if records().all(|record| !record.python.is_empty() && record.defs.is_empty()) {
        Silence::Unexplained
    } else {
        Silence::MaybeAFunction
    }
}
