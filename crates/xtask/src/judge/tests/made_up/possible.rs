//! Keeping made-up facts to those that a real run can give.

use prog0180::{Checker, Verdict};
use testkit::{Fault, Objection};

use crate::judge::case::{Case, Transcript};
use crate::judge::facts::*;
use crate::judge::run::Help;

/// `facts`, with the real checker's opinion. Fails if no run on `case` gives them.
#[track_caller]
pub(crate) fn possible(case: &Case, help: Help, facts: &Facts) -> Facts {
    let mut facts = facts.clone();
    assert_a_possible_ending(&facts);
    if help == Help::Withheld {
        assert_eq!(facts.record.forgiven, Forgiven::default());
    }
    match &case.transcript {
        Some(transcript) if help == Help::Given => assert_possible_calls(transcript, &facts),
        _ => assert_eq!(facts.record.lookup, Lookup::NotMade),
    }
    if case.transcript.is_some() {
        facts.check = check(&case.input, &facts.answer());
    }
    facts
}

#[track_caller]
fn assert_a_possible_ending(facts: &Facts) {
    if let Some(stop) = &facts.record.stop {
        let is_refused_call = is_in_a_call(facts) && stop.exception == "TypeError";
        assert!(is_refused_call || !stop.places.is_empty(), "{facts:?}");
        assert!(
            stop.is_exit() || facts.ending == Ending::Exit(1),
            "{facts:?}"
        );
    }
}

/// We always look for the function, and make call after call until one does not return.
#[track_caller]
fn assert_possible_calls(transcript: &Transcript, facts: &Facts) {
    let record = &facts.record;
    let made = record.calls.len();
    let asked = transcript.calls().len();
    match record.lookup {
        Lookup::NotMade => assert!(record.python.is_empty(), "{facts:?}"),
        Lookup::Missing => assert_eq!(made, 0),
        Lookup::Found if is_in_a_call(facts) => assert!(made <= asked, "{facts:?}"),
        Lookup::Found if record.stop.is_some() => assert_eq!(made, 0),
        Lookup::Found => assert_eq!(made, asked),
    }
}

fn is_in_a_call(facts: &Facts) -> bool {
    let last = facts.record.calls.last();
    last.is_some_and(|call| !call.has_returned)
}

/// What `prog0180 check` says, without starting it.
fn check(input: &str, answer: &str) -> Check {
    let checker = Checker::new(input, None).unwrap();
    let fault = |error: common::InputError| Fault::in_message(&error.to_string()).unwrap();
    match (checker.check(answer), checker.check_varied(answer)) {
        (Verdict::Wrong(error), _) => Check::Failed(Objection::Wrong(fault(error))),
        (_, Verdict::Wrong(error)) => Check::Failed(Objection::NotRandom(fault(error))),
        _ => Check::Passed,
    }
}
