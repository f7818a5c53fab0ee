//! The ways in which we call `cargo test`.

use std::ffi::{OsStr, OsString};
use std::io::{BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use testkit::{Executable, target_folder};

/// A user's own settings would change the lines that we read.
const SETTINGS: [(&str, &str); 4] = [
    ("CARGO_TERM_COLOR", "never"),
    ("CARGO_TERM_PROGRESS_WHEN", "never"),
    ("CARGO_TERM_QUIET", "false"),
    ("CARGO_TERM_VERBOSE", "false"),
];

pub(super) struct CargoTest {
    pub(super) cargo: OsString,
    /// If it is empty, all of them.
    pub(super) package: OsString,
    /// If it is empty, it matches every test.
    pub(super) filter: OsString,
}

impl CargoTest {
    /// Runs the tests, and gives `read` each line that Cargo or a test program prints.
    pub(super) fn run(&self, read: impl FnMut(&str)) -> Result<ExitStatus> {
        self.run_matching(&self.filter, read)
    }

    /// Runs the same test programs without a test, so that none can end early.
    pub(super) fn run_empty(&self, read: impl FnMut(&str)) -> Result<ExitStatus> {
        self.run_matching("no-test-has-this-name".as_ref(), read)
    }

    /// Whether the filter matches a test that is not ignored. If it does, the list
    /// of all its matches is not that of the ignored ones, however they are worded.
    pub(super) fn has_a_quick_test(&self) -> Result<bool> {
        Ok(self.list(&[])? != self.list(&["--ignored"])?)
    }

    fn list(&self, flags: &[&str]) -> Result<Vec<u8>> {
        let mut cargo = Command::new(&self.cargo);
        cargo.args(self.cargo_arguments());
        cargo.args(["--", "--list", "--format=terse"]).args(flags);
        cargo.args(filter_arguments(&self.filter)).envs(SETTINGS);
        let listed = cargo.output()?;
        let errors = String::from_utf8_lossy(&listed.stderr);
        ensure!(listed.status.success(), "{}", errors.trim_end());
        Ok(listed.stdout)
    }

    fn run_matching(&self, filter: &OsStr, mut read: impl FnMut(&str)) -> Result<ExitStatus> {
        // Cargo names a test program on stderr, and the program reports on stdout.
        // Only in one pipe do the two keep their order.
        let mut cargo = Command::new("sh");
        cargo.args(["-c", r#"exec "$0" "$@" 2>&1"#]);
        cargo.arg(&self.cargo).args(self.cargo_arguments());
        cargo.arg(Executable::MESSAGE_FORMAT);
        cargo.args(["--", "--color=never"]);
        cargo.args(filter_arguments(filter));
        cargo.envs(SETTINGS);

        // So that each test program need not ask again.
        cargo.env("CARGO_TARGET_DIR", target_folder()?);

        let mut running = cargo.stdout(Stdio::piped()).spawn()?;
        let printed = BufReader::new(running.stdout.take().context("no pipe")?);
        for line in printed.split(b'\n') {
            read(String::from_utf8_lossy(&line?).trim_end());
        }
        Ok(running.wait()?)
    }

    fn cargo_arguments(&self) -> Vec<OsString> {
        let mut arguments = vec!["test".into(), "--locked".into(), "--no-fail-fast".into()];
        if self.package.is_empty() {
            arguments.push("--workspace".into());
        } else {
            // In one argument, so that no name is taken for a flag.
            let mut package = OsString::from("--package=");
            package.push(&self.package);
            arguments.push(package);
        }
        if !self.filter.is_empty() {
            arguments.push("--tests".into());
        }
        arguments
    }
}

/// After `--`, a test program takes even `--bench` for a filter. With no filter there
/// must be no `--`, or the doc tests would take the flags that follow it for one.
fn filter_arguments(filter: &OsStr) -> Vec<&OsStr> {
    if filter.is_empty() {
        Vec::new()
    } else {
        vec!["--".as_ref(), filter]
    }
}
