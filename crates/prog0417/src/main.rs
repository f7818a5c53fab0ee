//! The `prog0417` command.

use std::process::ExitCode;

use common::Language::{Dutch, English};
use common::cli::Program;
use common::wording::prog0417::Wording;

const PROGRAM: Program = Program {
    name: "prog0417",
    help,
    what_to_type: "a value, its lower and upper bound, and a low and a high quality",
};

fn main() -> ExitCode {
    PROGRAM.main(prog0417::answer)
}

fn help() -> String {
    let [english, dutch] = [English, Dutch].map(|language| {
        let Wording { too, example, .. } = Wording::of(language);
        let (low, high) = example;
        format!("  $ echo 10 20 30 {low} {high} | prog0417\n  {too} {low}")
    });
    format!(
        "\
Goldilocks principle: is a value too low, too high, or within its bounds?

Usage: prog0417 [--lang en|nl] < INPUT

A case is five values, one a line or all on one line: an integer, a lower and
an upper bound, the quality of a low value and that of a high value. More cases
may follow. The language is a guess from the qualities; --lang settles it.

Examples:
{english}
{dutch}"
    )
}
