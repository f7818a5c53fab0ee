//! Running our own programs.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::Result;

use crate::{Outcome, scratch, shell};

/// The most input that a program takes, in bytes.
pub const INPUT_LIMIT: usize = 64 << 20;

/// The statements' limit on memory. They write "1536MB", and judges count in MiB.
pub const MEMORY_LIMIT_IN_MIB: u64 = 1536;

/// A program that runs as on a judge: with no environment and, on Linux,
/// within the statements' limit on memory.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    memory_in_mib: u64,
}

impl Program {
    /// The executable at `path`, with no arguments.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Program {
            path: path.into(),
            arguments: Vec::new(),
            memory_in_mib: MEMORY_LIMIT_IN_MIB,
        }
    }

    /// Where its executable is.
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
    pub fn within_mib(mut self, memory_in_mib: u64) -> Self {
        self.memory_in_mib = memory_in_mib;
        self
    }

    /// The command that starts it, with a pipe for each stream.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        if cfg!(target_os = "linux") {
            let kibibytes = self.memory_in_mib * 1024;
            // The limit on processor time only makes a hang end as a failure.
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

    /// Runs it in `folder`, with no input.
    pub fn run_in(&self, folder: &Path) -> Outcome {
        feed(self.command().current_dir(folder), io::empty())
    }

    /// Runs its `check` command on files that hold `input` and `answer`.
    pub fn check(&self, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> Outcome {
        self.try_check(input.as_ref(), answer.as_ref()).unwrap()
    }

    /// The same, with an error if those files cannot be written.
    pub(crate) fn try_check(&self, input: &[u8], answer: &[u8]) -> Result<Outcome> {
        let sh = shell();
        let folder = scratch()?;
        sh.write_file(folder.path().join("input"), input)?;
        sh.write_file(folder.path().join("answer"), answer)?;
        let check = self.clone().with(["check", "input", "answer"]);
        Ok(check.run_in(folder.path()))
    }
}

/// Runs a [`Program::command`] to its end, on as much of `input` as it reads.
pub(crate) fn feed(command: &mut Command, mut input: impl Read + Send) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        let output = child.wait_with_output().unwrap();
        Outcome {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    })
}
