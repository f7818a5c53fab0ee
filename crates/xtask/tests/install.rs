//! Both ways of installing, tried outside the checkout. They build in release
//! mode and need `tar` and Git, so only `.ci/run` runs them.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Command;

use xtask::harness::{Program, feed};
use xtask::{EXERCISES, RANDOM_EXERCISE, fixtures, root, run};

fn assert_answers_the_example(folder: &Path, exercise: &str, lang: &str) {
    let program = Program::new(folder.join(exercise));
    let example = fixtures::example(exercise, lang);
    let input = fs::read(&example).unwrap();
    let outcome = feed(program.command().current_dir(folder), &input[..]);
    let answer = outcome.answer().unwrap();
    if exercise == RANDOM_EXERCISE {
        assert_eq!(program.check(input, answer).code, Some(0));
    } else {
        assert_eq!(
            answer,
            fs::read_to_string(example.with_extension("out")).unwrap()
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
        for exercise in EXERCISES {
            assert_answers_the_example(&folder, exercise, example_lang);
            let linkage = Command::new("ldd")
                .arg(folder.join(exercise))
                .output()
                .unwrap();
            assert!(!linkage.stdout.escape_ascii().to_string().contains(".so"));
        }

        let compile = ["prog0417.rs", "-o", "compiled"];
        run(Command::new("rustc").args(compile).current_dir(&folder)).unwrap();
        let input = "1 2 3 xyzzy plugh 1 2 3 koud warm";
        let [binary, compiled] =
            ["prog0417", "compiled"].map(|name| Program::new(folder.join(name)));
        assert_eq!(compiled.run(input).answer().unwrap(), expected);
        assert_eq!(binary.run(input).answer().unwrap(), expected);
        let overridden = binary.with(["--lang", "en"]).run(input);
        assert_eq!(overridden.answer().unwrap(), "too xyzzy\ntoo koud\n");
    }
}

#[test]
#[ignore = "builds in release mode, from the last commit"]
fn cargo_installs_each_exercise_from_git() {
    let elsewhere = tempfile::tempdir().unwrap();
    run(Command::new("cargo")
        .args(["install", "--locked", "--root", ".", "--git"])
        .arg(format!("file://{}", root().display()))
        .args(EXERCISES)
        .current_dir(&elsewhere))
    .unwrap();
    for exercise in EXERCISES {
        for lang in ["en", "nl"] {
            assert_answers_the_example(&elsewhere.path().join("bin"), exercise, lang);
        }
    }
}
