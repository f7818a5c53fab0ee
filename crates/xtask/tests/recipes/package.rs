//! `just package`, and a teacher's slips.

use std::collections::BTreeSet;

use testkit::{Exercise, Lang, root};
use xshell::cmd;

use crate::solution::goldilocks;
use crate::{assert_ends, built, copy_with};

#[test]
fn each_zip_passes_verifyproblem() {
    let sh = built();
    let folder = tempfile::tempdir().unwrap();
    sh.change_dir(&folder);
    for exercise in Exercise::all().unwrap() {
        for name in Lang::STATED.map(|lang| exercise.name.clone() + lang.name()) {
            let archive = root().join(format!("target/package/{name}.zip"));
            cmd!(sh, "unzip {archive} -d {name}").read().unwrap();
            // The statement part is left out: it needs 540 MB of TeX.
            let verify = cmd!(sh, "verifyproblem {name} -p config data validators");
            let parts = ["License", "0 errors, 1 warning", "Rust) OK: AC", "OK: WA"];
            assert_ends(verify.arg("submissions"), 0, &parts);
        }
    }
}

#[test]
fn each_python_file_starts_with_a_shebang() {
    let sh = built();
    let files = cmd!(sh, "find target/package -name *.py").read().unwrap();
    let start = |file| sh.read_file(file).unwrap()[..23].to_owned();
    let starts: BTreeSet<_> = files.lines().map(start).collect();
    assert_eq!(Vec::from_iter(starts), ["#!/usr/bin/env python3\n"]);
}

#[test]
fn a_zip_is_the_same_however_and_whenever_the_checkout_was_saved() {
    let (sh, _copy) = copy_with(&[]);
    let save = cmd!(sh, "chmod -R a-x+X,go= crates/prog0180/package fixtures");
    save.read().unwrap();
    assert_ends(cmd!(sh, "sh -c 'umask 077; just package'"), 0, &[]);
    let original = root().join("target/package");
    assert_ends(cmd!(sh, "diff -r target/package {original}"), 0, &[]);
    let programs = cmd!(sh, "zipinfo target/package/prog0180nl.zip */build */run");
    let programs = assert_ends(programs, 0, &[]);
    assert_eq!(programs.matches("-rwxr-xr-x").count(), 2, "{programs}");
}

#[test]
fn a_wrong_answer_in_a_fixture_stops_both_recipes() {
    let wrong = ("fixtures/prog0417/nl/just-above.out", "juist goed");
    let (sh, _copy) = copy_with(&[wrong, ("mine.py", &goldilocks().2)]);
    for recipe in ["package", "judge prog0417 nl mine.py"] {
        let just = cmd!(sh, "just").args(recipe.split(' '));
        assert_ends(just, 1, &["error: fixtures/prog0417/nl/just-above.in: "]);
    }
    assert!(!sh.path_exists("target/package"));
}

#[test]
fn a_fixture_that_the_statement_does_not_allow_stops_only_the_package() {
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0417/nl/line.in", "1 2 3 koud warm"),
        ("fixtures/prog0417/nl/line.out", "te koud"),
        ("mine.py", &goldilocks().2),
    ]);
    let parts = ["nl/line.in: expected five lines", "left out 1 fixture"];
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &parts);
    assert_ends(cmd!(sh, "just package"), 1, &parts[..1]);
}

#[test]
fn the_output_validator_gives_its_reason() {
    let (sh, _copy) = copy_with(&[]);
    sh.change_dir("target/package/prog0180nl/output_validators/check");
    cmd!(sh, "./build").read().unwrap();
    for (transcript, answer, code, reason) in [
        ("combineer(['a'], ['b'])", "['een a b']", 42, ""),
        ("combineer(['a'], ['b'])", "['a a b']", 43, "the article"),
        ("import random", "[]", 1, "cannot judge"),
    ] {
        sh.write_file("input", transcript).unwrap();
        assert_ends(cmd!(sh, "./run input unused .").stdin(answer), code, &[]);
        assert_ends(cmd!(sh, "cat judgemessage.txt"), 0, &[reason]);
    }
}

#[test]
fn the_input_validators_hold_to_the_statements() {
    let call = |colors, number| {
        format!(">>> colors = {colors}\n>>> fruits = []\n>>> combine(colors, fruits, {number})\n")
    };
    for (exercise, input, reason) in [
        ("prog0417", "1\n2\n2\ncold\nhot\n", "a lower bound"),
        ("prog0417", "1\n10\n9\ncold\nhot\n", "a lower bound"),
        ("prog0115", "kop\nmunt\ntweede\n", "three lines"),
        ("prog0180", &call("['red', 'red']", 1), "different words"),
        ("prog0180", &call("['dark red']", 1), "colors, fruits and"),
        ("prog0180", &call("[]", -1), "colors, fruits and"),
    ] {
        let sh = built();
        let validate = cmd!(sh, "python3 crates/{exercise}/package/validate.py");
        assert_ends(validate.stdin(input), 43, &[&format!("expected {reason}")]);
    }
}
