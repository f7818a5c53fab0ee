//! The tests that every exercise must pass. Each exercise's manifest names
//! this file as a test of its own, so it is compiled once for each.

mod command_line;
mod faults;
mod replay;
mod robustness;

use xtask::harness::Program;
use xtask::{RANDOM_EXERCISE, fixtures};

const EXERCISE: &str = env!("CARGO_PKG_NAME");
const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

fn is_random() -> bool {
    EXERCISE == RANDOM_EXERCISE
}

fn binary() -> Program {
    Program::new(BINARY)
}

fn both_forms() -> [Program; 2] {
    Program::both_forms(BINARY)
}

/// The input of the statement's first example.
fn example() -> Vec<u8> {
    std::fs::read(fixtures::example(EXERCISE, "en")).unwrap()
}
