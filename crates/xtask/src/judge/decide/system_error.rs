//! Seeing that a `.py` or `.rs` file has failed on how we run it: confined, and alone
//! in a new folder. Landlock and the filter tell us nothing, so we go by its last words.

use super::failure::Cause;
use crate::judge::facts::{Ending, Facts, Kind};

pub(super) fn system_error(facts: &Facts) -> Option<Cause> {
    // Any other program has words of its own, and does not run in such a folder.
    if facts.kind == Kind::Other || facts.ending == Ending::Exit(0) {
        return None;
    }
    let last_words = match facts.stop() {
        Some(stop) => &stop.message,
        None => &facts.messages,
    };
    if last_words.contains("Permission denied") {
        Some(Cause::Denied)
    } else if last_words.contains("No such file or directory") {
        Some(Cause::NoSuchFile)
    } else {
        None
    }
}
