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
        ("dist", [name]) => dist::run(lang(name, &Lang::ALL)?),
        ("package", []) => package::run(),
        ("judge", []) => judge::submissions(),
        ("judge", [name, language, file]) => judge::solution(
            &exercise(name)?,
            lang(language, &Lang::STATED)?,
            file.as_ref(),
        ),
        ("compare", [_input, found, expected]) => judge::compare(expected.as_ref(), found.as_ref()),
        ("compilers", others) => compilers::run(others),
        ("bench", []) => bench::run(),
        _ => Err("expected a task as the Justfile calls it; run just for a list".into()),
    }
}

fn lang(name: &OsStr, choices: &[Lang]) -> Result<Lang> {
    let names: Vec<_> = choices.iter().map(|lang| lang.name()).collect();
    Ok(choices[position(name, &names)?])
}

fn exercise(name: &OsStr) -> Result<String> {
    let mut names = exercises()?;
    Ok(names.swap_remove(position(name, &names)?))
}

fn position(name: &OsStr, names: &[impl AsRef<str>]) -> Result<usize> {
    let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
    let found = names.iter().position(|&known| name == known);
    found.ok_or_else(|| format!("expected one of {}, found {name:?}", names.join(", ")).into())
}
