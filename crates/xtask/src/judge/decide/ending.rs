//! Whether a run has ended well.

use super::failure::{Cause, Failure};
use super::system_error::system_error;
use crate::judge::case::Case;
use crate::judge::facts::{Check, Ending, Facts, Lookup, Stop};

/// A run ends well if it exits with 0, and has left none of our calls unanswered.
pub(super) fn bad_ending(case: &Case, facts: &Facts) -> Option<Failure> {
    let calls = &facts.record.calls;
    let is_in_a_call = calls.last().is_some_and(|call| !call.has_returned);
    let cause = match (facts.ending, system_error(facts)) {
        (Ending::OverLimit(limit), _) => Cause::OverLimit(limit),
        (Ending::Signal(signal), _) => Cause::Signal(signal),
        (Ending::Exit(code), Some(cause)) if code != 0 => cause,
        (Ending::Exit(_), _) if is_in_a_call => exit_in_a_call(facts),
        (Ending::Exit(_), _) if stops_before_the_calls(facts) => Cause::StopsBeforeCalls,
        (Ending::Exit(code), _) => exit_elsewhere(code, facts)?,
    };
    if is_in_a_call {
        Some(Failure::of_call(case, facts, calls.len(), cause))
    } else {
        Some(Failure::of_run(case, facts, cause))
    }
}

fn exit_in_a_call(facts: &Facts) -> Cause {
    match error(facts) {
        Some(error) if is_refused_call(error) => Cause::CallDoesNotFit,
        Some(error) => cause_of(error),
        None => Cause::ExitsInCall,
    }
}

/// We never got to call the function that we had, nor has the file answered by itself.
fn stops_before_the_calls(facts: &Facts) -> bool {
    let record = &facts.record;
    let has_its_function = record.forgiven.function && record.lookup == Lookup::Found;
    let has_answered = facts.ending == Ending::Exit(0) && matches!(facts.check, Check::Passed);
    has_its_function && record.calls.is_empty() && !has_answered
}

fn exit_elsewhere(code: i32, facts: &Facts) -> Option<Cause> {
    match error(facts) {
        Some(error) => Some(cause_of(error)),
        None if code == 0 => None,
        None if facts.panic.is_some() => Some(Cause::Panic),
        None => Some(Cause::ExitCode(code)),
    }
}

/// The exception that has ended the run, unless that was `exit()`.
fn error(facts: &Facts) -> Option<&Stop> {
    facts.record.stop.as_ref().filter(|stop| !stop.is_exit())
}

/// Python checks a call's arguments before any line of the function runs.
fn is_refused_call(error: &Stop) -> bool {
    error.exception == "TypeError" && error.places.is_empty()
}

fn cause_of(error: &Stop) -> Cause {
    if error.exception == "EOFError" {
        Cause::InputRunsOut
    } else {
        Cause::Exception
    }
}
