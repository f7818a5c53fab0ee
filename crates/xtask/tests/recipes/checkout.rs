//! What users do to a checkout, tried on a copy of this one.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use xtask::{root, run};

use crate::{assert_ends, just};

#[test]
#[ignore = "needs just, and builds a copy of the workspace"]
fn the_recipes_tell_the_truth_about_the_checkout_that_they_run_in() {
    let scratch = tempfile::tempdir().unwrap();
    let [original, copy, moved] =
        ["original", "a copy", "moved"].map(|name| scratch.path().join(name));
    fs::create_dir(&original).unwrap();
    let parts = [
        ".cargo",
        "Cargo.lock",
        "Cargo.toml",
        "Justfile",
        "crates",
        "fixtures",
    ];
    run(Command::new("cp")
        .arg("-a")
        .args(parts)
        .arg(&original)
        .current_dir(root()))
    .unwrap();

    a_new_pair_is_named_and_can_be_run_alone(&original);
    run(Command::new("cp").arg("-a").args([&original, &copy])).unwrap();
    fs::rename(&original, &moved).unwrap();
    assert_ends(
        &mut just(&moved, &["test", "prog0417"]),
        true,
        &["speeding"],
    );

    // A copy must neither read nor write the place where it was built.
    fs::rename(&moved, &original).unwrap();
    every_wrong_or_unread_file_fails(&copy);
    without_a_static_libc_the_sources_are_still_written(&copy);
    assert!(!original.join("target/dist").exists());
}

fn add(checkout: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = checkout.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

fn a_new_pair_is_named_and_can_be_run_alone(checkout: &Path) {
    add(
        checkout,
        &[
            (
                "fixtures/prog0417/nl/speeding.in",
                "99\n1\n10\ntraag\nsnel\n",
            ),
            ("fixtures/prog0417/nl/speeding.out", "te snel\n"),
        ],
    );
    let test = |filter| just(checkout, &["test", "prog0417", filter]);
    assert_ends(&mut test(""), true, &["test prog0417/nl/speeding.in "]);
    let printed = assert_ends(
        &mut test("speeding"),
        true,
        &["nl/speeding.in ", " 1 passed"],
    );
    assert_eq!(printed.matches("... ok").count(), 1, "{printed}");
    for only_slow_or_none in ["a_quality_of_60_mb", "no-such-name"] {
        assert_ends(&mut test(only_slow_or_none), false, &["matches no test"]);
    }
}

fn every_wrong_or_unread_file_fails(checkout: &Path) {
    let files = [
        ("fixtures/prog0417/en/wrong.in", "1 2 3 cold hot"),
        ("fixtures/prog0417/x.in", ""),
        ("fixtures/prog0417/NL/x.in", ""),
        ("fixtures/prog417/en/x.in", ""),
        ("fixtures/prog0417/rejected/one.in", "one"),
        ("fixtures/prog0417/rejected/two.in", "two"),
        ("fixtures/prog0417/rejected/answered.in", "1 2 3 cold hot"),
    ];
    add(checkout, &files);
    add(checkout, &[("fixtures/prog0417/en/wrong.out", "too hot")]);
    // Where CI is set, insta writes no new snapshots.
    let mut test = just(checkout, &["test", "prog0417"]);
    let printed = assert_ends(test.env_remove("CI"), false, &[" 7 failed"]);
    for (path, _) in files {
        let start = path.replace("fixtures/", "test ");
        let has_failed = |line: &str| line.starts_with(&start) && line.ends_with("FAILED");
        assert!(printed.lines().any(has_failed), "{path}:\n{printed}");
    }
    for name in ["one.snap.new", "two.snap.new"] {
        assert!(
            checkout
                .join("fixtures/prog0417/rejected")
                .join(name)
                .exists()
        );
    }
    assert_ends(
        &mut just(checkout, &["test", "prog0417", "en/"]),
        false,
        &["the tests failed"],
    );
}

fn without_a_static_libc_the_sources_are_still_written(checkout: &Path) {
    let real = run(Command::new("sh").args(["-c", "command -v cc"])).unwrap();
    let linker = format!(
        r#"#!/bin/sh
case " $* " in *" -static "*) echo "cannot find -lc" >&2; exit 1 ;; esac
exec {} "$@""#,
        real.trim()
    );
    add(checkout, &[("tools/cc", &linker)]);
    fs::set_permissions(checkout.join("tools/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!(
        "{}/tools:{}",
        checkout.display(),
        std::env::var("PATH").unwrap()
    );
    assert_ends(
        just(checkout, &["dist"]).env("PATH", path),
        false,
        &["glibc-static"],
    );
    assert!(checkout.join("target/dist/auto/prog0417.rs").exists());
}
