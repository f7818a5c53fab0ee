//! The judge on the machines that people have. A fault of theirs is never the student's.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use super::real::{quoted, report_on_python, report_on_rust, report_on_shell};
use crate::judge::describe::not_stopped;
use crate::judge::run::confinement::{Landlock, Mechanisms};
use crate::stand_in::StandIn;

const ACCEPTED: &str = "accepted: all 1 case passed";

/// A script for rustc. It names `sysroot` as its own, and runs `compile` to compile.
fn rustc(sysroot: &Path, compile: &str) -> StandIn {
    let sysroot = quoted(sysroot);
    StandIn::new(&format!(
        r#"case "$1" in
            --print) echo {sysroot} ;;
            --version) echo rustc 1.85.0 ;;
            *) {compile} ;;
        esac"#
    ))
}

pub(super) fn rustc_without_a_launcher(compile: &str) -> StandIn {
    rustc("/nowhere".as_ref(), compile)
}

/// The lines with which such a script makes a program that runs `script`.
fn compile_into(script: &str) -> String {
    format!(
        "until [ \"$1\" = -o ]; do shift; done\n\
         cat >\"$2\" <<'END'\n#!/bin/sh\n{script}\nEND\n\
         chmod +x \"$2\""
    )
}

/// In Cargo's folder, a room does not work under WSL.
#[test]
fn every_room_is_in_tmpdir() {
    let tmpdir = quoted(&env::temp_dir().canonicalize().unwrap());
    let check = format!(r#"[ "$TMPDIR/../.." -ef {tmpdir} ] || exit 1"#);
    let run = format!("{check}; echo te koud");

    let report = report_on_shell(&run);
    assert!(report.starts_with(ACCEPTED), "{report}");

    let dry_run = format!("{check}; exit 0");
    assert_eq!(report_on_python(&dry_run, &run, &run), ACCEPTED);

    let rustc = rustc_without_a_launcher(&format!("{check}; {}", compile_into(&run)));
    assert_eq!(report_on_rust(&rustc.path, ""), ACCEPTED);
}

#[test]
fn a_missing_tmpdir_is_named_as_the_cause() {
    let error = Mechanisms::try_in("/no/such folder".as_ref()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a solution cannot write in TMPDIR, which is \"/no/such folder\": No such file or \
         directory (os error 2). Set TMPDIR to a folder on a Linux disk, such as /tmp"
    );
}

#[test]
fn we_confine_the_compiler_and_not_its_launcher() {
    let compiler = rustc_without_a_launcher(&compile_into("echo te koud"));
    let sysroot = tempfile::tempdir().unwrap();
    fs::create_dir(sysroot.path().join("bin")).unwrap();
    symlink(&compiler.path, sysroot.path().join("bin/rustc")).unwrap();
    let launcher = rustc(sysroot.path(), "echo needs privileges >&2; exit 1");
    assert_eq!(report_on_rust(&launcher.path, ""), ACCEPTED);
}

#[test]
fn a_file_is_not_judged_if_an_empty_program_does_not_compile_either() {
    let start = "not judged: on this machine, even an empty program does not compile with";
    let broken = "echo Broken >&2; exit 1";
    assert_eq!(
        report_on_rust(&rustc_without_a_launcher(broken).path, ""),
        format!("{start} rustc 1.85.0, edition 2021:\nBroken")
    );
    assert_eq!(
        report_on_python(broken, "echo te koud", "echo te koud"),
        format!("{start} Python 3.11.0:\nBroken")
    );
}

#[test]
fn a_file_is_rejected_if_only_it_does_not_compile() {
    let rustc = rustc_without_a_launcher(r#"case "$*" in *mine.rs) echo No >&2; exit 1 ;; esac"#);
    assert_eq!(
        report_on_rust(&rustc.path, ""),
        "No\n\nrejected: 0 of 1 cases passed; it does not compile with rustc 1.85.0, edition 2021"
    );
}

#[test]
fn one_line_says_what_is_not_stopped() {
    let start = "warning: on this machine, we cannot stop a solution from ";
    let changing = "changing your files";
    let emptying = "emptying your files";
    let network = "using the network";
    let signals = "ending your other programs";
    for (landlock, has_filter, deeds) in [
        (Landlock::Signals, true, vec![]),
        (Landlock::Truncation, true, vec![]),
        (Landlock::Writes, true, vec![]),
        (Landlock::Nothing, true, vec![changing]),
        (Landlock::Signals, false, vec![network]),
        (Landlock::Truncation, false, vec![network, signals]),
        (Landlock::Writes, false, vec![emptying, network, signals]),
        (Landlock::Nothing, false, vec![changing, network, signals]),
    ] {
        let mechanisms = Mechanisms {
            landlock,
            has_filter,
        };
        let expected = (!deeds.is_empty()).then(|| start.to_owned() + &deeds.join(", or from "));
        assert_eq!(not_stopped(&mechanisms.gaps()), expected, "{mechanisms:?}");
    }
}
