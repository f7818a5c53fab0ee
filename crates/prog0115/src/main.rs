//! The `prog0115` command.

use std::process::ExitCode;

use common::cli::Program;

const PROGRAM: Program = Program {
    name: "prog0115",
    help: include_str!("help.txt"),
    what_to_type: "the two coins, and which scientist repeats his own",
};

fn main() -> ExitCode {
    PROGRAM.main(prog0115::answer)
}
