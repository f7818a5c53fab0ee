//! `just test`, in a copy that must read its own files and not the original's.

use xshell::cmd;

use crate::solution::goldilocks;
use crate::{assert_ends, copy_with, replace};

#[test]
fn a_green_run_prints_its_result_alone() {
    let (sh, _copy) = copy_with(&[]);
    let inputs = cmd!(sh, "find fixtures -name *.in -not -path */cpython/*").read();
    let inputs = inputs.unwrap().lines().count();
    let result = format!(" tests passed, including {inputs} fixtures\n");
    cmd!(sh, "touch crates/prog0115/src/main.rs")
        .read()
        .unwrap();
    assert_ends(cmd!(sh, "just test"), 0, &["Compiling prog0115", &result]);
    let printed = assert_ends(cmd!(sh, "just test"), 0, &[&result]);

    // The Cargo of another test may hold a lock, and ours then says that it waits.
    let is_a_wait = |line: &str| line.contains("waiting for file lock");
    let lines = printed.lines().filter(|line| !is_a_wait(line));
    assert_eq!(lines.count(), 1, "{printed}");
}

#[test]
fn a_compile_error_shows() {
    let (sh, _copy) = copy_with(&[("crates/prog0115/src/main.rs", "fn main() { slip }")]);
    assert_ends(
        cmd!(sh, "just test"),
        101,
        &["cannot find value `slip`", "FAILED: "],
    );
}

/// Its name comes last, so a recipe reaches the other exercises first.
#[test]
fn an_exercise_that_is_not_a_member_fails() {
    let (sh, _copy) = copy_with(&[("mine.py", "")]);
    for folder in ["crates", "fixtures"] {
        let copy = cmd!(sh, "cp --recursive {folder}/prog0115 {folder}/prog9999");
        copy.read().unwrap();
    }
    let advice = r#"add "crates/prog9999" to `members`"#;
    assert_ends(cmd!(sh, "just test"), 101, &[advice]);
    for recipe in [
        "test prog9999",
        "judge prog9999 nl mine.py",
        "dist",
        "package",
    ] {
        assert_ends(cmd!(sh, "just").args(recipe.split(' ')), 1, &[advice]);
    }
}

#[test]
fn a_package_need_not_be_an_exercise() {
    let (sh, _copy) = copy_with(&[]);
    assert_ends(cmd!(sh, "just test common"), 0, &[" tests passed"]);
}

#[test]
fn a_test_program_that_ends_early_is_named() {
    let test = "#[test] fn leaves() { std::process::exit(0) }";
    let (sh, _copy) = copy_with(&[("crates/prog0115/tests/suite/strategy.rs", test)]);
    for threads in ["1", "2"] {
        let just = cmd!(sh, "just test").env("RUST_TEST_THREADS", threads);
        assert_ends(
            just,
            101,
            &["FAILED: prog0115 (tests/suite/main.rs) stopped"],
        );
    }
}

#[test]
fn a_main_that_drops_the_result_of_the_fixtures_still_fails() {
    let main = "fn main() { testkit::replay_fixtures(&[]); }";
    let (sh, _copy) = copy_with(&[
        ("crates/prog0115/tests/fixtures.rs", main),
        ("fixtures/prog0115/nl/statement-1.out", "rand"),
    ]);
    for command in [cmd!(sh, "just test"), cmd!(sh, "cargo test -p prog0115")] {
        assert_ends(command, 101, &["prog0115/nl/statement-1.in"]);
    }
}

#[test]
fn the_tests_of_a_release_build_get_the_release_binary() {
    let (sh, _copy) = copy_with(&[]);
    let path = "crates/prog0115/src/main.rs";
    let slip = r#"    assert!(cfg!(debug_assertions), "only in a release build");"#;
    let start = "    PROGRAM.main";
    replace(&sh, path, start, &format!("{slip}{start}"));

    // Cargo 1.85 does not tell a running test where the binary is.
    let runner = "target.'cfg(unix)'.runner = 'env -u CARGO_BIN_EXE_prog0115'";
    let test = cmd!(sh, "cargo test --release --config {runner} -p prog0115");
    let test = test.args(["--test", "fixtures", "nl/statement-1"]);
    assert_ends(test, 101, &["only in a release build"]);
}

#[test]
fn an_example_in_the_help_may_have_flags() {
    let path = "crates/prog0115/src/help.txt";
    for (answer, exit_code) in [("munt", 0), ("tail", 101)] {
        let example = "  $ echo head tail second | prog0115 --lang nl";
        let help = format!("Example:\n{example}\n  {answer}\n  {answer}\n");
        let (sh, _copy) = copy_with(&[(path, &help)]);
        let test = cmd!(sh, "just test prog0115 examples_in_the_help");
        assert_ends(test, exit_code, &[]);
    }
}

#[test]
fn a_new_word_must_reach_the_statement() {
    let (sh, _copy) = copy_with(&[]);
    for place in ["fixtures", "crates/common/src"] {
        replace(&sh, place, "juist goed", "goed");
    }
    assert_ends(
        cmd!(sh, "just test prog0417"),
        101,
        &["statement.nl.md lacks `goed`"],
    );
}

#[test]
fn a_new_pair_is_named_whatever_the_colours() {
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0417/nl/speeding.in", "99 1 10 traag snel"),
        ("fixtures/prog0417/nl/speeding.out", "te snel"),
        ("fixtures/prog0417/nl/.speeding.swp", "is hidden"),
    ]);
    sh.set_var("CLICOLOR_FORCE", "1");
    let parts = ["nl/speeding.in ", "\n1 test passed, including 1 fixture\n"];
    assert_ends(cmd!(sh, "just test prog0417 speeding"), 0, &parts);
    assert_ends(cmd!(sh, "just test prog0417"), 0, &parts[..1]);
}

#[test]
fn without_a_filter_the_doc_tests_run_too() {
    let (sh, _copy) = copy_with(&[]);
    assert_ends(cmd!(sh, "just test prog0115"), 0, &["lib.rs - answer"]);
}

#[test]
fn a_filter_must_match_a_quick_test() {
    let (sh, _copy) = copy_with(&[]);
    for filter in [
        "a_quality_of_60_mb",
        "no-such-name",
        "--bench",
        "--list",
        "--no-capture",
    ] {
        assert_ends(cmd!(sh, "just test prog0417 {filter}"), 1, &["no test"]);
    }
}

#[test]
fn the_fixtures_take_libtests_no_capture() {
    let (sh, _copy) = copy_with(&[]);
    let test = cmd!(sh, "cargo test --workspace --test fixtures -- --no-capture");
    assert_ends(test, 0, &["prog0417/nl/statement-1.in"]);
}

#[test]
fn a_red_run_gives_the_reasons_and_ends_with_the_names() {
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0115/nl/statement-1.out", "rand"),
        ("fixtures/prog0417/en/just-above.in", "one"),
    ]);
    let printed = assert_ends(cmd!(sh, "just test"), 101, &["\"rand\\n\"", "\"one\""]);
    let names = "FAILED: prog0115/nl/statement-1.in\nFAILED: prog0417/en/just-above.in\n";
    assert!(printed.ends_with(names), "{printed}");
}

#[test]
fn a_stray_file_fails_by_name() {
    let strays = ["fixtures/prog0417/NL/x.in", "fixtures/prog417/en/x.in"];
    let (sh, _copy) = copy_with(&strays.map(|path| (path, "")));
    let names = ["FAILED: prog0417/NL/x.in", "FAILED: prog417/en/x.in"];
    assert_ends(cmd!(sh, "just test prog0417 x.in"), 101, &names);
}

#[test]
fn leftovers_and_capitals_stop_no_recipe() {
    let (sh, _copy) = copy_with(&[
        ("fixtures/Thumbs.db", ""),
        ("fixtures/prog0417/nl/just-above.in:Zone.Identifier", ""),
        ("fixtures/prog0417/nl/just-above.in~", ""),
        ("mine.py", &goldilocks().source),
    ]);
    for (recipe, result) in [
        ("test PROG0417", " tests passed"),
        ("judge PROG0417 NL mine.py", "accepted"),
        ("package", "prog0417nl.zip"),
    ] {
        assert_ends(cmd!(sh, "just").args(recipe.split(' ')), 0, &[result]);
    }
}

#[test]
fn the_advice_for_a_new_message_works_in_ci_too() {
    let (sh, _copy) = copy_with(&[("fixtures/prog0417/rejected/mine.in", "one")]);
    let test = || cmd!(sh, "just test prog0417 mine").env("CI", "true");
    let printed = assert_ends(test(), 101, &["rename "]);
    let advice = printed.lines().find_map(|line| line.split_once("rename "));
    let (new, old) = advice.unwrap().1.split_once(" to ").unwrap();
    cmd!(sh, "mv {new} {old}").read().unwrap();
    assert_ends(test(), 0, &[]);
}

#[test]
fn a_snapshot_of_the_first_release_passes_without_the_hint() {
    let input = "20 10 30 bitterly cold hot\n";
    let snapshot = r#"---
source: crates/prog0417/../xtask/suite/replay.rs
---
prog0417: line 1: expected an integer (the value), found "hot"
"#;
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0417/rejected/mine.in", input),
        ("fixtures/prog0417/rejected/mine.snap", snapshot),
    ]);
    assert_ends(cmd!(sh, "just test prog0417 mine"), 0, &["1 fixture"]);
}

#[test]
fn a_rejected_input_that_is_answered_fails() {
    let (sh, _copy) = copy_with(&[("fixtures/prog0417/rejected/mine.in", "1 2 3 cold hot")]);
    assert_ends(cmd!(sh, "just test prog0417 mine"), 101, &["to auto/"]);
}

#[test]
fn a_copy_reads_its_own_snapshots() {
    let (sh, _copy) = copy_with(&[]);
    let snapshots = "crates/prog0180/tests/suite/snapshots";
    sh.remove_path(snapshots).unwrap();
    let name = "FAILED: seed::a_seed_fixes_the_output";
    assert_ends(cmd!(sh, "just test"), 101, &[name]);
}
