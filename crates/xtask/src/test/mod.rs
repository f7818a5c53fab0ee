//! `just test`: Cargo runs the tests, and we add up what its test programs say.
//!
//! Nobody promises the words that they use. So a line that we miss never fails a
//! run that Cargo has passed: we ask Cargo again first. A line that says FAILED does.

mod cargo;
mod tally;

use std::ffi::OsStr;
use std::process::ExitCode;

use anyhow::Result;

use self::cargo::CargoTest;
use self::tally::{Ending, News, Tally};
use crate::output::{progress, remark, say};

/// An empty `package` stands for all, and an empty `filter` matches every test.
pub(crate) fn run(package: &OsStr, filter: &OsStr) -> Result<ExitCode> {
    let tests = CargoTest {
        cargo: testkit::cargo(),
        package: package.to_owned(),
        filter: filter.to_owned(),
    };
    follow(&tests, say, remark)
}

/// Runs the `tests`, and has `show` print the results, and `remark` all else.
fn follow(
    tests: &CargoTest,
    mut show: impl FnMut(String) -> Result<()>,
    remark: fn(String),
) -> Result<ExitCode> {
    let names_each_test = !tests.package.is_empty() || !tests.filter.is_empty();
    let mut tally = Tally::default();
    // An error waits for the end: tests that are cut short leave their folders behind.
    let mut shown = Ok(());
    let status = tests.run(|line| match tally.add(line) {
        News::Build => remark(line.to_owned()),
        News::Program(name) => progress(&format!("testing {name}")),
        News::Test if names_each_test && shown.is_ok() => shown = show(line.to_owned()),
        News::Test | News::Nothing => {}
    })?;
    shown?;

    if tally.misses_a_total() {
        let mut empty_run = Tally::default();
        tests.run_empty(|line| _ = empty_run.add(line))?;
        tally.excuse_as_in(&empty_run);
    }
    let ending = match tally.ending(status.code()) {
        Ending::NoTests if tests.has_a_quick_test()? => Ending::Green,
        ending => ending,
    };
    match ending {
        Ending::Green | Ending::Red => show(tally.report(ending))?,
        Ending::NoTests => remark("error: that matches no test, or only ignored ones".into()),
    }
    Ok(ending.exit_code().into())
}

#[cfg(all(test, unix))]
mod tests;
