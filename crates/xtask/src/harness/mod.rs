//! Running the real programs from a test.

mod outcome;

use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;
use std::{fs, thread};

pub use self::outcome::Outcome;
use crate::{Lang, Result, bundle, run};

/// The most input that a program takes, in bytes.
pub const INPUT_LIMIT: usize = 64 << 20;

/// A program that runs as on a judge: with no environment and, on Linux,
/// within the statements' 1536 MB.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    megabytes: usize,
}

impl Program {
    /// The executable at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Program {
            path: path.into(),
            arguments: Vec::new(),
            megabytes: 1536,
        }
    }

    /// The `binary` of the exercise under test, and its single file compiled.
    pub fn both_forms(binary: &str) -> [Program; 2] {
        static SINGLE_FILE: OnceLock<PathBuf> = OnceLock::new();
        let compile = || compile_single_file(binary.as_ref()).unwrap_or_else(|e| panic!("{e}"));
        [
            Program::new(binary),
            Program::new(SINGLE_FILE.get_or_init(compile)),
        ]
    }

    /// Where the executable is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The same program with more arguments.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let arguments = arguments.into_iter().map(|a| a.as_ref().to_owned());
        self.arguments.extend(arguments);
        self
    }

    /// The same program with less memory.
    pub fn within_megabytes(self, megabytes: usize) -> Self {
        Program { megabytes, ..self }
    }

    /// The command that starts it, with a pipe for each stream.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        if cfg!(target_os = "linux") {
            // The limit on processor time only makes a hang end as a failure.
            let kibibytes = self.megabytes * 1_000_000 / 1024;
            let script = format!(r#"ulimit -v {kibibytes} && ulimit -t 300 && exec "$0" "$@""#);
            command = Command::new("/bin/sh");
            command.args(["-c", &script]).arg(&self.path);
        }
        command.args(&self.arguments).env_clear();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs it on `input`.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        feed(&mut self.command(), input.as_ref())
    }

    /// Runs its `check` command on files that hold `input` and `answer`.
    pub fn check(&self, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Outcome {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("input"), input).unwrap();
        fs::write(folder.path().join("answer"), answer).unwrap();
        let mut command = self.command();
        command
            .args(["check", "input", "answer"])
            .current_dir(folder.path());
        feed(&mut command, io::empty())
    }
}

/// Runs a [`Program::command`] to its end, on as much of `input` as it reads.
pub fn feed(command: &mut Command, mut input: impl Read + Send) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        let Output {
            status,
            stdout,
            stderr,
        } = child.wait_with_output().unwrap();
        Outcome {
            code: status.code(),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    })
}

/// Asserts the answer of [`Program::both_forms`] to an input too long to show.
#[track_caller]
pub fn assert_both_forms_answer(binary: &str, input: &str, expected: &str) {
    for program in Program::both_forms(binary) {
        let Outcome {
            code,
            stdout,
            stderr,
        } = program.run(input);
        assert_eq!((code, stderr.as_str()), (Some(0), ""), "{program:?}");
        assert!(
            stdout == expected,
            "{program:?}: {}",
            common::quote(&stdout)
        );
    }
}

/// Puts the compiled single file beside `binary`, by a rename, so that test
/// processes may do so at the same time.
fn compile_single_file(binary: &Path) -> Result<PathBuf> {
    let exercise = binary
        .file_stem()
        .and_then(OsStr::to_str)
        .ok_or("no name")?;
    let scratch = tempfile::tempdir_in(binary.parent().ok_or("no folder")?)?;
    let source = bundle::write(exercise, Lang::Auto, scratch.path())?;
    let compiled = source.with_extension(EXE_EXTENSION);
    run(Command::new("rustc")
        .args(["-O", "-Coverflow-checks", "-o"])
        .args([&compiled, &source]))?;
    let kept = binary.with_file_name(format!("{exercise}-single-file"));
    let kept = kept.with_extension(EXE_EXTENSION);
    fs::rename(compiled, &kept)?;
    Ok(kept)
}
