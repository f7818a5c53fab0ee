//! The `prog0417` command.

use std::process::ExitCode;

use common::cli::Program;

const PROGRAM: Program = Program {
    name: "prog0417",
    help: include_str!("help.txt"),
    what_to_type: "a value, its lower and upper bound, and a low and a high quality",
};

fn main() -> ExitCode {
    PROGRAM.main(prog0417::answer)
}
