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
fn follow(tests: &CargoTest, mut show: impl FnMut(String), remark: fn(String)) -> Result<ExitCode> {
    let names_each_test = !tests.package.is_empty() || !tests.filter.is_empty();
    let mut tally = Tally::default();
    let status = tests.run(|line| match tally.add(line) {
        News::Build => remark(line.to_owned()),
        News::Program(name) => progress(&format!("testing {name}")),
        News::Test if names_each_test => show(line.to_owned()),
        News::Test | News::Nothing => {}
    })?;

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
        Ending::Green | Ending::Red => show(tally.report(ending)),
        Ending::NoTests => remark("error: that matches no test, or only ignored ones".into()),
    }
    Ok(ending.exit_code().into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::stand_in::StandIn;

    /// A Cargo with one test program, which has an ignored test and `quick_tests`.
    fn cargo(quick_tests: &str, empty_run: &str, run: &str) -> StandIn {
        StandIn::new(&format!(
            r#"case "$*" in
            *--ignored*) echo slow ;;
            *--list*) echo slow {quick_tests} ;;
            *no-test-has-this-name) echo '   Doc-tests a'; {empty_run} ;;
            *) echo '   Doc-tests a'; {run} ;;
            esac"#
        ))
    }

    fn select(cargo: &StandIn, package: &str, filter: &str) -> CargoTest {
        CargoTest {
            cargo: cargo.path.clone().into(),
            package: package.into(),
            filter: filter.into(),
        }
    }

    #[test]
    fn only_the_tests_decide_the_exit_code_and_not_their_words() {
        let passes = "echo 'test b ... ok'";
        let fails = "echo 'test b ... FAILED'";
        let total = "echo 'test result: ok'";
        let new_passes = "echo 'PASS b'";
        let new_total = "echo 'Summary: fine'";
        let counted = "1 test passed, including 0 fixtures";
        let uncounted = "the tests passed, but we cannot read how many";
        let stopped = "FAILED: a (doc tests) stopped before its last test";
        let unexplained = "FAILED: Cargo could not run every test; its reason is above";
        #[rustfmt::skip]
        let table = [
            // The quick tests, an empty run, the run, our exit code and our last line.
            ("b", total, [passes, total], 0, Some(counted)),
            ("b", total, [fails, total], 101, Some("FAILED: b")),
            ("b", total, [passes, "exit 0"], 101, Some(stopped)),
            ("", total, ["true", total], 1, None),
            // The same, once the test programs have other words.
            ("b", new_total, [passes, new_total], 0, Some(counted)),
            ("b", total, [new_passes, total], 0, Some(uncounted)),
            ("b", new_total, [new_passes, new_total], 0, Some(uncounted)),
            ("b", new_total, [new_total, "exit 101"], 101, Some(unexplained)),
            ("", new_total, ["true", new_total], 1, None),
        ];
        for (quick_tests, empty_run, run, exit_code, last_line) in table {
            let cargo = cargo(quick_tests, empty_run, &run.join("; "));
            let tests = select(&cargo, "", "");
            let mut shown = String::new();
            let exit = follow(&tests, |text| shown += &text, drop).unwrap();
            assert_eq!(exit, ExitCode::from(exit_code), "{run:?}");
            assert_eq!(shown.lines().last(), last_line, "{run:?}");
        }
    }

    #[test]
    fn a_package_or_a_filter_names_each_test_and_changes_no_exit_code() {
        let cargo = cargo(
            "b",
            "true",
            "echo 'test b ... FAILED'; echo 'test result: FAILED'",
        );
        for (package, filter, is_named) in [
            ("", "", false),
            ("a", "", true),
            ("a", "b", true),
            ("", "b", true),
        ] {
            let tests = select(&cargo, package, filter);
            let mut shown = String::new();
            let exit = follow(&tests, |text| shown += &text, drop).unwrap();
            assert_eq!(exit, ExitCode::from(101), "{package:?} {filter:?}");
            assert_eq!(shown.starts_with("test b ... FAILED"), is_named, "{shown}");
        }
    }

    #[test]
    fn neither_a_package_nor_a_filter_becomes_a_flag() {
        let cargo = StandIn::new(
            r#"case "$*" in
            *" --package=--help "*" -- "*" -- --bench") exit 0 ;;
            *) exit 2 ;;
            esac"#,
        );
        let tests = select(&cargo, "--help", "--bench");
        assert!(tests.run(|_| ()).unwrap().success());
        assert!(!tests.has_a_quick_test().unwrap());
    }
}
