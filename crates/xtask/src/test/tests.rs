//! `just test`, with a script in the place of Cargo.

use anyhow::ensure;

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

fn exit_and_output(tests: &CargoTest) -> (ExitCode, String) {
    let mut shown = String::new();
    let show = |text: String| {
        shown += &text;
        Ok(())
    };
    let exit = follow(tests, show, drop).unwrap();
    (exit, shown)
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
        let (exit, shown) = exit_and_output(&tests);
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
        let (exit, shown) = exit_and_output(&tests);
        assert_eq!(exit, ExitCode::from(101), "{package:?} {filter:?}");
        assert_eq!(shown.starts_with("test b ... FAILED"), is_named, "{shown}");
    }
}

#[test]
fn a_green_run_fails_if_any_line_cannot_be_shown() {
    let run = "echo 'test b ... ok'; echo 'test c ... ok'; echo 'test result: ok'";
    let cargo = cargo("b c", "true", run);
    for lost in ["test b", "test c", "2 tests passed"] {
        let show = |line: String| {
            ensure!(!line.starts_with(lost), "the disk is full");
            Ok(())
        };
        let error = follow(&select(&cargo, "a", ""), show, drop).unwrap_err();
        assert_eq!(error.to_string(), "the disk is full", "{lost}");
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
