//! From facts to a verdict. All of this is pure.
//!
//! - What makes a case pass: [`outcome::outcome`].
//! - What makes a solution pass: [`verdict()`].
//! - What gives a note: [`notes::notes`].

mod edition;
mod ending;
mod explain;
mod failure;
mod notes;
mod outcome;
mod pairs;
mod sight;
mod system_error;
mod text_order;
mod trial;
mod verdict;
mod words;

pub(super) use self::edition::Edition;
pub(super) use self::failure::{Cause, Failure, Silence};
pub(super) use self::notes::Note;
pub(super) use self::outcome::Layout;
#[cfg(test)]
pub(super) use self::outcome::{Outcome, outcome};
pub(super) use self::trial::Trial;
pub(super) use self::verdict::{CutShort, Reason, Rejection, Verdict, verdict};
