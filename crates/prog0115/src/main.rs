//! The `prog0115` command.

use std::process::ExitCode;

use common::Language::{Dutch, English};
use common::cli::Program;
use common::wording::prog0115::Wording;

const PROGRAM: Program = Program {
    name: "prog0115",
    help,
    what_to_type: "the two coins, and which scientist repeats his own",
};

fn main() -> ExitCode {
    PROGRAM.main(prog0115::answer)
}

fn help() -> String {
    let (en, nl) = (Wording::of(English), Wording::of(Dutch));
    let Wording { head, tail, .. } = en;
    let (first, second) = (en.first, en.second);
    format!(
        "\
The two towers: what does each scientist guess that the other's coin shows?

Usage: prog0115 [--lang en|nl] < INPUT

A case is three words, one a line or all on one line: the coin at each tower
({head} or {tail}), and the scientist who repeats his own ({first} or {second}).
In Dutch they are {} or {}, and {} or {}. More cases may follow.

Example:
  $ echo {head} {tail} {second} | prog0115
  {tail}
  {tail}",
        nl.head, nl.tail, nl.first, nl.second
    )
}
