//! The help that a cause gets only on more evidence. Without it we give none: a true
//! sentence beside an unrelated mistake reads as its cause.

use signal_hook::consts::SIGSEGV;

use crate::judge::decide::{Failure, Silence};
use crate::judge::facts::Kind;

pub(super) fn on_a_crash(signal: i32, kind: Kind) -> Option<&'static str> {
    match (signal, kind) {
        (SIGSEGV, Kind::Other) => Some(
            "Usual causes: a bad index or pointer, recursion without end, or a file that\n\
             did not open, since a program may write only in the folder $TMPDIR.",
        ),
        _ => None,
    }
}

/// After a message, such as Java's exception, the exit code is only its result.
pub(super) fn on_an_exit_code(messages: &str) -> Option<&'static str> {
    let advice = "A judge counts every exit code but 0 as an error.";
    messages.trim().is_empty().then_some(advice)
}

pub(super) fn on_silence(silence: &Silence, kind: Kind) -> Option<&'static str> {
    match silence {
        Silence::Unexplained => None,
        Silence::NoBranch => Some(
            "It prints for other inputs, but no branch prints for this one.\n\
             Check each condition (< or <=?), and whether an else is missing.",
        ),
        Silence::OnEveryCase if kind == Kind::Python => Some(
            "Usual causes: it does not print to standard output, no condition is ever true, a function\n\
             is never called, or its result is returned but not printed (return does not print).",
        ),
        Silence::OnEveryCase => Some(
            "Does it print to a file or to stderr? The answer must go to standard output.\n\
             Does it print with a buffered writer? That needs a flush at the end.\n\
             Does it ever reach a print (return does not print)? Check the conditions and calls.",
        ),
    }
}

pub(super) fn on_parameters(failure: &Failure) -> Option<String> {
    let function = &failure.case.transcript.as_ref()?.function;
    let head = format!("def {}({}):", function.name, function.parameters);
    Some(format!("Start your function with: {head}"))
}
