//! The three steps together.

use std::process::ExitCode;

use anyhow::bail;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::low_level::raise;
use testkit::{Exercise, Lang, Pair};

use super::made_up::CLOSING_LINES;
use super::real::{
    judge, judge_and_show, machine, report_on_python, report_on_rust, report_on_shell, shell_case,
};
use crate::judge::case::Case;
use crate::judge::run::Interruption;

#[test]
fn a_file_that_has_used_help_is_also_judged_without() {
    let accepted = "accepted: all 1 case passed";
    let noted = report_on_python("exit 0", "echo te koud", "exit 1");
    let start = format!("{accepted}\nnote: do without the module numpy");
    assert!(noted.starts_with(&start), "{noted}");
    for with_help in ["echo te koud", "echo te warm"] {
        let report = report_on_python("exit 0", with_help, "echo te koud");
        assert_eq!(report, accepted, "{with_help}");
    }
}

#[test]
fn a_file_that_python_does_not_start_is_rejected_in_its_words() {
    let dry_run = r#"[ -s "$2" ] || exit 0; echo Refused >&2; exit 1"#;
    let report = report_on_python(dry_run, "echo te koud", "echo te koud");
    let summary = "rejected: 0 of 1 cases passed; it does not compile with Python 3.11.0";
    assert_eq!(report, format!("Refused\n\n{summary}"));
}

#[test]
fn only_a_panic_that_ends_the_program_is_its_cause() {
    let panic = "echo \"thread 'main' panicked at src/main.rs:2:5:\" >&2";
    for (exit_code, cause) in [(101, "; it panics"), (1, "; it ends with exit code 1")] {
        let report = report_on_shell(&format!("{panic}; exit {exit_code}"));
        assert!(report.ends_with(cause), "{report}");
    }
}

/// `abort` signals its own thread, which it may on every kernel.
#[test]
fn a_crash_after_the_right_answer_is_rejected() {
    let source = r#"fn main() { println!("te koud"); std::process::abort() }"#;
    let report = report_on_rust("rustc".as_ref(), source);
    let summary = "\nrejected: 0 of 1 cases passed; it crashes (SIGABRT)";
    assert!(report.ends_with(summary), "{report}");
}

#[test]
fn a_missing_file_is_the_cause_only_if_a_rust_file_gives_up_on_it() {
    let overflows = r#"fn depth(n: u64) -> u64 { std::hint::black_box(depth(n + 1)) + 1 }
        fn main() {
            if let Err(error) = std::fs::read("settings") { eprintln!("no settings: {error}") }
            std::thread::spawn(|| depth(0)).join().unwrap();
        }"#;
    let gives_up = r#"fn main() -> std::io::Result<()> { std::fs::read("input.txt").map(drop) }"#;
    for (source, cause) in [
        (overflows, "; it crashes (SIG"),
        (gives_up, "; file not found"),
    ] {
        let report = report_on_rust("rustc".as_ref(), source);
        assert!(report.contains("No such file or directory"), "{report}");
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn output_is_judged_as_printed_and_only_messages_lose_our_folder() {
    let report = report_on_shell(r#"echo "$TMPDIR/te koud"; echo "$TMPDIR/mine.c" >&2"#);
    assert!(report.contains("\nrejected: "), "{report}");
    assert!(report.contains("\n  you gave:  /"), "{report}");
    assert!(report.contains("\n  messages:  mine.c\n"), "{report}");
}

#[test]
fn only_right_answers_give_exit_code_0() {
    let right = judge("prog0417", shell_case("echo te koud"), &["bin/sh"]);
    assert!(
        right.lines[0].starts_with("accepted: "),
        "{:?}",
        right.lines
    );
    assert_eq!(right.exit, ExitCode::SUCCESS);

    for script in ["echo te warm", "echo te koud; exit 1"] {
        let wrong = judge("prog0417", shell_case(script), &["bin/sh"]);
        assert!(wrong.lines[0].contains("\nrejected: "), "{:?}", wrong.lines);
        assert_eq!(wrong.exit, ExitCode::FAILURE);
    }

    let python_file = testkit::root().join("crates/prog0417/package/wrong.py");
    let files = ["bin", "missing", python_file.to_str().unwrap(), "bin/sh"];
    let class = judge("prog0417", shell_case("echo te koud"), &files);
    let parts = [
        "is a folder",
        "there is no file",
        "we need Python 3.8",
        "bin/sh: accepted",
    ];
    assert_eq!(class.lines.len(), parts.len());
    for (line, part) in class.lines.iter().zip(parts) {
        assert!(line.contains(part), "{line}");
    }
    assert_eq!(class.exit, ExitCode::FAILURE);

    // Only the checker can tell that the output of `cat` is no list of pairs.
    let checked = judge("prog0180", fruits_example(), &["bin/cat"]);
    assert!(
        checked.lines[0].contains("expected a list of strings"),
        "{:?}",
        checked.lines
    );
    assert_eq!(checked.exit, ExitCode::FAILURE);
}

#[test]
fn a_report_that_cannot_be_shown_is_an_error() {
    for files in [&["bin/sh"][..], &["bin/sh", "bin/sh"]] {
        let case = shell_case("echo te koud");
        let show = |_| bail!("the disk is full");
        let exit = judge_and_show(machine(), "prog0417", case, files, show);
        assert_eq!(exit.unwrap_err().to_string(), "the disk is full");
    }
}

#[test]
fn after_a_signal_there_is_no_verdict_and_the_exit_code_is_a_shells() {
    for (signal, code) in [(SIGHUP, 129), (SIGINT, 130), (SIGTERM, 143)] {
        let mut verdicts = 0;
        let show = |_| {
            verdicts += 1;
            Ok(raise(signal)?)
        };
        let case = shell_case("echo te koud");
        let exit = judge_and_show(machine(), "prog0417", case, &["bin/sh", "bin/sh"], show);
        let interruption: Interruption = exit.unwrap_err().downcast().unwrap();
        assert_eq!(interruption.exit_code(), ExitCode::from(code));
        assert_eq!(verdicts, 1);
    }
}

#[test]
fn a_transcript_and_its_function_are_read_from_the_exercise() {
    let transcript = fruits_example().transcript.unwrap();
    assert_eq!(transcript.colors(), ["paarse", "gele", "groene"]);
    assert_eq!(transcript.calls().len(), 6);
    assert_eq!(
        transcript.function.parameters,
        "kleuren, fruitsoorten, aantal=None"
    );
    assert_eq!(transcript.function.closing_lines, CLOSING_LINES);
}

fn fruits() -> Exercise {
    Exercise {
        name: "prog0180".into(),
    }
}

fn fruits_example() -> Case {
    let pair = Pair::read(&fruits(), Lang::Nl, &fruits().example(Lang::Nl));
    Case::read(&pair.unwrap()).unwrap()
}
