//! `just judge EXERCISE LANG FILE`: somebody's own solution.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use xtask::{Lang, RANDOM_EXERCISE, Result, fixtures, root};

use super::oj::Oj;
use crate::dist;
use crate::tools::shell_quote;

pub(crate) fn solution(exercise: &str, lang: Lang, file: &Path) -> Result {
    if !file.is_file() {
        return Err(format!("expected a solution's file, found none at {file:?}").into());
    }
    Oj::require()?;
    let pairs = fixtures::clean_pairs(&fixtures::folder(exercise, lang.name()))?;
    let oj = Oj::new(&pairs)?;
    let command = command(file, exercise == RANDOM_EXERCISE, oj.folder())?;
    let checker = checker(exercise, lang)?;
    let report = oj.test(&command, Some(&checker), &["--silent"])?;
    if report.is_accepted {
        println!("accepted: all {} cases", pairs.len());
        return Ok(());
    }
    let mut failed = 0;
    for (index, pair) in pairs.iter().enumerate() {
        if let Some(lines) = report.failure(&pair.copy_name(index)) {
            let fixture = pair.path.strip_prefix(root())?.display();
            println!("{fixture}\n    {}", lines.join("\n    "));
            failed += 1;
        }
    }
    match failed {
        0 => Err(format!("oj failed:\n{}", report.log).into()),
        _ => Err(format!("rejected: {failed} of {} cases failed", pairs.len()).into()),
    }
}

/// The command that runs the solution, compiled into `scratch` if need be.
fn command(file: &Path, is_function: bool, scratch: &Path) -> Result<String> {
    match file.extension().map(OsStr::to_ascii_lowercase) {
        Some(extension) if extension == "rs" => {
            let compiled = dist::binary(scratch, "solution");
            xtask::run(
                Command::new("rustc")
                    .args(["-O", "--edition=2021", "--crate-name=solution", "-o"])
                    .args([&compiled, file]),
            )?;
            Ok(shell_quote(&compiled))
        }
        Some(extension) if extension == "py" => {
            let driver = shell_quote(&root().join("crates/xtask/driver.py"));
            let kind = if is_function { "function" } else { "program" };
            Ok(format!(
                "python3 -B -X utf8 {driver} {kind} {}",
                shell_quote(file)
            ))
        }
        _ => Ok(shell_quote(file)),
    }
}

/// The command that judges an answer.
fn checker(exercise: &str, lang: Lang) -> Result<String> {
    let xtask = env::current_exe()?;
    if exercise != RANDOM_EXERCISE {
        return Ok(format!("{} compare", shell_quote(&xtask)));
    }
    // An ordinary build needs no static C library. Cargo puts it beside this program.
    xtask::run(Command::new("cargo").args(["build", "--locked", "--package", exercise]))?;
    let binary = shell_quote(&dist::binary(&xtask.with_file_name(""), exercise));
    Ok(format!("{binary} check --varied --lang {}", lang.name()))
}

/// The checker of an exercise with one right answer. Like PROG0180's it
/// overlooks line ends and trailing white space, for which `oj` has no mode.
pub(crate) fn compare(expected: &Path, found: &Path) -> Result {
    let tidy = |path| fixtures::text(path).map(|text| fixtures::tidy(&text));
    fixtures::compare(&tidy(expected)?, &tidy(found)?)
}
