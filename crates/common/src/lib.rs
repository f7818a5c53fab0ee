//! What the exercises share: their English and Dutch wording, and the way
//! from standard input to standard output.

#[cfg(not(submission))]
pub mod cli;
mod error;
mod input;
mod limit;
mod process;
mod values;
pub mod wording;

pub use crate::error::{Error, InputError, quote};
pub use crate::input::{line_after, lines, read};
pub use crate::limit::LIMIT_IN_MIB;
pub use crate::process::run;
pub use crate::values::{Values, parse_cases};
pub use crate::wording::Language;
