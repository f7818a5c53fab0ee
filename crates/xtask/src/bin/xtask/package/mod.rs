//! `just package`: each exercise in each language as a problem package, in
//! Kattis's `legacy` format.

mod statement;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::{Lang, RANDOM_EXERCISE, Result, bundle, exercises, fixtures, root};

use crate::tools::{fresh_folder, list_file, require};
use crate::{TIME_LIMIT_IN_SECONDS, dist};

/// The line of a Python file that tells it the package's language.
const LANGUAGE_LINE: &str = r#"LANGUAGE = "en""#;

/// What a validator of this format exits with when all is well.
const VALID: i32 = 42;

pub(crate) fn run() -> Result {
    require("python3", "Install Python 3, with your package manager.")?;
    let packages = root().join("target/package");
    fresh_folder(&packages)?;
    for exercise in &exercises()? {
        for lang in Lang::STATED {
            let name = format!("{exercise}{}", lang.name());
            let package = Package {
                exercise,
                lang,
                sources: root().join("crates").join(exercise).join("package"),
                folder: packages.join(&name),
            };
            package
                .build()
                .map_err(|error| format!("{name}: {error}"))?;
        }
    }
    let platform = dist::platform()?;
    println!("The {RANDOM_EXERCISE} packages work only on a judge that runs on {platform}.");
    Ok(())
}

struct Package<'a> {
    exercise: &'a str,
    lang: Lang,
    /// The exercise's own files.
    sources: PathBuf,
    folder: PathBuf,
}

impl Package<'_> {
    fn build(&self) -> Result {
        let lang = self.lang.name();
        self.write("problem.yaml", &self.read(&format!("problem.{lang}.yaml"))?)?;
        self.write(".timelimit", &format!("{TIME_LIMIT_IN_SECONDS}\n"))?;

        let text = self.read(&format!("statement.{lang}.md"))?;
        self.write("problem.txt", &text)?;
        self.write(
            &format!("problem_statement/problem.{lang}.tex"),
            &statement::latex(&text),
        )?;

        bundle::write(
            self.exercise,
            self.lang,
            &self.subfolder("submissions/accepted")?,
        )?;
        self.add_python("wrong.py", "submissions/wrong_answer")?;
        self.add_data(&self.add_python("validate.py", "input_validators")?)?;
        if self.exercise == RANDOM_EXERCISE {
            self.add_output_validator()?;
        }
        self.zip()
    }

    /// A host may never run `validator`, so each input must pass it here.
    fn add_data(&self, validator: &Path) -> Result {
        let pairs = fixtures::clean_pairs(&fixtures::folder(self.exercise, self.lang.name()))?;
        for (index, pair) in pairs.iter().enumerate() {
            let is_example = pair.name().starts_with("statement-");
            let group = if is_example { "sample" } else { "secret" };
            let input = pair.copy(&self.folder.join("data").join(group), index, "ans")?;
            let mut python = Command::new("python3");
            let verdict = python.arg(validator).stdin(File::open(input)?).output()?;
            if verdict.status.code() != Some(VALID) {
                let (path, reason) = (
                    pair.path.display(),
                    String::from_utf8_lossy(&verdict.stderr),
                );
                return Err(format!("{path}: {}; or move it to auto/", reason.trim_end()).into());
            }
        }
        Ok(())
    }

    fn add_output_validator(&self) -> Result {
        let folder = self.subfolder("output_validators/check")?;
        for script in ["build", "run"] {
            fs::copy(self.sources.join("check").join(script), folder.join(script))?;
        }
        let binary = dist::binary(&dist::compile_binaries(self.lang)?, self.exercise);
        fs::copy(binary, folder.join(self.exercise))?;
        Ok(())
    }

    fn add_python(&self, name: &str, folder: &str) -> Result<PathBuf> {
        let line = LANGUAGE_LINE.replace("en", self.lang.name());
        let source = self.read(name)?.replace(LANGUAGE_LINE, &line);
        self.write(&format!("{folder}/{name}"), &source)
    }

    /// DOMjudge wants `problem.yaml` at the root of the archive.
    fn zip(&self) -> Result {
        let archive = self.folder.with_extension("zip");
        let mut python = Command::new("python3");
        python.args(["-m", "zipfile", "--create"]).arg(&archive);
        for entry in fs::read_dir(&self.folder)? {
            python.arg(entry?.path());
        }
        xtask::run(&mut python)?;
        list_file(&archive)
    }

    fn read(&self, name: &str) -> Result<String> {
        fixtures::text(&self.sources.join(name))
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    fn subfolder(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(&path)?;
        Ok(path)
    }
}
