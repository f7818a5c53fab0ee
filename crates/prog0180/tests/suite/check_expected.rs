//! The third file of `check`, which on some judges is the contestant's.

use std::fs;

use testkit::{Outcome, binary, scratch};

/// Runs `check` on 101 calls, and on two of the files below.
fn check(answer: &str, expected: &str) -> Outcome {
    let folder = scratch().unwrap();
    let last_call = "combine(['dark', 'dark red'], ['red fig', 'fig'], 1)\n";
    let call = "combine(['red', 'blue'], ['fig'])\n";
    let varied = "['a red fig']\n['a blue fig']\n".repeat(50);
    let zipped = "['a red fig']\n".repeat(100);
    for (name, text) in [
        ("input", call.repeat(100) + last_call),
        ("right", varied.clone() + "['a dark fig']"),
        ("zipped", zipped + "['a dark fig']"),
        ("wrong", varied.clone() + "[]"),
        ("ambiguous", varied + "['a dark red fig']"),
        ("empty", String::new()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::write(folder.path().join("binary"), b"\xff").unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    let command = binary().with(["check", "input", answer, expected]);
    command.run_in(folder.path())
}

#[test]
fn no_order_of_the_files_lets_a_wrong_line_through() {
    for (file, code_as_the_answer) in [
        ("wrong", 1),
        ("empty", 1),
        ("binary", 1),
        ("ambiguous", 2),
        ("missing", 2),
        ("folder", 2),
    ] {
        let message = check(file, "right").refusal(code_as_the_answer).unwrap();
        assert!(!message.contains("other order"), "{message}");

        let message = check("right", file).refusal(2).unwrap();
        let start = format!("prog0180: cannot judge: \"{file}\": ");
        assert!(message.starts_with(&start), "{message}");
        assert!(message.contains("other order"), "{message}");
    }
}

#[test]
fn the_message_has_the_file_the_line_and_what_to_do() {
    assert_eq!(
        check("right", "wrong").refusal(2).unwrap(),
        "prog0180: cannot judge: \"wrong\": line 101: expected a list of length 1, found one of \
         length 0; the files may be in the other order: give the contestant's answer second, and \
         the jury's third"
    );
}

#[test]
fn only_the_second_file_must_look_random() {
    assert_eq!(check("right", "zipped").answer().as_deref(), Ok(""));
    assert_eq!(check("zipped", "right").code, Some(1));
}

#[test]
fn a_wrong_answer_is_wrong_whatever_the_third_file() {
    assert_eq!(check("wrong", "missing").code, Some(1));
}
