//! The report on what cannot be judged.

use std::io;

use anyhow::anyhow;
use insta::assert_snapshot;
use rustix::io::Errno;

use super::made_up::report;
use crate::judge::decide::Verdict;
use crate::judge::describe::left_out;
use crate::judge::facts::Refusal;
use crate::judge::run::Obstacle;

fn because(obstacle: Obstacle) -> String {
    report(&Verdict::NotJudged(anyhow!(obstacle)))
}

#[test]
fn no_file() {
    assert_snapshot!(because(Obstacle::NoFile("class/mine.py".into())));
}

#[test]
fn a_folder() {
    assert_snapshot!(because(Obstacle::Folder("class".into())));
}

#[test]
fn an_old_python() {
    assert_snapshot!(because(Obstacle::OldPython { minor_version: 7 }));
}

#[test]
fn an_endless_compilation() {
    assert_snapshot!(because(Obstacle::EndlessCompilation));
}

#[test]
fn a_broken_compiler() {
    assert_snapshot!(because(Obstacle::BrokenCompiler(Refusal {
        compiler: "rustc 1.85.0, edition 2021".into(),
        errors: "error: linker `cc` not found\n  |\n  = note: No such file or directory\n\n".into(),
    })));
}

#[test]
fn a_file_that_cannot_be_started() {
    let error = io::Error::other("Permission denied (os error 13)");
    assert_snapshot!(because(Obstacle::CannotStart("Main.java".into(), error)));
}

fn in_tmp(error: Errno) -> Obstacle {
    Obstacle::in_tmpdir("/tmp".as_ref(), error.into())
}

#[test]
fn a_full_tmpdir() {
    assert_snapshot!(because(in_tmp(Errno::NOSPC)));
}

#[test]
fn a_quota_in_tmpdir() {
    assert_snapshot!(because(in_tmp(Errno::DQUOT)));
}

#[test]
fn a_tmp_that_is_read_only() {
    assert_snapshot!(because(in_tmp(Errno::ROFS)));
}

#[test]
fn fixtures_that_are_left_out() {
    assert_eq!(left_out(&[]), None);
    let complaints = ["a.in: line 1: expected an integer".into(), "b.in".into()];
    assert_snapshot!(left_out(&complaints).unwrap());
}
