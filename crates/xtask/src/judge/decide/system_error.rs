//! Seeing that a solution has failed on how we run it: confined and, if it is a `.py` or
//! `.rs` file, in a new folder. Landlock and the filter tell us nothing, so we go by its
//! last words. Those are evidence only if it has given up: a program may well complain of
//! its log, and go on.

use super::failure::Cause;
use crate::judge::facts::{Ending, Facts, Kind};

/// A shell ends so if a command is no executable file. It says "Permission denied" too.
const NOT_EXECUTABLE: Ending = Ending::Exit(126);

/// The error that a `.py` or `.rs` file has given up on.
pub(super) fn system_error(facts: &Facts) -> Option<Cause> {
    if facts.kind == Kind::Other {
        // We have only its messages, which do not tell why it has ended.
        None
    } else if speaks_of_a_denial(facts) {
        Some(Cause::Denied)
    } else if last_words(facts).contains("no such file or directory") {
        Some(Cause::NoSuchFile)
    } else {
        None
    }
}

pub(super) fn speaks_of_a_denial(facts: &Facts) -> bool {
    last_words(facts).contains("permission denied") && facts.ending != NOT_EXECUTABLE
}

fn last_words(facts: &Facts) -> String {
    match facts.stop() {
        Some(stop) => stop.message.to_lowercase(),
        None => facts.messages.to_lowercase(),
    }
}
