//! Both ways of installing, tried outside the checkout.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use xtask::{RANDOM_EXERCISE, exercises, fixtures, root, run};

use crate::{assert_ends, just};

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

fn assert_help_is_true(folder: &Path, lang: &str) {
    for exercise in exercises().unwrap() {
        let [help, version] = ["--help", "--version"]
            .map(|flag| run(Command::new(folder.join(&exercise)).arg(flag)).unwrap());
        for (code, language) in [("en", "English"), ("nl", "Dutch")] {
            let claim = format!("answers in {language}");
            assert_eq!(
                [&help, &version].map(|text| text.contains(&claim)),
                [lang == code; 2],
                "{help}"
            );
            let has_example = help.contains(&format!("Example in {language}"));
            assert_eq!(has_example, [code, "auto"].contains(&lang), "{help}");
        }
        assert!(lang == "auto" || !help.contains("guess"), "{help}");
    }
}

/// A judge's sandbox may refuse that system call.
fn assert_answers_without_getrandom(folder: &Path) {
    for error in ["EPERM", "ENOSYS"] {
        let mut strace = Command::new("strace");
        strace.args([
            "--trace=getrandom",
            &format!("--inject=getrandom:error={error}"),
        ]);
        strace.arg(folder.join(RANDOM_EXERCISE));
        strace.stdin(File::open(fixtures::example(RANDOM_EXERCISE, "en")).unwrap());
        assert_ends(&mut strace, true, &["(INJECTED)", " purple "]);
    }
}

#[test]
#[ignore = "needs just, tar and strace"]
fn each_archive_holds_static_binaries_and_sources_in_its_own_language() {
    let elsewhere = tempfile::tempdir().unwrap();
    for (lang, example_lang, expected) in [
        ("nl", "nl", "te xyzzy\nte koud\n"),
        ("en", "en", "too xyzzy\ntoo koud\n"),
        ("auto", "nl", "too xyzzy\nte koud\n"),
    ] {
        assert_ends(&mut just(&root(), &["dist", lang]), true, &["-linux-"]);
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

        assert_help_is_true(&folder, lang);
        assert_answers_without_getrandom(&folder);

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
#[ignore = "needs Git, and builds the last commit"]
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
