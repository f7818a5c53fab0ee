//! The exit codes and messages of `prog0180 check`.

use testkit::{binary, fixtures};

const INPUT: &str = "\
colors = ['red', 'dark blue']
combine(colors, ['fig', 'passion fruit'])
colors";
const PAIRS: &str = "['a red fig', 'a dark blue passion fruit']";
const COLORS: &str = "['red', 'dark blue']";

#[track_caller]
fn assert_wrong(answer: impl AsRef<[u8]>, reason: &str) {
    let message = binary().check(INPUT, answer).refusal(1).unwrap();
    assert!(message.contains(reason), "{message}");
}

#[test]
fn line_ends_and_trailing_white_space_do_not_matter() {
    for (between, end) in [("\n", "\n"), ("\r\n", ""), (" \t\r", " \n\n ")] {
        let outcome = binary().check(INPUT, format!("{PAIRS}{between}{COLORS}{end}"));
        assert_eq!(outcome.answer().as_deref(), Ok(""));
    }
}

#[test]
fn a_wrong_result_of_a_call_is_explained() {
    for (line, reason) in [
        ("['a red fig']", "a list of length 2, found one of length 1"),
        (
            "['an red fig', '']",
            r#"the article "a", found "an red fig""#,
        ),
        (
            "['a blue fig', '']",
            r#"a listed fruit, found "a blue fig""#,
        ),
        ("['a fig red', '']", r#"a listed fruit, found "a fig red""#),
        (
            "['a red  fig', '']",
            r#"a listed fruit, found "a red  fig""#,
        ),
        (
            "['a red fig', 'a red passion fruit']",
            r#"found "red" again"#,
        ),
        ("['a red fig', 'a dark blue fig']", r#"found "fig" again"#),
        ("a red fig", "line 1: expected a list of strings"),
    ] {
        assert_wrong(format!("{line}\n{COLORS}\n"), reason);
    }
}

#[test]
fn a_list_must_be_printed_as_python_would() {
    for line in [
        PAIRS.replace('\'', "\""),
        PAIRS.replace(", ", ","),
        PAIRS.replace('[', "(").replace(']', ")"),
        PAIRS.replace('r', r"\x72"),
        format!("{PAIRS} # done"),
    ] {
        assert_wrong(format!("{line}\n{COLORS}\n"), "as Python prints it");
    }
}

#[test]
fn a_wrong_line_is_named() {
    assert_wrong("", "line 1: expected a line for each statement");
    assert_wrong(PAIRS, "line 2: expected a line for each statement");
    assert_wrong(format!("{PAIRS}\n\n{COLORS}"), "line 2: expected a line");
    assert_wrong(format!("{PAIRS}\n['dark blue', 'red']"), "line 2: expected");
    assert_wrong(format!("{PAIRS}\n{COLORS}\n[]"), "line 3: expected no more");
    assert_wrong(b"[]\n\xff", "line 2: expected UTF-8");
}

#[test]
fn a_word_may_come_as_often_as_it_is_listed() {
    let input = "combine(['x', 'x', 'y'], ['z', 'z', 'z'])";
    let check = |answer| binary().check(input, answer).code;
    assert_eq!(check("['a x z', 'a y z', 'a x z']"), Some(0));
    assert_eq!(check("['a x z', 'a x z', 'a x z']"), Some(1));
}

#[test]
fn a_given_language_applies_to_answering_and_checking() {
    let (input, dutch) = ("combine(['red'], ['fig'])", "['een red fig']\n");
    let in_dutch = binary().with(["--lang", "nl"]);
    assert_eq!(in_dutch.run(input).answer().as_deref(), Ok(dutch));
    assert_eq!(in_dutch.check(input, dutch).code, Some(0));
    assert_eq!(binary().check(input, dutch).code, Some(1));
}

#[test]
fn what_cannot_be_judged_exits_2() {
    let ambiguous = "combine(['dark', 'dark red'], ['red fig', 'fig'], 1)";
    for (outcome, reason) in [
        (
            binary().check(ambiguous, "['a dark red fig']"),
            "one way only",
        ),
        (
            binary().check("import random", b"\xff"),
            r#""input": line 1"#,
        ),
        (binary().with(["check", "no", "no"]).run(""), "cannot read"),
        (binary().with(["check", "input"]).run(""), "INPUT ANSWER"),
        (binary().with(["--seed=1"]).check(INPUT, ""), "no --seed"),
    ] {
        let message = outcome.refusal(2).unwrap();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_third_path_is_ignored_but_a_missing_answer_is_not() {
    let example = fixtures::example("prog0180", "en");
    let check = |extensions: [&str; 3]| {
        let paths = extensions.map(|extension| example.with_extension(extension));
        binary().with(["check"]).with(paths).run("").code
    };
    assert_eq!(check(["in", "out", "no"]), Some(0));
    assert_eq!(check(["in", "no", "out"]), Some(2));
}
