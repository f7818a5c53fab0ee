//! The tasks behind the Justfile's recipes.

mod bench;
mod compilers;
mod dist;
mod filter;
mod judge;

use std::env;
use std::process::{Command, ExitCode};

use xtask::{Lang, Result};

const USAGE: &str = "usage: xtask dist auto|en|nl, judge, compilers [RUSTC...], or bench";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [task, name] if task == "dist" => match Lang::ALL.iter().find(|lang| name == lang.name()) {
            Some(&lang) => dist::run(lang),
            None => Err(format!("expected auto, en or nl, found {name:?}").into()),
        },
        [task, package, filter] if task == "test" => filter::run(package, filter),
        [task] if task == "judge" => judge::run(),
        [task, others @ ..] if task == "compilers" => compilers::run(others),
        [task] if task == "bench" => bench::run(),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Fails with `advice` unless `tool` runs, and otherwise returns its help.
fn require(tool: &str, advice: &str) -> Result<String> {
    xtask::run(Command::new(tool).arg("--help"))
        .map_err(|error| format!("{error}\n{advice}").into())
}
