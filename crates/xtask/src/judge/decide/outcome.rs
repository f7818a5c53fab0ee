//! Whether one case has passed.

use testkit::{Objection, tidy};

use super::ending::bad_ending;
use super::failure::{Cause, Failure, Silence};
use super::pairs::{missing_pair, wrong_list};
use super::words;
use crate::judge::case::Case;
use crate::judge::facts::{Check, Facts};

#[derive(Debug)]
pub(crate) enum Outcome {
    Passed,
    /// The words are right, but the spaces or the lines are not the statement's.
    PassedInOtherLayout(Layout),
    Failed(Box<Failure>),
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) expected: String,
    pub(crate) gave: String,
}

/// A case passes if each call gave a right line, the run ended well, and the
/// answer as a whole is right. Otherwise, what went wrong first is the cause.
pub(crate) fn outcome(case: &Case, facts: &Facts) -> Outcome {
    let failure = wrong_call(case, facts)
        .or_else(|| bad_ending(case, facts))
        .or_else(|| wrong_answer(case, facts));
    if let Some(failure) = failure {
        return Outcome::Failed(Box::new(failure));
    }
    let gave = tidy(&facts.output);
    match facts.check {
        Check::None if gave != case.answer => Outcome::PassedInOtherLayout(Layout {
            expected: case.answer.clone(),
            gave,
        }),
        _ => Outcome::Passed,
    }
}

/// The first of our calls that has returned, but not with one right line.
fn wrong_call(case: &Case, facts: &Facts) -> Option<Failure> {
    let calls = (1..).zip(&facts.record.calls);
    for (number, call) in calls.filter(|(_, call)| call.has_returned) {
        let cause = match &facts.check {
            _ if call.output.is_empty() => Cause::NoResult,
            _ if call.output.matches('\n').count() != 1 => Cause::NotOneLine,
            Check::Failed(Objection::Wrong(fault)) if fault.line == number => {
                wrong_list(case, facts, fault)
            }
            _ => continue,
        };
        return Some(Failure::of_call(case, facts, number, cause));
    }
    None
}

fn wrong_answer(case: &Case, facts: &Facts) -> Option<Failure> {
    let of_run = |cause| Failure::of_run(case, facts, cause);
    let objection = match &facts.check {
        Check::None => return words::difference(&case.answer, &facts.output).map(of_run),
        Check::Passed => return None,
        Check::Failed(objection) => objection,
    };
    let (Objection::Wrong(fault) | Objection::NotRandom(fault)) = objection;
    if facts.output.trim().is_empty() {
        return Some(of_run(Cause::NoOutput(Silence::Unexplained)));
    }
    if fault.line > case.answer.lines().count() {
        return Some(of_run(Cause::ExtraOutput));
    }
    let not_random = match (objection, &case.transcript) {
        (Objection::NotRandom(_), Some(transcript)) => missing_pair(transcript, facts, fault.line),
        _ => None,
    };
    let cause = not_random.unwrap_or_else(|| wrong_list(case, facts, fault));
    Some(Failure::of_call(case, facts, fault.line, cause))
}
