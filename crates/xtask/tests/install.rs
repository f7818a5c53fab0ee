//! Both ways of installing, tried outside the checkout. They build in release
//! mode and need `tar` and Git, so only `.ci/run` runs them.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use xtask::{RANDOM_EXERCISE, exercises, fixtures, root, run};

/// What `program` prints for `input`, in an empty environment.
fn answer(program: &mut Command, input: &Path) -> String {
    run(program.env_clear().stdin(File::open(input).unwrap())).unwrap()
}

fn assert_answers_the_example(folder: &Path, exercise: &str, lang: &str) {
    let program = || Command::new(folder.join(exercise));
    let example = fixtures::example(exercise, lang);
    let answer = answer(program().current_dir(folder), &example);
    if exercise == RANDOM_EXERCISE {
        let saved = folder.join("answer");
        fs::write(&saved, answer).unwrap();
        run(program().arg("check").args([example, saved])).unwrap();
    } else {
        assert_eq!(
            answer,
            fixtures::text(&example.with_extension("out")).unwrap()
        );
    }
}

#[test]
#[ignore = "builds in release mode"]
fn each_archive_holds_static_binaries_and_sources_in_its_own_language() {
    let elsewhere = tempfile::tempdir().unwrap();
    for (lang, example_lang, expected) in [
        ("nl", "nl", "te xyzzy\nte koud\n"),
        ("en", "en", "too xyzzy\ntoo koud\n"),
        ("auto", "nl", "too xyzzy\nte koud\n"),
    ] {
        run(Command::new(env!("CARGO_BIN_EXE_xtask")).args(["dist", lang])).unwrap();
        let archive = root().join(format!("target/dist/{lang}.tar.gz"));
        run(Command::new("tar")
            .arg("-xf")
            .arg(archive)
            .current_dir(&elsewhere))
        .unwrap();
        let folder = elsewhere.path().join(lang);
        for exercise in &exercises().unwrap() {
            assert_answers_the_example(&folder, exercise, example_lang);
            let linkage = Command::new("ldd")
                .arg(folder.join(exercise))
                .output()
                .unwrap();
            assert!(!linkage.stdout.escape_ascii().to_string().contains(".so"));
        }

        let compile = ["prog0417.rs", "-o", "compiled"];
        run(Command::new("rustc").args(compile).current_dir(&folder)).unwrap();
        let input = folder.join("input");
        fs::write(&input, "1 2 3 xyzzy plugh 1 2 3 koud warm").unwrap();
        let [mut binary, mut compiled] =
            ["prog0417", "compiled"].map(|name| Command::new(folder.join(name)));
        assert_eq!(answer(&mut compiled, &input), expected);
        assert_eq!(answer(&mut binary, &input), expected);
        let overridden = answer(binary.args(["--lang", "en"]), &input);
        assert_eq!(overridden, "too xyzzy\ntoo koud\n");
    }
}

#[test]
#[ignore = "builds in release mode, from the last commit"]
fn cargo_installs_each_exercise_from_git() {
    let elsewhere = tempfile::tempdir().unwrap();
    run(Command::new("cargo")
        .args(["install", "--locked", "--root", ".", "--git"])
        .arg(format!("file://{}", root().display()))
        .args(exercises().unwrap())
        .current_dir(&elsewhere))
    .unwrap();
    for exercise in &exercises().unwrap() {
        for lang in ["en", "nl"] {
            assert_answers_the_example(&elsewhere.path().join("bin"), exercise, lang);
        }
    }
}
