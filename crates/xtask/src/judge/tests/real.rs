//! The real judge, on rustc and on programs that every Unix has.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, fs};

use anyhow::Result;
use testkit::{Exercise, Lang, target_folder};

use super::made_up::goldilocks;
use crate::judge::Judge;
use crate::judge::case::Case;
use crate::judge::run::{Machine, Runner};
use crate::python::Python;
use crate::stand_in::StandIn;

pub(super) struct Printed {
    pub(super) lines: Vec<String>,
    pub(super) exit: ExitCode,
}

pub(super) fn judge(exercise: &str, case: Case, files: &[&str]) -> Printed {
    judge_on(machine(), exercise, case, files)
}

/// This machine, without its Python.
pub(super) fn machine() -> Machine {
    Machine::new(python("unused".as_ref(), 7), &env::current_dir().unwrap())
}

pub(super) fn python(path: &Path, minor_version: u32) -> Python {
    Python {
        path: path.to_owned(),
        version: format!("3.{minor_version}.0"),
        minor_version,
        library: "unused".into(),
    }
}

fn judge_on(machine: Machine, exercise: &str, case: Case, files: &[&str]) -> Printed {
    let mut lines = Vec::new();
    let exit = judge_and_show(machine, exercise, case, files, |line| {
        lines.push(line);
        Ok(())
    });
    Printed {
        lines,
        exit: exit.unwrap(),
    }
}

pub(super) fn judge_and_show(
    machine: Machine,
    exercise: &str,
    case: Case,
    files: &[&str],
    show: impl FnMut(String) -> Result<()>,
) -> Result<ExitCode> {
    // The limits of a run are those of this whole process for a moment.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    finish_with_cargo();

    let exercise = Exercise {
        name: exercise.into(),
    };
    let judge = Judge {
        cases: vec![case],
        runner: Runner::new(machine, exercise.checker(Lang::Nl).unwrap()).unwrap(),
    };
    let files: Vec<_> = files.iter().map(OsString::from).collect();
    judge.judge_all(Path::new("/"), &files, show)
}

/// A judge lowers the limits of this whole process, some for good, and a Cargo would
/// inherit them. So we first ask Cargo all that any test will ask: testkit asks only once.
fn finish_with_cargo() {
    target_folder().unwrap();
    for exercise in Exercise::all().unwrap() {
        exercise.checker(Lang::Nl).unwrap();
    }
}

/// The report on a shell that runs `script`.
pub(super) fn report_on_shell(script: &str) -> String {
    report_on_case(machine(), shell_case(script))
}

/// The report of that `machine` on a shell that runs the input of `case`.
pub(super) fn report_on_case(machine: Machine, case: Case) -> String {
    let printed = judge_on(machine, "prog0417", case, &["bin/sh"]);
    printed.lines.concat()
}

/// The report on a file of Rust with this `source`, if that `rustc` compiles it.
pub(super) fn report_on_rust(rustc: &Path, source: &str) -> String {
    let machine = Machine {
        rustc: rustc.to_owned(),
        ..machine()
    };
    report_on_file(machine, "mine.rs", source)
}

/// The report of that `machine` on a file with this `name` and `source`.
pub(super) fn report_on_file(machine: Machine, name: &str, source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, source).unwrap();
    let files = [file.to_str().unwrap()];
    let printed = judge_on(machine, "prog0417", goldilocks(), &files);
    printed.lines.concat()
}

/// The report on a file of Python, if that does as these scripts say.
pub(super) fn report_on_python(dry_run: &str, with_help: &str, without_help: &str) -> String {
    let stand_in = stand_in_for_python(dry_run, with_help, without_help);
    let machine = Machine {
        python: python(&stand_in.path, 11),
        ..machine()
    };
    report_on_file(machine, "mine.py", "import numpy")
}

/// It runs one of these scripts, and says that the run with help has used some.
pub(super) fn stand_in_for_python(dry_run: &str, with_help: &str, without_help: &str) -> StandIn {
    // The driver's arguments are RECORD LIBRARY FILE, and HOME if it gives help.
    StandIn::new(&format!(
        r#"case "$*" in *driver.py*) ;; *) {dry_run} ;; esac
        until [ "${{1##*/}}" = driver.py ]; do shift; done; shift
        if [ $# = 3 ]; then {without_help}; exit; fi
        printf 'forgave\037import\037numpy\036' >>"$1"
        {with_help}"#
    ))
}

/// A case that `/bin/sh` answers by running `script`.
pub(super) fn shell_case(script: &str) -> Case {
    Case {
        input: script.into(),
        ..goldilocks()
    }
}

/// `path` as one word of a script.
pub(super) fn quoted(path: &Path) -> String {
    format!("'{}'", path.to_str().unwrap().replace('\'', r"'\''"))
}
