//! `just judge EXERCISE LANG FILE`: somebody's own solution.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use xtask::fixtures::{self, Pair};
use xtask::{Lang, RANDOM_EXERCISE, Result, root};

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
    let checker = checker(exercise, lang, oj.folder())?;
    let report = oj.test(&command, Some(&checker), &["--silent"])?;
    if report.is_accepted {
        println!("accepted: all {} cases", pairs.len());
        return Ok(());
    }
    match show_failures(&report.log, &pairs)? {
        0 => Err(format!("oj failed:\n{}", report.log).into()),
        failed => Err(format!("rejected: {failed} of {} cases failed", pairs.len()).into()),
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

/// The command that judges an answer, built into `scratch` if need be.
fn checker(exercise: &str, lang: Lang, scratch: &Path) -> Result<String> {
    if exercise != RANDOM_EXERCISE {
        return Ok(format!("{} compare", shell_quote(&env::current_exe()?)));
    }
    // Not the binary of `just dist`: this one needs no static C library.
    xtask::run(
        Command::new("cargo")
            .args(["install", "--debug", "--locked", "--root"])
            .arg(scratch)
            .arg("--path")
            .arg(root().join("crates").join(exercise)),
    )?;
    Ok(format!(
        "bin/{exercise} check --varied --lang {}",
        lang.name()
    ))
}

/// The checker of an exercise with one right answer. Like PROG0180's it
/// overlooks line ends and trailing white space, for which `oj` has no mode.
pub(crate) fn compare(expected: &Path, found: &Path) -> Result {
    let tidy = |path| fixtures::text(path).map(|text| fixtures::tidy(&text));
    fixtures::compare(&tidy(expected)?, &tidy(found)?)
}

/// Shows what `log` says about each case that failed, and counts them.
fn show_failures(log: &str, pairs: &[Pair]) -> Result<usize> {
    let mut failed = 0;
    for (index, pair) in pairs.iter().enumerate() {
        let Some((_, rest)) = log.split_once(&format!("[INFO] {}\n", pair.copy_name(index))) else {
            continue;
        };
        // What follows the case's first verdict is no news.
        let mut lines = rest
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with("[INFO]"));
        let mut said = Vec::new();
        let verdict = lines.find(|&line| {
            said.push(line);
            line.starts_with("[SUCCESS] ") || line.starts_with("[FAILURE] ")
        });
        if verdict.is_some_and(|line| line.starts_with("[FAILURE] ")) {
            failed += 1;
            println!(
                "{}\n    {}",
                pair.path.strip_prefix(root())?.display(),
                said.join("\n    ")
            );
        }
    }
    Ok(failed)
}
