//! Running `oj test` in a folder of its own.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use xtask::Result;
use xtask::fixtures::Pair;

use crate::TIME_LIMIT_IN_SECONDS;
use crate::tools::require;

const ADVICE: &str = "\
Install it, on Debian after apt install python3-venv, with:
    python3 -m venv .venv && . .venv/bin/activate
    pip install online-judge-tools setuptools";

/// A scratch folder with copies of fixtures. On the originals `oj` would accept
/// half a pair, reject a `.out` without its final newline, and trip over a
/// space in a path.
pub(super) struct Oj {
    scratch: TempDir,
}

impl Oj {
    pub(super) fn require() -> Result {
        require("oj", ADVICE).map(drop)
    }

    pub(super) fn new(pairs: &[Pair]) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        for (index, pair) in pairs.iter().enumerate() {
            pair.copy(&scratch.path().join("test"), index, "out")?;
        }
        Ok(Oj { scratch })
    }

    /// Where the commands run.
    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Judges `command` by its exact output, or else by a `checker` command.
    pub(super) fn test(
        &self,
        command: &str,
        checker: Option<&str>,
        flags: &[&str],
    ) -> Result<Report> {
        let path = self.folder().join("log");
        let log = File::create(&path)?;
        let status = Command::new("oj")
            .args(["test", "--compare-mode=exact-match", "--tle"])
            .args([TIME_LIMIT_IN_SECONDS, "--command", command])
            .args(checker.map(|checker| format!("--judge-command={checker}")))
            .args(flags)
            .current_dir(self.folder())
            .stdout(log.try_clone()?)
            .stderr(log)
            .status()?;
        Ok(Report {
            is_accepted: status.success(),
            log: String::from_utf8_lossy(&fs::read(path)?).into_owned(),
        })
    }
}

pub(super) struct Report {
    pub(super) is_accepted: bool,
    /// Both streams of `oj` and of what it ran, in order.
    pub(super) log: String,
}

impl Report {
    /// If the case `name` failed, what was said about it up to its verdict.
    pub(super) fn failure(&self, name: &str) -> Option<Vec<&str>> {
        let (_, rest) = self.log.split_once(&format!("[INFO] {name}\n"))?;
        let mut said = Vec::new();
        for line in rest
            .lines()
            .take_while(|line| !line.starts_with("[SUCCESS]"))
        {
            if !line.is_empty() && !line.starts_with("[INFO]") {
                said.push(line);
            }
            if line.starts_with("[FAILURE]") {
                return Some(said);
            }
        }
        None
    }
}
