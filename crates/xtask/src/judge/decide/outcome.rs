//! Whether one case has passed.

use testkit::{Fault, Objection, tidy};

use super::failure::{Cause, Failure};
use super::words;
use crate::judge::case::{Case, Transcript, quoted_words};
use crate::judge::facts::{Check, Ending, Facts, Lookup, Stop};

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

fn bad_ending(case: &Case, facts: &Facts) -> Option<Failure> {
    let record = &facts.record;
    let is_in_a_call = record.calls.last().is_some_and(|call| !call.has_returned);
    let are_calls_still_to_come =
        record.forgiven.function && record.lookup == Lookup::Found && record.calls.is_empty();
    let error = record.stop.as_ref().filter(|stop| !stop.is_exit());

    let cause = match (facts.ending, error) {
        (Ending::OverLimit(limit), _) => Cause::OverLimit(limit),
        (Ending::Signal(signal), _) => Cause::Signal(signal),
        _ if are_calls_still_to_come => Cause::StopsBeforeCalls,
        (Ending::Exit(_), None) if is_in_a_call => Cause::ExitsInCall,
        (Ending::Exit(0), None) => return None,
        _ if record.has_bad_syntax => Cause::BadSyntax,
        (Ending::Exit(code), None) => Cause::ExitCode(code),
        (_, Some(error)) if is_in_a_call && is_refused_call(error) => Cause::CallDoesNotFit,
        (_, Some(error)) if error.exception == "EOFError" => Cause::InputRunsOut,
        (_, Some(_)) => Cause::Exception,
    };
    if is_in_a_call {
        Some(Failure::of_call(case, facts, record.calls.len(), cause))
    } else {
        Some(Failure::of_run(case, facts, cause))
    }
}

/// Python checks a call's arguments before any line of the function runs.
fn is_refused_call(error: &Stop) -> bool {
    error.exception == "TypeError" && error.places.is_empty()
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
        return Some(of_run(Cause::NoOutput));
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

/// The checker's `fault`, or what lies behind it if we can tell.
fn wrong_list(case: &Case, facts: &Facts, fault: &Fault) -> Cause {
    let answer = facts.answer();
    let expected = pairs_on_line(&case.answer, fault.line).len();
    let pairs = pairs_on_line(&answer, fault.line);
    let old_pairs = pairs_on_line(&answer, fault.line.saturating_sub(1));
    let found = pairs.len();
    if found > expected && pairs[..found - expected] == old_pairs {
        Cause::KeepsOldPairs { expected, found }
    } else {
        Cause::WrongList(fault.reason.clone())
    }
}

fn pairs_on_line(answer: &str, number: usize) -> Vec<&str> {
    let mut lines = (1..).zip(answer.lines());
    match lines.find(|&(at, _)| at == number) {
        Some((_, line)) => quoted_words(line),
        None => Vec::new(),
    }
}

/// A colour and a fruit that never meet, in all the repeats of a call.
fn missing_pair(transcript: &Transcript, facts: &Facts, number: usize) -> Option<Cause> {
    let calls = transcript.calls();
    let repeated_call = calls.get(number.checked_sub(1)?)?;
    let answer = facts.answer();
    let results: Vec<_> = calls
        .iter()
        .zip(answer.lines())
        .filter(|(call, _)| *call == repeated_call)
        .map(|(_, result)| result)
        .collect();
    for color in transcript.colors() {
        for fruit in transcript.fruits() {
            let end_of_pair = format!(" {color} {fruit}'");
            if !results.iter().any(|result| result.contains(&end_of_pair)) {
                return Some(Cause::NotRandom {
                    repeats: results.len(),
                    color: color.to_owned(),
                    fruit: fruit.to_owned(),
                });
            }
        }
    }
    None
}
