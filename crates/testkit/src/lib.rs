//! What the tests and the tasks share: the exercises, their fixtures and single
//! files, and the question whether an answer is right.

mod answer;
pub mod bundle;
mod cargo;
mod checker;
mod compile;
mod damage;
mod exercise;
mod inventory;
mod lang;
mod leftover;
mod members;
mod outcome;
mod pair;
mod program;
mod replay;
pub mod shared;
mod under_test;
mod workspace;

pub use crate::answer::{Fault, tidy};
pub use crate::cargo::{Executable, cargo, platform, scratch, sysroot, target_folder};
pub use crate::checker::{Checker, Objection};
pub use crate::compile::{Compilation, Compiler, compile_cached};
pub use crate::damage::damage;
pub use crate::exercise::Exercise;
pub use crate::lang::Lang;
pub use crate::members::ensure_member;
pub use crate::outcome::Outcome;
pub use crate::pair::Pair;
pub use crate::program::{INPUT_LIMIT, MEMORY_LIMIT_IN_MIB, Program};
pub use crate::replay::replay_fixtures;
pub use crate::under_test::{assert_both_forms_answer, binary, both_forms, exercise};
pub use crate::workspace::{root, shell, text};
