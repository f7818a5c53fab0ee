//! `just package`: each exercise in each language as a problem package, in
//! Kattis's `legacy` format.

mod statement;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use testkit::{Exercise, Lang, Pair, Program, bundle, platform, root, shell, text};
use xshell::cmd;

use crate::TIME_LIMIT_IN_SECONDS;
use crate::cases::{Fixtures, package_script};
use crate::output::{list_file, say};
use crate::python::python;
use crate::shipped::{compile_binaries, write_notice};

pub(crate) fn run() -> Result<()> {
    let sh = shell();
    let python = python()?.path;
    let packages = root().join("target/package");
    // They are moved into place at the end, so there are six or none.
    let staging = tempfile::tempdir_in(sh.create_dir("target")?)?;
    let fresh = staging.path().join("package");
    for lang in Lang::STATED {
        let binaries = compile_binaries("package", lang)?;
        for exercise in Exercise::all()? {
            let folder = fresh.join(exercise.name.clone() + lang.name());
            let binary = Program::new(exercise.binary_among(&binaries)?);
            fill(&folder, &exercise, lang, &binary, &python)?;
            let script = include_str!("pack.py");
            cmd!(sh, "{python} -I - {folder}").stdin(script).read()?;
        }
    }
    sh.remove_path(&packages)?;
    fs::rename(fresh, &packages)?;
    for archive in sh.read_dir(packages)?.iter().filter(|path| path.is_file()) {
        list_file(archive)?;
    }
    let platform = platform()?;
    for Exercise { name } in Exercise::all()?.iter().filter(|e| e.has_checker()) {
        say(format!("The {name} packages work only on {platform}."))?;
    }
    Ok(())
}

/// The `binary` is built from the code that the package ships, and the answers must fit that code.
fn fill(
    folder: &Path,
    exercise: &Exercise,
    lang: Lang,
    binary: &Program,
    python: &Path,
) -> Result<()> {
    let sh = shell();
    let code = lang.name();
    let read = |name: &str| text(&exercise.package_file(name));
    sh.change_dir(folder);
    sh.write_file("problem.yaml", read(&format!("problem.{code}.yaml"))?)?;
    sh.write_file(".timelimit", format!("{TIME_LIMIT_IN_SECONDS}\n"))?;

    let path = exercise.statement(lang);
    let markdown = text(&path)?;
    let latex = statement::latex(&markdown).context(path.display().to_string())?;
    sh.write_file("problem.txt", markdown)?;
    sh.write_file(format!("problem_statement/problem.{code}.tex"), latex)?;

    // A host may never run the input validator, so each input must pass it here.
    let Fixtures { cases, complaints } = Fixtures::read(exercise, lang, binary, python)?;
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
    write_data(folder, exercise, lang, &cases)?;

    bundle::write(exercise, lang, &folder.join("submissions/accepted"))?;
    write_notice(exercise, folder)?;
    let script = |name| package_script(exercise, lang, name);
    sh.write_file("submissions/wrong_answer/wrong.py", script("wrong.py")?)?;
    sh.write_file("input_validators/validate.py", script("validate.py")?)?;
    if exercise.has_checker() {
        sh.change_dir("output_validators/check");
        sh.write_file("build", read("check/build")?)?;
        sh.write_file("run", read("check/run")?)?;
        sh.copy_file(binary.path(), &exercise.name)?;
    }
    Ok(())
}

/// The statement's examples become the samples, and the other fixtures are secret.
fn write_data(folder: &Path, exercise: &Exercise, lang: Lang, cases: &[Pair]) -> Result<()> {
    let fixtures = exercise.fixtures().join(lang.name());
    let fixtures = fixtures.display();
    ensure!(
        cases.iter().any(Pair::is_example),
        "{fixtures}: expected a fixture called statement-1, for the package's sample"
    );
    ensure!(
        !cases.iter().all(Pair::is_example),
        "{fixtures}: expected a fixture other than the statement's, for the secret data"
    );
    for (index, case) in cases.iter().enumerate() {
        let group = if case.is_example() {
            "data/sample"
        } else {
            "data/secret"
        };
        case.copy(&folder.join(group), index, "ans")?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_output_validator_gives_a_judge_the_verdict_and_the_reason() {
        let exercise = Exercise {
            name: "prog0180".into(),
        };
        let script = root().join(exercise.package_file("check/run"));
        let binary = exercise.binary().unwrap().path().to_owned();
        let folder = testkit::scratch().unwrap();
        let sh = shell();
        sh.change_dir(&folder);
        sh.copy_file(script, "run").unwrap();
        std::os::unix::fs::symlink(binary, folder.path().join("checker")).unwrap();

        let repeated_call = "combine(['a', 'b'], ['c'])\n".repeat(40);
        let the_same_result = "['a a c']\n".repeat(40);
        for (input, answer, exit_code, reason) in [
            ("combineer(['a'], ['b'])", "['een a b']", 42, ""),
            ("combineer(['a'], ['b'])", "['a a b']", 43, "the article"),
            (&repeated_call, &the_same_result, 43, "must be random"),
            ("import random", "[]", 1, "cannot judge"),
        ] {
            sh.write_file("input", input).unwrap();
            let run = cmd!(sh, "sh run input unused .").stdin(answer);
            let status = run.ignore_status().output().unwrap().status;
            let message = sh.read_file("judgemessage.txt").unwrap();
            assert_eq!(status.code(), Some(exit_code), "{message}");
            assert!(message.contains(reason), "{message}");
        }
    }
}
