//! From a solution's file to the command that runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use testkit::bundle::SOURCE_LIMIT;
use testkit::{Strictness, compile, root, scratch};

const NOT_SOURCE: &str = "a judge takes only source code, in a language that it knows";
const TOO_LONG: &str = "shorten the file; a judge takes 50,000 bytes";
const NOT_ALONE: &str = "put all your code in this file; a judge gets no other";

pub(super) struct Solution {
    pub(super) name: String,
    /// Empty for an executable.
    pub(super) source: String,
    /// What a judge has against the file, whatever it answers.
    pub(super) notes: Vec<&'static str>,
    /// Where it runs. As on a judge, its source is alone there.
    folder: TempDir,
    original: PathBuf,
    program: PathBuf,
    is_python: bool,
}

impl Solution {
    /// The inner error is what the compiler has against `file`.
    pub(super) fn prepare(file: &Path, python: &Path) -> Result<Result<Solution, String>> {
        ensure!(file.is_file(), "there is no file {file:?}");
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut solution = Solution {
            name: name.into_owned(),
            source: String::new(),
            notes: Vec::new(),
            folder: scratch()?,
            original: file.to_owned(),
            program: file.to_owned(),
            is_python: extension == "py",
        };
        if extension != "py" && extension != "rs" {
            solution.notes.push(NOT_SOURCE);
            return Ok(Ok(solution));
        }
        let (source, copy) = (fs::read(file)?, solution.folder.path().join(&solution.name));
        fs::write(&copy, &source)?;
        solution.source = String::from_utf8_lossy(&source).into_owned();
        if source.len() > SOURCE_LIMIT {
            solution.notes.push(TOO_LONG);
        }
        if solution.is_python {
            solution.program = python.to_owned();
            return Ok(Ok(solution));
        }
        solution.program = solution.folder.path().join("executable");
        let (rustc, program) = ("rustc".as_ref(), solution.program.as_path());
        let compile = |source| compile(rustc, "2021", Strictness::Judge, [source, program]);
        if compile(&copy)?.is_err() {
            if let Err(errors) = compile(file)? {
                return Ok(Err(errors));
            }
            solution.notes.push(NOT_ALONE);
        }
        Ok(Ok(solution))
    }

    /// With a `log`, our driver forgives a Python file what it can, and calls
    /// its `function`. Without one, every file runs as on a judge.
    pub(super) fn command(&self, log: Option<&Path>, function: Option<&str>) -> Command {
        let mut command = Command::new(&self.program);
        // A script finds what lies beside it, such as Java's classes.
        let home = self.original.parent();
        let beside = home.filter(|_| self.program == self.original);
        command.current_dir(beside.unwrap_or(self.folder.path()));
        command.env_remove("RUST_BACKTRACE");
        if self.is_python {
            let driver = root().join("crates/xtask/src/judge/driver.py");
            command.args(["-EB", "-Xutf8"]).arg(driver).arg(&self.name);
            if let Some(log) = log {
                command.args(home).arg(log).args(function);
            }
        }
        command
    }

    /// `messages`, with the file's name in place of the path of our copy.
    pub(super) fn without_our_folder(&self, messages: &str) -> String {
        messages.replace(&format!("{}/", self.folder.path().display()), "")
    }
}
