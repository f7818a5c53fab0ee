//! The words for each cause of a failure.

use common::quote;
use signal_hook::low_level::signal_name;

use super::layout::printable;
use crate::TIME_LIMIT_IN_SECONDS;
use crate::judge::decide::{Cause, Failure};
use crate::judge::facts::Limit;
use crate::judge::run::OUTPUT_LIMIT_IN_MIB;

/// The cause in a few words, for the last line of a report and for a class's list.
pub(super) fn in_short(failure: &Failure) -> String {
    if failure.earlier_change.is_some() {
        return "it changes a list that it is given".to_owned();
    }
    match &failure.cause {
        Cause::BadSyntax => "bad syntax".to_owned(),
        Cause::OverLimit(limit) => over_limit(*limit).to_owned(),
        Cause::Signal(number) => format!("it crashes ({})", signal(*number)),
        Cause::ExitCode(code) => format!("it ends with exit code {code}"),
        Cause::Exception => exception(failure),
        Cause::InputRunsOut => "it reads too many lines".to_owned(),
        Cause::StopsBeforeCalls => "it stops before we can call its function".to_owned(),
        Cause::CallDoesNotFit => "a call does not fit its parameters".to_owned(),
        Cause::ExitsInCall => "its function ends the program".to_owned(),
        Cause::NoOutput => "it prints nothing".to_owned(),
        Cause::ExtraOutput => "it prints more than the answer".to_owned(),
        Cause::MissingWord { .. } => "its answer is too short".to_owned(),
        Cause::LetterCase { .. } => "wrong letter case".to_owned(),
        Cause::OtherWord { expected, found } => {
            format!("wrong answer, {} for {}", quote(found), quote(expected))
        }
        Cause::NoResult => "a call gives nothing".to_owned(),
        Cause::NotOneLine => "a call does not give one line".to_owned(),
        Cause::KeepsOldPairs { .. } => "it keeps the pairs of an earlier call".to_owned(),
        Cause::WrongList(_) => "a call gives a wrong result".to_owned(),
        Cause::NotRandom { .. } => "not random enough".to_owned(),
    }
}

/// What follows the name of the case.
pub(super) fn headline(failure: &Failure) -> String {
    let hint = "is there a loop that never ends?";
    match &failure.cause {
        Cause::OverLimit(Limit::Time) => {
            format!("still running after {TIME_LIMIT_IN_SECONDS} seconds; {hint}")
        }
        Cause::OverLimit(Limit::Output) => {
            format!("over {OUTPUT_LIMIT_IN_MIB} MiB of output; {hint}")
        }
        Cause::Exception => format!("it stops with an error, on {}", failure.python),
        Cause::OtherWord { .. } => "wrong answer".to_owned(),
        _ => in_short(failure),
    }
}

/// What exactly is wrong, unless the headline and the error say it all.
pub(super) fn mistake(failure: &Failure) -> Option<String> {
    Some(match &failure.cause {
        Cause::MissingWord { expected } => format!("expected {}, found nothing", quote(expected)),
        Cause::LetterCase { expected, found } | Cause::OtherWord { expected, found } => {
            format!("expected {}, found {}", quote(expected), quote(found))
        }
        Cause::KeepsOldPairs { expected, found } => {
            format!("call {} has {found} pairs, not {expected}", failure.call?)
        }
        Cause::WrongList(reason) => reason.clone(),
        Cause::NotRandom {
            repeats,
            color,
            fruit,
        } => {
            let color = quote(color);
            let fruit = quote(fruit);
            format!("we made this call {repeats} times, and {color} never met {fruit}")
        }
        _ => return None,
    })
}

/// What to do about it, if we can tell.
pub(super) fn help(failure: &Failure) -> Option<String> {
    if let Some(earlier) = &failure.earlier_change {
        return Some(format!(
            "Call {} changed the list {} into {}.\n\
             The next call needs all the words again, so work on a copy.",
            earlier.call, earlier.change.list, earlier.change.new_value
        ));
    }
    let help = match &failure.cause {
        Cause::ExitCode(_) => "A judge counts every exit code but 0 as an error.",
        Cause::InputRunsOut => "Read each line of the input once; there are no more.",
        Cause::StopsBeforeCalls => {
            "The lines outside your function run first. Mend this one, or take it out:\n\
             we call your function ourselves."
        }
        Cause::CallDoesNotFit => {
            let function = &failure.case.transcript.as_ref()?.function;
            let head = format!("def {}({}):", function.name, function.parameters);
            return Some(format!("Start your function with: {head}"));
        }
        Cause::ExitsInCall => "Leave a function with return.",
        Cause::NoOutput => {
            "Print an answer for every input. A function runs only if your file calls it."
        }
        Cause::ExtraOutput => "Print the answer once, and nothing else.",
        Cause::LetterCase { .. } => "Letter case counts.",
        Cause::NoResult => "Return the list, or print it.",
        Cause::NotOneLine => {
            "Return the list or print it on one line, but not both. Print nothing else."
        }
        Cause::KeepsOldPairs { .. } => {
            "Make a new list inside the function. A global list or a default [] keeps its pairs."
        }
        Cause::NotRandom { .. } => {
            "Choose both words at random, from the whole lists and anew in each call."
        }
        _ => return None,
    };
    Some(help.to_owned())
}

pub(super) fn over_limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "out of time",
        Limit::Output => "too much output",
    }
}

/// Such as `NameError on line 3`.
fn exception(failure: &Failure) -> String {
    let name = failure
        .stop
        .as_ref()
        .map_or("an error", |stop| &stop.exception);
    match failure.exception_line() {
        Some(line) => format!("{} on line {line}", printable(name)),
        None => printable(name),
    }
}

fn signal(number: i32) -> String {
    match signal_name(number) {
        Some(name) => name.to_owned(),
        None => format!("signal {number}"),
    }
}
