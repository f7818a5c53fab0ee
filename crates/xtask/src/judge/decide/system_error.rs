//! Seeing that a solution has failed on how we run it: confined and, if it is a `.py` or
//! `.rs` file, in a new folder. Landlock and the filter tell us nothing, so we go by its
//! last words. Those are evidence only if it has given up: a program may well complain of
//! its log, and go on.

use super::failure::{Cause, Failure, Silence};
use crate::judge::facts::{Ending, Facts, Kind, Stop};

const DENIAL: &str = "permission denied";

/// A shell ends so if a command is no executable file. It says "Permission denied" too.
const NOT_EXECUTABLE: i32 = 126;

/// The error that a `.py` or `.rs` file has given up on.
pub(super) fn system_error(facts: &Facts) -> Option<Cause> {
    let last_words = last_words(facts.stop(), &facts.messages);
    if facts.kind == Kind::Other {
        // We have only its messages, which do not tell why it has ended.
        None
    } else if last_words.contains(DENIAL) && facts.ending != Ending::Exit(NOT_EXECUTABLE) {
        Some(Cause::Denied)
    } else if last_words.contains("no such file or directory") {
        Some(Cause::NoSuchFile)
    } else {
        None
    }
}

/// It has given up, and a denial that it speaks of may or may not be why.
pub(super) fn may_be_denied(failure: &Failure) -> bool {
    let has_given_up = match failure.cause {
        Cause::ExitCode(code) => code != NOT_EXECUTABLE,
        Cause::Signal(_) | Cause::Panic | Cause::NoOutput(Silence::OnEveryCase) => true,
        _ => false,
    };
    has_given_up && last_words(failure.stop.as_ref(), &failure.messages).contains(DENIAL)
}

fn last_words(stop: Option<&Stop>, messages: &str) -> String {
    stop.map_or(messages, |stop| &stop.message).to_lowercase()
}
