//! What the exercises' tests share: the replay of fixtures, the tests that
//! every exercise must pass, and a way to run the real programs.

mod damage;
mod exercise;
mod outcome;
mod program;
mod replay;
mod shared;
mod single_file;
mod snapshot;

pub use xtask::fixtures;

pub use crate::damage::damage;
pub use crate::exercise::{assert_both_forms_answer, binary, both_forms};
pub use crate::outcome::Outcome;
pub use crate::program::{INPUT_LIMIT, Program};
pub use crate::replay::replay_fixtures;
pub use crate::shared::run_shared_tests;
