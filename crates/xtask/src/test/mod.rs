//! `just test`: Cargo runs the tests, and we add up what its test programs say.

mod tally;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result};

use self::tally::{Ending, News, Selection, Tally};
use crate::tools::{progress, remark, say};

/// An empty `package` stands for all, and an empty `filter` matches every test.
pub(crate) fn run(package: &OsStr, filter: &OsStr) -> Result<ExitCode> {
    let cargo = cargo_test(package, filter);
    follow(cargo, Selection::of(package, filter), say)
}

/// Runs `cargo` to its end, and has `show` print the results.
fn follow(
    mut cargo: Command,
    selection: Selection,
    mut show: impl FnMut(String),
) -> Result<ExitCode> {
    let mut cargo = cargo.stdout(Stdio::piped()).spawn()?;
    let printed = BufReader::new(cargo.stdout.take().context("no pipe")?);
    let mut tally = Tally::default();
    for line in printed.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match tally.add(line.trim_end()) {
            News::Build => remark(line),
            News::Program(name) => progress(&format!("testing {name}")),
            News::Test if selection != Selection::Everything => show(line),
            News::Test | News::Nothing => {}
        }
    }

    let ending = tally.ending(cargo.wait()?.code());
    match ending {
        Ending::Green | Ending::Red => show(tally.report(ending)),
        Ending::NoTests => remark("error: that matches no test, or only ignored ones"),
    }
    Ok(ending.exit_code(selection).into())
}

fn cargo_test(package: &OsStr, filter: &OsStr) -> Command {
    // Cargo names a test program on stderr, and the program reports on stdout.
    // Only in one pipe do the two keep their order.
    let mut cargo = Command::new("sh");
    cargo.args(["-c", r#"exec cargo "$@" 2>&1"#, "sh"]);

    cargo.args(["test", "--locked", "--no-fail-fast"]);
    if package.is_empty() {
        cargo.arg("--workspace");
    } else {
        cargo.arg("--package").arg(package);
    }
    if !filter.is_empty() {
        cargo.arg("--tests");
    }
    cargo.args(["--", "--color=never"]).arg(filter);

    // A user's own settings would change the lines that we read.
    cargo.env("CARGO_TERM_COLOR", "never");
    cargo.env("CARGO_TERM_PROGRESS_WHEN", "never");
    cargo.env("CARGO_TERM_QUIET", "false");
    cargo.env("CARGO_TERM_VERBOSE", "false");
    cargo
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_tally_decides_the_exit_code() {
        let start = "echo '   Doc-tests a'; echo 'test b ... ok'";
        let total = "1 test passed, including 0 fixtures";
        let stopped = format!("{total}\nFAILED: a (doc tests) stopped before its last test");
        for (end, exit_code, report) in [
            ("echo 'test result: ok'", 0, total),
            ("exit 0", 101, &stopped),
        ] {
            let mut cargo = Command::new("sh");
            cargo.arg("-c").arg(format!("{start}; {end}"));
            let mut shown = Vec::new();
            let exit = follow(cargo, Selection::Everything, |text| shown.push(text));
            assert_eq!(exit.unwrap(), ExitCode::from(exit_code));
            assert_eq!(shown, [report]);
        }
    }
}
