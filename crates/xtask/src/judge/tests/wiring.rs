//! The three steps together, on programs that every Unix has.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use testkit::{Exercise, Lang, Pair};

use super::made_up::{CLOSING_LINES, goldilocks};
use crate::judge::Judge;
use crate::judge::case::Case;
use crate::judge::run::Runner;
use crate::tools::Python;

struct Printed {
    lines: Vec<String>,
    exit: ExitCode,
}

fn judge(exercise: &str, case: Case, files: &[&str]) -> Printed {
    let exercise = Exercise {
        name: exercise.into(),
    };
    let too_old = Python {
        path: "unused".into(),
        minor_version: 7,
    };
    let judge = Judge {
        cases: vec![case],
        runner: Runner::new(too_old, exercise.checker(Lang::Nl).unwrap()).unwrap(),
    };
    let files: Vec<_> = files.iter().map(OsString::from).collect();
    let mut lines = Vec::new();
    let exit = judge.judge_all(Path::new("/"), &files, |line| lines.push(line));
    Printed {
        lines,
        exit: exit.unwrap(),
    }
}

/// A case that `/bin/sh` answers by running `script`.
fn shell_case(script: &str) -> Case {
    Case {
        input: script.into(),
        ..goldilocks()
    }
}

/// One test, since the limits of a run are those of this process for a moment.
#[test]
fn only_right_answers_give_exit_code_0() {
    let right = judge("prog0417", shell_case("echo te koud"), &["bin/sh"]);
    assert!(
        right.lines[0].starts_with("accepted: "),
        "{:?}",
        right.lines
    );
    assert_eq!(right.exit, ExitCode::SUCCESS);

    for script in [
        "echo te warm",
        "echo te koud; exit 1",
        "echo te koud; kill $$",
    ] {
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

    // Only the checker can tell that the output of `env` is no list of pairs.
    let checked = judge("prog0180", fruits_example(), &["usr/bin/env"]);
    assert!(
        checked.lines[0].contains("expected a list of strings"),
        "{:?}",
        checked.lines
    );
    assert_eq!(checked.exit, ExitCode::FAILURE);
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
