//! Made-up output of Cargo, and what `just test` makes of it.

use super::*;

const BUILD: &str = r#"{"manifest_path":"/checkout/crates/common/Cargo.toml","executable":null}
{"manifest_path":"/checkout/crates/prog0115/Cargo.toml","executable":"/checkout/any/where/1"}
{"manifest_path":"/checkout/crates/prog0115/Cargo.toml","executable":"/checkout/any/where/2"}
{"manifest_path":"/checkout/crates/prog0115/Cargo.toml","executable":"/checkout/any/where/3"}
{"manifest_path":"/checkout/crates/xtask/Cargo.toml","executable":"/a (b)/4"}
{"reason":"build-finished","success":true}
    Finished `test` profile [optimized + debuginfo] target(s) in 0.05s
     Running unittests src/lib.rs (any/where/1)

running 0 tests

test result: ok. 0 passed; 0 failed
"#;

const GREEN_PROGRAM: &str = "     Running tests/fixtures.rs (any/where/2)

running 3 tests
test prog0115/en/a.in    ... ok
test large ... ignored, slow
test strategy ... ok

test result: ok. 2 passed; 0 failed
";

const DOC_TESTS: &str = "   Doc-tests prog0115

running 1 test
test crates/prog0115/src/lib.rs - answer (line 9) ... ok

test result: ok. 1 passed; 0 failed

all doctests ran in 0.44s; merged doctests compilation took 0.43s
";

/// Its reason has a line that looks like the result of a test.
const RED_PROGRAM: &str = "     Running tests/fixtures.rs (any/where/2)

running 1 test
test prog0115/nl/b.in    ... FAILED

failures:

---- prog0115/nl/b.in ----
test quoted ... ok

failures:
    prog0115/nl/b.in

test result: FAILED. 0 passed; 1 failed

error: test failed, to rerun pass `-p prog0115 --test fixtures`
";

const SUITE_STARTS: &str = "     Running tests/suite/main.rs (any/where/3)

running 2 tests
";

const SUITE_STOPPED: &str = "FAILED: prog0115 (tests/suite/main.rs) stopped before its last test";

fn tally(parts: &[&str]) -> Tally {
    let mut tally = Tally::default();
    for line in parts.concat().lines() {
        tally.add(line);
    }
    tally
}

#[test]
fn a_green_run_reports_its_counts_alone() {
    let tally = tally(&[BUILD, GREEN_PROGRAM, "a test's own chatter\n", DOC_TESTS]);
    assert_eq!(tally.ending(Some(0)), Ending::Green);
    let expected = "3 tests passed, including 1 fixture";
    assert_eq!(tally.report(Ending::Green), expected);
}

#[test]
fn a_red_run_gives_the_reasons_and_ends_with_the_names() {
    let tally = tally(&[BUILD, RED_PROGRAM, DOC_TESTS]);
    let expected = "
---- prog0115/nl/b.in ----
test quoted ... ok

error: test failed, to rerun pass `-p prog0115 --test fixtures`
1 test passed, including 0 fixtures
FAILED: prog0115/nl/b.in";
    assert_eq!(tally.report(Ending::Red), expected);
}

#[test]
fn each_kind_of_trouble_makes_a_run_red() {
    let unexplained = "FAILED: Cargo could not run every test; its reason is above";
    let failed_then_exit = "test mine ... FAILED\n";
    let crash = "thread 'deep' has overflowed its stack\n";
    let unit_tests = "     Running unittests src/main.rs (/a (b)/4)\n";
    #[rustfmt::skip]
    let table = [
        // After the build, what Cargo prints, its exit code, and how we end.
        (vec![RED_PROGRAM], Some(101), vec!["FAILED: prog0115/nl/b.in"]),
        (vec![GREEN_PROGRAM, RED_PROGRAM], Some(0), vec!["FAILED: prog0115/nl/b.in"]),
        (vec![GREEN_PROGRAM], Some(101), vec![unexplained]),
        (vec![GREEN_PROGRAM], None, vec![unexplained]),
        (vec![GREEN_PROGRAM, SUITE_STARTS], Some(0), vec![SUITE_STOPPED]),
        (vec![SUITE_STARTS, failed_then_exit, DOC_TESTS], Some(0), vec!["FAILED: mine", SUITE_STOPPED]),
        (vec![SUITE_STARTS, "test alone ... ", DOC_TESTS], Some(0), vec![SUITE_STOPPED]),
        (vec![RED_PROGRAM, SUITE_STARTS, crash], Some(101), vec!["FAILED: prog0115/nl/b.in", SUITE_STOPPED]),
        (vec![unit_tests], Some(0), vec!["FAILED: xtask (unit tests) stopped before its last test"]),
        (vec!["   Doc-tests common\n"], Some(0), vec!["FAILED: common (doc tests) stopped before its last test"]),
    ];
    for (printed, exit_code, expected) in table {
        let tally = tally(&[BUILD, &printed.concat()]);
        assert_eq!(tally.ending(exit_code), Ending::Red, "{printed:?}");
        let report = tally.report(Ending::Red);
        let failures = report.lines().filter(|line| line.starts_with("FAILED"));
        assert_eq!(Vec::from_iter(failures), expected);
    }
}

#[test]
fn the_last_words_of_a_program_are_shown() {
    let tally = tally(&[BUILD, SUITE_STARTS, "fatal runtime error\n"]);
    let report = tally.report(Ending::Red);
    assert!(report.starts_with("fatal runtime error\n"), "{report}");
}

#[test]
fn a_run_without_tests_is_not_green() {
    assert_eq!(tally(&[BUILD]).ending(Some(0)), Ending::NoTests);
}

#[test]
fn the_build_shows_and_so_does_each_result() {
    let mut tally = Tally::default();
    let unit_tests = News::Program("common (unit tests)".to_owned());
    let built = r#"{"manifest_path":"/crates/common/Cargo.toml","executable":"/a/b"}"#;
    for (line, expected) in [
        ("    Blocking waiting for file lock", News::Build),
        ("   Compiling common v0.1.0", News::Build),
        ("error[E0425]: cannot find value `x`", News::Build),
        ("", News::Build),
        (built, News::Nothing),
        (r#"{"reason":"build-finished"}"#, News::Nothing),
        ("    Finished `test` profile", News::Nothing),
        ("     Running unittests src/lib.rs (b)", unit_tests),
        ("running 3 tests", News::Nothing),
        ("test a ... ok", News::Test),
        ("test b ... FAILED", News::Test),
        ("test c ... ignored, slow", News::Test),
        ("test d has been running for over 60 seconds", News::Nothing),
    ] {
        assert_eq!(tally.add(line), expected, "{line}");
    }
}
