//! The report on an accepted solution, with each kind of note.

use insta::assert_snapshot;

use super::made_up::*;
use crate::judge::facts::{Facts, File};

fn right() -> Facts {
    prints("te koud\n")
}

fn of_file(file: File, run: Facts) -> String {
    report(&judged(&file, &goldilocks(), &[run.clone(), run]))
}

fn of_help(with_help: Facts, without_help: Facts) -> String {
    let with_help = [with_help.clone(), with_help];
    report(&judged_twice(
        &source(""),
        &goldilocks(),
        &with_help,
        &[without_help],
    ))
}

#[test]
fn without_a_note() {
    assert_snapshot!(of_file(source(""), right()));
}

#[test]
fn not_source() {
    assert_snapshot!(of_file(File::Executable, compiled_prints("te koud\n")));
}

#[test]
fn not_alone() {
    assert_snapshot!(of_file(
        File::SourceWithModules(b"mod helper;".into()),
        compiled_prints("te koud\n")
    ));
}

#[test]
fn too_long() {
    assert_snapshot!(of_file(source(&"#".repeat(50_001)), right()));
}

#[test]
fn named_after_a_module() {
    assert_snapshot!(of_file(source(""), right().named_after("random")));
}

#[test]
fn another_layout() {
    assert_snapshot!(of_file(source(""), prints("te  koud\n")));
}

#[test]
fn a_prompt() {
    let on_a_judge = prints("Waarde: te koud\n");
    assert_snapshot!(of_help(right().prompting("Waarde: "), on_a_judge));
}

#[test]
fn an_import() {
    let on_a_judge = silent().raising("ModuleNotFoundError");
    assert_snapshot!(of_help(right().importing("numpy"), on_a_judge));
}

#[test]
fn no_closing_lines() {
    let on_a_judge = silent();
    assert_snapshot!(report(&right_function("", on_a_judge)));
}

#[test]
fn own_calls_and_no_closing_lines() {
    let on_a_judge = prints(ONE_PAIR).not_reading();
    assert_snapshot!(report(&right_function("", on_a_judge)));
}

#[test]
fn prints_more_on_a_judge() {
    let output = ["Failed example:\n\n", TWO_PAIRS, ONE_PAIR].concat();
    let on_a_judge = prints(&output);
    assert_snapshot!(report(&right_function(CLOSING_LINES, on_a_judge)));
}

#[test]
fn stops_on_a_judge() {
    let on_a_judge = prints("").raising_at(
        9,
        "print(combineer(kleuren, fruitsoorten))",
        "NameError: name 'kleuren' is not defined",
    );
    assert_snapshot!(report(&right_function(CLOSING_LINES, on_a_judge)));
}

#[test]
fn never_ends_on_a_judge() {
    let on_a_judge = prints("").out_of_time();
    assert_snapshot!(report(&right_function(CLOSING_LINES, on_a_judge)));
}

#[test]
fn fails_on_a_judge() {
    let on_a_judge = prints("");
    assert_snapshot!(report(&right_function(CLOSING_LINES, on_a_judge)));
}

#[test]
fn needs_an_earlier_run() {
    let with_help = prints(&[TWO_PAIRS, ONE_PAIR].concat()).lacking_the_function(&[]);
    let message = "FileNotFoundError: [Errno 2] No such file or directory: 'seen.txt'";
    let on_a_judge = silent().raising_at(2, "open('seen.txt')", message);
    let verdict = judged_twice(&source(""), &fruits(), &[with_help], &[on_a_judge]);
    assert_snapshot!(report(&verdict));
}

#[test]
fn lists_that_are_too_short_on_a_judge() {
    let on_a_judge = prints(&[ONE_PAIR, "[]\n"].concat());
    assert_snapshot!(report(&right_function(CLOSING_LINES, on_a_judge)));
}
