//! A bare `just judge`: `oj`'s opinion of all that `just dist` makes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use testkit::{Exercise, Lang, Pair, compile_cached, shell, text};
use xshell::cmd;

use crate::tools::say;
use crate::{TIME_LIMIT_IN_SECONDS, dist};

const REJECTED: &str = "REJECTED";

pub(crate) fn run() -> Result<()> {
    let sh = shell();
    let help = cmd!(sh, "oj --help").output();
    help.context("without arguments this needs oj; the README says how to install it")?;
    let mut table = String::from("\nlang  exercise  cases  binary    single file");
    for lang in Lang::ALL {
        let folder = dist::build(lang)?;
        for exercise in Exercise::all()? {
            let name = &exercise.name;
            let pairs = exercise.pairs(lang)?;
            let source = text(&folder.join(name).with_extension("rs"))?;
            let single_file = compile_cached("rustc".as_ref(), "2015", &source)?;
            let binary = exercise.binary_in(&folder);
            table += &format!("\n{:<4}  {name:<8}  {:>5}", lang.name(), pairs.len());
            let checker = exercise.has_checker().then_some(binary.as_path());
            for program in [&binary, &single_file] {
                table += &format!("  {}", verdict(program, checker, &pairs)?);
            }
        }
    }
    say(&table);
    ensure!(!table.contains(REJECTED), "oj rejected a submission");
    Ok(())
}

/// Shows oj's report of a program that it rejects.
fn verdict(program: &Path, checker: Option<&Path>, pairs: &[Pair]) -> Result<&'static str> {
    // oj trips over a space in a path, so it gets copies, in a plain place.
    let sh = shell();
    let scratch = tempfile::tempdir_in("/tmp")?;
    sh.change_dir(&scratch);
    for (index, pair) in pairs.iter().enumerate() {
        pair.copy(&scratch.path().join("test"), index, "out")?;
    }
    sh.copy_file(program, "program")?;
    let seconds = TIME_LIMIT_IN_SECONDS.to_string();
    let mut oj = cmd!(sh, "oj test -m exact-match --tle {seconds} -c ./program");
    if let Some(checker) = checker {
        sh.copy_file(checker, "checker")?;
        oj = oj.arg("--judge-command=./checker check --varied");
    }
    let report = oj.env_remove("TMPDIR").ignore_status().output()?;
    if report.status.success() {
        return Ok("accepted");
    }
    let printed = [report.stdout, report.stderr].concat();
    say(String::from_utf8_lossy(&printed));
    Ok(REJECTED)
}
