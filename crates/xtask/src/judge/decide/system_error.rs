//! Seeing that a solution has failed on how we run it: confined and, if it is a `.py` or
//! `.rs` file, in a new folder. Landlock and the filter tell us nothing, so we go by its
//! last words.

use super::failure::Cause;
use crate::judge::facts::{Ending, Facts, Kind};

/// A shell ends so if a command is no executable file. It says "Permission denied" too.
const NOT_EXECUTABLE: Ending = Ending::Exit(126);

/// The error that a run has spoken of. That is evidence only if it has given up: a
/// program may well complain of its log, and go on.
pub(super) fn system_error(facts: &Facts) -> Option<Cause> {
    let last_words = match facts.stop() {
        Some(stop) => stop.message.to_lowercase(),
        None => facts.messages.to_lowercase(),
    };
    let runs_in_a_new_folder = facts.kind != Kind::Other;
    if last_words.contains("permission denied") && facts.ending != NOT_EXECUTABLE {
        Some(Cause::Denied)
    } else if last_words.contains("no such file or directory") && runs_in_a_new_folder {
        Some(Cause::NoSuchFile)
    } else {
        None
    }
}
