//! `just package`, judged by Kattis's own tools.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use xtask::{Lang, exercises, root, run};

use crate::{assert_ends, just};

#[test]
#[ignore = "needs just, problemtools, pypy3 and unzip"]
fn each_zip_passes_verifyproblem() {
    run(&mut just(&root(), &["package"])).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    for exercise in exercises().unwrap() {
        for lang in Lang::STATED {
            let name = exercise.clone() + lang.name();
            let folder = scratch.path().join(&name);
            let archive = root().join(format!("target/package/{name}.zip"));
            run(Command::new("unzip").arg(archive).arg("-d").arg(&folder)).unwrap();
            // The statement part is left out: it needs 540 MB of TeX.
            let parts = ["-p", "config", "data", "validators", "submissions"];
            assert_ends(
                Command::new("verifyproblem").arg(&folder).args(parts),
                true,
                &[
                    "WARNING License is 'unknown'",
                    "tested: 0 errors, 1 warning",
                    "(Rust) OK: AC",
                    "OK: WA",
                ],
            );
        }
    }
    the_output_validator_gives_its_reason(&scratch.path().join("prog0180nl"));
}

fn the_output_validator_gives_its_reason(package: &Path) {
    let folder = package.join("output_validators/check");
    run(Command::new("sh").arg("build").current_dir(&folder)).unwrap();
    let [input, output] = ["input", "answer"].map(|name| package.join(name));
    for (transcript, answer, code, reason) in [
        ("combineer(['a'], ['b'])", "['een a b']", 42, ""),
        ("combineer(['a'], ['b'])", "['a a b']", 43, "the article"),
        ("import random", "[]", 1, "cannot judge"),
    ] {
        fs::write(&input, transcript).unwrap();
        fs::write(&output, answer).unwrap();
        let mut validator = Command::new(folder.join("run"));
        validator
            .args([&input, &output, package])
            .stdin(File::open(&output).unwrap());
        assert_eq!(validator.status().unwrap().code(), Some(code));
        let message = fs::read_to_string(package.join("judgemessage.txt")).unwrap();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_input_validators_hold_to_the_statements() {
    let scratch = tempfile::NamedTempFile::new().unwrap();
    let calls = |colors, call| format!(">>> colors = {colors}\n>>> fruits = []\n>>> {call}\n");
    for (exercise, input) in [
        ("prog0417", "1\n2\n2\ncold\nhot\n"),
        ("prog0417", "1\n10\n9\ncold\nhot\n"),
        ("prog0417", "1 2 3 cold hot\n"),
        ("prog0115", "kop\nmunt\ntweede\n"),
        (
            "prog0180",
            &calls("['red', 'red']", "combine(colors, fruits)"),
        ),
        (
            "prog0180",
            &calls("['dark red']", "combine(colors, fruits)"),
        ),
        ("prog0180", &calls("[]", "combine(colors, fruits, -1)")),
    ] {
        fs::write(&scratch, input).unwrap();
        let mut python = Command::new("python3");
        python.arg(root().join(format!("crates/{exercise}/package/validate.py")));
        assert_ends(
            python.stdin(File::open(&scratch).unwrap()),
            false,
            &["expected"],
        );
    }
}
