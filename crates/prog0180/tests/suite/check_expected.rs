//! The third file of `check`, which on some judges is the contestant's.

use std::fs;

use testkit::{Outcome, binary, scratch};

/// Runs `check` on 101 calls. The `arguments` name two of the files below.
fn check(arguments: &[&str]) -> Outcome {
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
    let command = binary().with(["check", "input"]).with(arguments);
    command.run_in(folder.path())
}

#[test]
fn no_order_of_the_files_lets_a_bad_one_through() {
    assert_eq!(check(&["right", "right"]).answer().as_deref(), Ok(""));
    for (file, code_as_the_answer) in [
        ("wrong", 1),
        ("zipped", 1),
        ("empty", 1),
        ("binary", 1),
        ("ambiguous", 2),
    ] {
        let message = check(&[file, "right"]).refusal(code_as_the_answer).unwrap();
        assert!(!message.contains("order"), "{message}");

        let message = check(&["right", file]).refusal(2).unwrap();
        let start = format!("prog0180: cannot judge: \"{file}\": ");
        assert!(message.starts_with(&start), "{message}");
        assert!(message.contains("other order"), "{message}");
        assert!(message.contains("left out or written again"), "{message}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_no_matter_of_order() {
    for file in ["missing", "folder"] {
        let message = check(&["right", file]).refusal(2).unwrap();
        let start = format!("prog0180: cannot judge: \"{file}\": cannot read the answer: ");
        assert!(message.starts_with(&start), "{message}");
        assert!(!message.contains("order"), "{message}");
        assert_eq!(check(&[file, "right"]).refusal(2).unwrap(), message);
    }
}

#[test]
fn the_message_has_the_file_the_line_and_what_to_do() {
    assert_eq!(
        check(&["right", "wrong"]).refusal(2).unwrap(),
        "prog0180: cannot judge: \"wrong\": line 101: expected a list of length 1, found one of \
         length 0; either the files are in the other order (the contestant's goes second, the \
         jury's third), or the jury's file should be left out or written again"
    );
}

#[test]
fn with_no_varied_neither_file_need_look_random() {
    assert_eq!(check(&["--no-varied", "zipped", "zipped"]).code, Some(0));
    assert_eq!(check(&["--no-varied", "zipped", "wrong"]).code, Some(2));
}

#[test]
fn a_wrong_answer_is_wrong_whatever_the_third_file() {
    assert_eq!(check(&["wrong", "missing"]).code, Some(1));
}
