//! `just test`: Cargo runs the tests, and we add up what its test programs say.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail};

use crate::tools::{count, say};

/// An empty `package` stands for all, and an empty `filter` matches every test.
pub(crate) fn run(package: &OsStr, filter: &OsStr) -> Result<ExitCode> {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--locked", "--no-fail-fast"]);
    if package.is_empty() {
        cargo.arg("--workspace");
    } else {
        cargo.arg("--package").arg(package);
    }
    cargo.args((!filter.is_empty()).then_some("--tests"));
    cargo.args(["--", "--color=never"]).arg(filter);
    // A quiet Cargo has its tests print dots, and no names.
    cargo.env("CARGO_TERM_QUIET", "false");
    let mut cargo = cargo.stdout(Stdio::piped()).spawn()?;

    let mut tally = Tally::default();
    for line in BufReader::new(cargo.stdout.take().context("no pipe")?).lines() {
        let line = line?;
        if tally.add(&line) && !(package.is_empty() && filter.is_empty()) {
            say(line);
        }
    }
    let is_green = cargo.wait()?.success();
    if is_green && tally.passed == 0 {
        bail!("{filter:?} matches no test of {package:?}, or only ignored ones");
    }
    tally.show(is_green);
    // Scripts may count on these codes. 101 is Cargo's own.
    let failure = if filter.is_empty() { 101 } else { 1 };
    Ok(if is_green { 0 } else { failure }.into())
}

#[derive(Default)]
struct Tally {
    passed: usize,
    fixtures: usize,
    failed: BTreeSet<String>,
    reasons: String,
    is_in_reasons: bool,
}

impl Tally {
    /// Takes in a line, and tells whether it is the result of one test.
    fn add(&mut self, line: &str) -> bool {
        // A test program writes this before its reasons, and again after them.
        if line == "failures:" {
            self.is_in_reasons = !self.is_in_reasons;
        } else if self.is_in_reasons {
            self.reasons.extend([line, "\n"]);
        } else if let Some((name, result)) = result(line) {
            if result == "ok" {
                self.passed += 1;
                self.fixtures += usize::from(name.ends_with(".in"));
            } else if result == "FAILED" {
                self.failed.insert(name.to_owned());
            }
            return true;
        }
        false
    }

    fn show(&self, is_green: bool) {
        let tests = count(self.passed, "test");
        let fixtures = count(self.fixtures, "fixture");
        let reasons = &self.reasons;
        say(format!("{reasons}{tests} passed, including {fixtures}"));
        for name in &self.failed {
            say(format!("FAILED: {name}"));
        }
        if !is_green && self.failed.is_empty() {
            say("FAILED: Cargo could not run every test; its reason is above");
        }
    }
}

/// The two parts of `test NAME ... RESULT`.
fn result(line: &str) -> Option<(&str, &str)> {
    let (name, result) = line.strip_prefix("test ")?.rsplit_once(" ... ")?;
    Some((name.trim_end(), result))
}
