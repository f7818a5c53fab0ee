//! A failed case: its cause, and the evidence.

use std::mem::discriminant;

use crate::judge::case::Case;
use crate::judge::facts::{Change, Facts, Kind, Limit, Stop};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    // How the run ended.
    OverLimit(Limit),
    Signal(i32),
    ExitCode(i32),
    Exception,
    Panic,
    /// A `.py` or `.rs` file has tried what it may not, such as a write outside its room.
    Denied,
    /// A `.py` or `.rs` file has asked for a file that is not there.
    NoSuchFile,
    /// It has asked for a line after the last.
    InputRunsOut,
    /// The file's own lines stopped it, when its function was already there.
    StopsBeforeCalls,
    /// The function does not take the arguments of a call.
    CallDoesNotFit,
    ExitsInCall,

    // What a program printed.
    NoOutput(Silence),
    /// It is no Python, and does not read the transcript.
    IgnoresTheCalls,
    /// The answer is there, among other words.
    ExtraOutput,
    MissingWord {
        expected: String,
    },
    LetterCase {
        expected: String,
        found: String,
    },
    OtherWord {
        expected: String,
        found: String,
    },
    /// Every answer is the one for numbers that are sorted as text.
    ComparesAsText {
        in_order: Vec<String>,
    },

    // What a call gave.
    NoResult,
    NotOneLine,
    /// The result starts with that of the call before.
    KeepsOldPairs {
        call: usize,
        expected: usize,
        found: usize,
    },
    /// A pair has the right words, but they run together.
    MissingSpaces {
        expected: String,
        found: String,
    },
    /// With the checker's reason.
    WrongList(String),
    NotRandom {
        repeats: usize,
        color: String,
        fruit: String,
    },
    /// An earlier `call` has changed a list, which would explain the `symptom`.
    ChangesAList {
        call: usize,
        change: Change,
        symptom: Box<Cause>,
    },
}

/// Why a program has printed nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Silence {
    /// One case alone does not tell.
    Unexplained,
    /// It does print on another case.
    NoBranch,
    OnEveryCase,
}

impl Cause {
    /// The limit that it has run into, if any.
    pub(super) fn limit(&self) -> Option<Limit> {
        match self {
            Cause::OverLimit(limit) => Some(*limit),
            Cause::ChangesAList { symptom, .. } => symptom.limit(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) case: Case,
    pub(crate) cause: Cause,
    /// The number, from 1, of the call that failed, if it is one call.
    pub(crate) call: Option<usize>,
    /// The output of that call, or else of the run.
    pub(crate) gave: String,
    pub(crate) messages: String,
    pub(crate) kind: Kind,
    pub(crate) python: String,
    /// Where the run stopped, unless that came after the failure.
    pub(crate) stop: Option<Stop>,
}

impl Failure {
    pub(super) fn of_run(case: &Case, facts: &Facts, cause: Cause) -> Failure {
        Failure {
            case: case.clone(),
            cause,
            call: None,
            gave: facts.answer(),
            messages: facts.messages.clone(),
            kind: facts.kind,
            python: facts.record.python.clone(),
            stop: facts.stop().cloned(),
        }
    }

    pub(super) fn of_call(case: &Case, facts: &Facts, number: usize, cause: Cause) -> Failure {
        let cause = blame_a_change_before(number, facts, cause);
        let mut failure = Failure::of_run(case, facts, cause);
        failure.call = Some(number);
        match facts.record.calls.get(number - 1) {
            Some(call) => {
                failure.gave = call.output.clone();
                if call.has_returned {
                    failure.stop = None;
                }
            }
            // A program that answers the calls by itself gives a line for each.
            None => {
                let line = facts.output.lines().nth(number - 1);
                failure.gave = line.unwrap_or_default().to_owned();
            }
        }
        failure
    }

    /// Whether one mistake is likely to explain both.
    pub(super) fn is_of_one_kind_with(&self, other: &Failure) -> bool {
        match (&self.cause, &other.cause) {
            (Cause::Exception, Cause::Exception) | (Cause::Panic, Cause::Panic) => {
                self.line_of_the_stop() == other.line_of_the_stop()
            }
            (one, another) => discriminant(one) == discriminant(another),
        }
    }

    /// The innermost line of the solution that was running when it stopped.
    pub(crate) fn line_of_the_stop(&self) -> Option<usize> {
        let place = self.stop.as_ref()?.places.last()?;
        Some(place.line)
    }
}

/// If a call before the one with this `number` has changed a list, that is the cause.
fn blame_a_change_before(number: usize, facts: &Facts, symptom: Cause) -> Cause {
    for (call, earlier) in (1..number).zip(&facts.record.calls) {
        if let Some(change) = &earlier.change {
            return Cause::ChangesAList {
                call,
                change: change.clone(),
                symptom: Box::new(symptom),
            };
        }
    }
    symptom
}
