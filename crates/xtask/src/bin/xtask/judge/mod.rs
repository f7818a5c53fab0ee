//! `just judge`: verdicts from `oj test`.

mod oj;
mod solution;
mod submissions;

pub(crate) use self::solution::{compare, solution};
pub(crate) use self::submissions::submissions;
