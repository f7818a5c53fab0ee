//! The tasks behind the Justfile's recipes.

mod bench;
mod compilers;
mod dist;
mod filter;
mod judge;
mod package;
mod tools;

use std::env;
use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

use xtask::{Lang, Result, exercises};

/// The statements' limit on a run.
const TIME_LIMIT_IN_SECONDS: &str = "10";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[OsString]) -> Result {
    let (task, arguments) = arguments.split_first().ok_or("expected a task")?;
    match (task.to_str().unwrap_or_default(), arguments) {
        ("test", [package, filter]) => filter::run(package, filter),
        ("dist", [name]) => dist::run(*choose(name, &Lang::ALL, |lang| lang.name())?),
        ("package", []) => package::run(),
        ("judge", []) => judge::submissions(),
        ("judge", [name, language, file]) => judge::solution(
            choose(name, &exercises()?, String::as_str)?,
            *choose(language, &Lang::STATED, |lang| lang.name())?,
            file.as_ref(),
        ),
        ("compare", [_input, found, expected]) => judge::compare(expected.as_ref(), found.as_ref()),
        ("compilers", others) => compilers::run(others),
        ("bench", []) => bench::run(),
        _ => Err("expected a task as the Justfile calls it; run just for a list".into()),
    }
}

/// The one of `choices` that has the name `given`.
fn choose<'a, T>(given: &OsStr, choices: &'a [T], name: fn(&T) -> &str) -> Result<&'a T> {
    let found = choices.iter().find(|choice| given == name(choice));
    found.ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(name).collect();
        format!("expected one of {}, found {given:?}", names.join(", ")).into()
    })
}
