//! `just test EXERCISE FILTER`. Left to itself, Cargo calls it a success when
//! a filter matches no test.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use xtask::Result;

pub(crate) fn run(package: &OsStr, filter: &OsStr) -> Result {
    let mut cargo = Command::new("cargo")
        .args(["test", "--locked", "--no-fail-fast", "--tests", "--package"])
        .args([package, "--".as_ref(), filter])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut any_passed = false;
    for line in BufReader::new(cargo.stdout.take().ok_or("no pipe")?).lines() {
        let line = line?;
        let is_idle = line == "running 0 tests" || line.starts_with("test result: ok. 0 passed");
        if !is_idle && !line.is_empty() {
            any_passed |= line.starts_with("test result: ok.");
            println!("{line}");
        }
    }
    if !cargo.wait()?.success() {
        Err("the tests failed".into())
    } else if !any_passed {
        Err(format!("{filter:?} matches no test of {package:?}, or only ignored ones").into())
    } else {
        Ok(())
    }
}
