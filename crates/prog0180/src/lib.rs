//! PROG0180, "Colorful fruits", an exercise by Peter Dawyndt.
//!
//! The exercise asks for a function: [`combine()`]. It asks for it in Python, so
//! the input is a Python transcript that calls it, and the output is what
//! Python would print.

mod combine;

mod answer;
#[cfg(not(submission))]
mod check;
mod entropy;
mod python;
mod sample;
mod strings;
mod transcript;
mod words;

pub use common::{Error, InputError, Language};

pub use crate::answer::{answer, answer_with};
#[cfg(not(submission))]
pub use crate::check::{Checker, Verdict};
pub use crate::combine::combine;
