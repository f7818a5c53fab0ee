//! `just package`, and a teacher's slips.

use std::collections::BTreeSet;
use std::os::unix::fs::symlink;

use testkit::{Exercise, Lang, root};
use xshell::cmd;

use crate::names::{assert_names_no_one, cargo_home};
use crate::solution::{dutch_goldilocks_in_rust, function, goldilocks};
use crate::{assert_ends, assert_has_the_original_packages, built, copy_with};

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
fn a_zip_is_the_same_whoever_makes_it_and_however_the_checkout_was_saved() {
    let (sh, _copy) = copy_with(&[]);
    let elsewhere = tempfile::tempdir().unwrap();
    let other_cargo_home = elsewhere.path().join("another user's Cargo");
    symlink(cargo_home(&sh), &other_cargo_home).unwrap();
    sh.set_var("CARGO_HOME", other_cargo_home);
    let save = cmd!(sh, "chmod -R a-x+X,go= crates/prog0180/package fixtures");
    save.read().unwrap();
    assert_ends(cmd!(sh, "sh -c 'umask 077; just package'"), 0, &[]);
    assert_has_the_original_packages(&sh);
    assert_names_no_one(&sh, "target/package");
    let programs = cmd!(sh, "zipinfo target/package/prog0180nl.zip */build */run");
    let programs = assert_ends(programs, 0, &[]);
    assert_eq!(programs.matches("-rwxr-xr-x").count(), 2, "{programs}");
}

/// Both start with the English binaries, and each cleans before it builds.
#[test]
fn just_dist_may_run_at_the_same_time() {
    let (sh, _copy) = copy_with(&[]);
    let both = cmd!(sh, "sh -ec 'just package & just dist en; wait $!'");
    assert_ends(both, 0, &["package/prog0180en.zip", "dist/en.tar.gz"]);
}

#[test]
fn a_wrong_answer_in_a_fixture_stops_both_recipes() {
    let wrong = ("fixtures/prog0417/nl/just-above.out", "juist goed");
    let (sh, _copy) = copy_with(&[wrong, ("mine.py", &goldilocks().source)]);
    for recipe in ["package", "judge prog0417 nl mine.py"] {
        let just = cmd!(sh, "just").args(recipe.split(' '));
        assert_ends(just, 1, &["error: fixtures/prog0417/nl/just-above.in: "]);
    }
    assert!(!sh.path_exists("target/package"));
}

#[test]
fn a_stored_answer_need_not_look_random() {
    let lists = ">>> kleuren = ['rode', 'gele']\n>>> fruitsoorten = ['vijg']\n";
    let input = lists.to_owned() + &">>> combineer(kleuren, fruitsoorten)\n".repeat(100);
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0180/nl/same.in", &input),
        (
            "fixtures/prog0180/nl/same.out",
            &"['een rode vijg']\n".repeat(100),
        ),
        ("mine.py", &function("nl").source),
    ]);
    assert_ends(cmd!(sh, "just test prog0180 nl/same"), 0, &["nl/same.in"]);
    assert_ends(cmd!(sh, "just judge prog0180 nl mine.py"), 0, &["accepted"]);
    assert_ends(cmd!(sh, "just judge"), 0, &["accepted"]);
    assert_ends(cmd!(sh, "just package"), 0, &["prog0180nl.zip"]);
}

#[test]
fn a_fixture_that_the_statement_does_not_allow_stops_only_the_package() {
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0417/nl/line.in", "1 2 3 koud warm"),
        ("fixtures/prog0417/nl/line.out", "te koud"),
        ("mine.py", &goldilocks().source),
    ]);
    let parts = [
        "nl/line.in: line 1: expected an integer",
        "left out 1 fixture",
    ];
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &parts);
    assert_ends(cmd!(sh, "just package"), 1, &parts[..1]);
}

#[test]
fn a_fixture_beyond_32_bits_is_replayed_but_given_to_no_student() {
    let (sh, _copy) = copy_with(&[
        (
            "fixtures/prog0417/nl/big.in",
            "5000000000\n1\n10\nklein\ngroot\n",
        ),
        ("fixtures/prog0417/nl/big.out", "te groot"),
        ("mine.rs", &dutch_goldilocks_in_rust().source),
    ]);
    let complaint = "nl/big.in: line 1: expected an integer of 32 bits";
    assert_ends(cmd!(sh, "just test prog0417 nl/big"), 0, &["nl/big.in"]);
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.rs"), 0, &[complaint]);
    assert_ends(cmd!(sh, "just package"), 1, &[complaint]);
}

#[test]
fn a_refused_fixture_is_told_its_line_as_saved() {
    let input = "\n>>> kleuren = ['rode','gele']\n>>> fruitsoorten = []\n\
        >>> combineer(kleuren, fruitsoorten)\n";
    let (sh, _copy) = copy_with(&[
        ("fixtures/prog0180/nl/mine.in", input),
        ("fixtures/prog0180/nl/mine.out", "[]"),
    ]);
    let parts = [
        "nl/mine.in: line 2: expected >>> kleuren = ['a', 'b']",
        "one space after a comma",
    ];
    assert_ends(cmd!(sh, "just package"), 1, &parts);
}

#[test]
fn a_package_needs_a_sample_and_secret_data() {
    for (files, reason) in [
        ("statement-*", "the package's sample"),
        ("[!s]*", "the secret data"),
    ] {
        let (sh, _copy) = copy_with(&[]);
        let delete = cmd!(
            sh,
            "find fixtures/prog0115/nl -type f -name {files} -delete"
        );
        delete.read().unwrap();
        assert_ends(
            cmd!(sh, "just package"),
            1,
            &["fixtures/prog0115/nl: ", reason],
        );
        assert!(!sh.path_exists("target/package"));
    }
}
