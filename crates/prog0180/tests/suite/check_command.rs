//! The exit codes and messages of `prog0180 check`.

use testkit::{Lang, binary, exercise, root};

const INPUT: &str = "\
colors = ['red', 'dark blue']
combine(colors, ['fig', 'passion fruit'])
colors";
const PAIRS: &str = "['a red fig', 'a dark blue passion fruit']";
const COLORS: &str = "['red', 'dark blue']";

/// Asserts the whole message for a wrong answer.
#[track_caller]
fn assert_wrong_for(input: &str, answer: impl AsRef<[u8]>, reason: &str) {
    let message = binary().check(input, answer).refusal(1).unwrap();
    assert_eq!(message, format!("prog0180: wrong answer: {reason}"));
}

#[test]
fn line_ends_and_trailing_white_space_do_not_matter() {
    for (between, end) in [("\n", "\n"), ("\r\n", ""), (" \t\r", " \n\n ")] {
        let outcome = binary().check(INPUT, format!("{PAIRS}{between}{COLORS}{end}"));
        assert_eq!(outcome.answer().as_deref(), Ok(""));
    }
}

#[test]
fn every_wrong_answer_is_explained() {
    let results = [
        "a red fig".to_owned(),
        "['a red fig']".to_owned(),
        "['an red fig', '']".to_owned(),
        "['a blue fig', '']".to_owned(),
        "['a fig red', '']".to_owned(),
        "['a red  fig', '']".to_owned(),
        "['a red fig', 'a red passion fruit']".to_owned(),
        "['a red fig', 'a dark blue fig']".to_owned(),
        PAIRS.replace('\'', "\""),
        PAIRS.replace(", ", ","),
        PAIRS.replace('[', "(").replace(']', ")"),
        PAIRS.replace('r', r"\x72"),
        format!("{PAIRS} # done"),
    ];
    let layouts = [
        String::new(),
        PAIRS.to_owned(),
        format!("{PAIRS}\n\n{COLORS}"),
        format!("{PAIRS}\n['dark blue', 'red']"),
        format!("{PAIRS}\n{COLORS}\n\n[]"),
    ];
    let answers = results
        .map(|line| format!("{line}\n{COLORS}"))
        .into_iter()
        .chain(layouts);
    let explain = |answer: String| {
        let message = binary().check(INPUT, &answer).refusal(1).unwrap();
        format!("{}\n  {message}\n", answer.replace('\n', " / ").trim_end())
    };
    insta::assert_snapshot!(answers.map(explain).collect::<String>());
}

#[test]
fn an_answer_that_is_not_text_is_wrong() {
    let reason = "line 2: expected UTF-8 text, found bytes that are not UTF-8";
    assert_wrong_for(INPUT, b"[]\n\xff", reason);
}

#[test]
fn a_quote_starts_twenty_characters_before_the_difference() {
    let word = |middle| format!("['{}{middle}{}']", "é".repeat(100), "🍐".repeat(300));
    let before = "é".repeat(20);
    let after = "🍐".repeat(19);
    let expected = format!(r#"line 1: expected "{before}x{after}"... as Python prints it"#);
    let input = format!("w = {}\nw", word('x'));
    let reason = format!(r#"{expected}, found "{before}y{after}"..."#);
    assert_wrong_for(&input, word('y'), &reason);
    let reason = format!(r#"{expected}, found "{before}""#);
    assert_wrong_for(&input, format!("['{}", "é".repeat(100)), &reason);
}

#[test]
fn the_start_of_a_list_is_not_the_list() {
    let input = format!("w = ['a{}']\nw", " ".repeat(1000));
    assert_eq!(binary().check(input, "['a").code, Some(1));
}

#[test]
fn a_plain_fault_outweighs_an_ambiguous_entry() {
    let input = "c = ['dark', 'dark red', 'pink']\ncombine(c, ['red fig', 'fig', 'plum'])\nc";
    let answer =
        |others, end| format!("['a dark red fig', {others}]\n['dark', 'dark red', 'pink']{end}");
    let sound = "'a pink plum', 'a dark red red fig'";
    assert_eq!(binary().check(input, answer(sound, "")).code, Some(2));
    let reason = r#"line 3: expected no more lines, found "[]""#;
    assert_wrong_for(input, answer(sound, "\n[]"), reason);
    assert_wrong_for(
        input,
        answer("'a pink plum', 'a pink fig'", ""),
        r#"line 1: expected each colour at most as often as it is listed, found "pink" again"#,
    );
}

#[test]
fn a_word_counts_for_its_own_list_and_side_only() {
    let input = "e = []\nc = ['x']\ncombine(e, c)\ncombine(c, c)\ncombine(['y'], c)";
    let check = |answer| binary().check(input, answer).code;
    assert_eq!(check("[]\n['a x x']\n['a y x']"), Some(0));
    assert_eq!(check("[]\n['a x x']\n['a x x']"), Some(1));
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
    let input = "combine(['red'], ['fig'])";
    let dutch = "['een red fig']\n";
    let in_dutch = binary().with(["--lang", "nl"]);
    assert_eq!(in_dutch.run(input).answer().as_deref(), Ok(dutch));
    assert_eq!(in_dutch.check(input, dutch).code, Some(0));
    assert_eq!(binary().check(input, dutch).code, Some(1));
}

#[test]
fn what_cannot_be_judged_exits_2() {
    let ambiguous = "combine(['dark', 'dark red'], ['red fig', 'fig'], 1)\n";
    let run = |arguments: &[&str]| binary().with(arguments).run("");
    let outcomes = [
        binary().check(ambiguous.repeat(2), "['a dark red fig']\n".repeat(2)),
        binary().check("import random", b"\xff"),
        run(&["check", "input"]),
        run(&["check", "input", "answer", "expected", "fourth"]),
        run(&["check", "--seed=1", "input", "answer"]),
        run(&["--varied"]),
        run(&["verify", "input", "answer"]),
    ];
    let messages = outcomes.map(|outcome| outcome.refusal(2).unwrap());
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_file_that_cannot_be_read_is_called_what_it_is() {
    let example = root().join(exercise().example(Lang::En));
    for (input, role) in [("no".as_ref(), "input"), (example.as_path(), "answer")] {
        let outcome = binary().with(["check"]).with([input]).with(["no"]).run("");
        let message = outcome.refusal(2).unwrap();
        let start = format!(r#"prog0180: cannot judge: "no": cannot read the {role}: "#);
        assert!(message.starts_with(&start), "{message}");
    }
}
