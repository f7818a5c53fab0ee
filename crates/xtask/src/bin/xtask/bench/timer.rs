//! Measuring a program's time with hyperfine, and its memory with GNU time.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use xtask::Result;

use crate::tools::{require, shell_quote};

/// Two jobs take turns this often, so that a busy spell slows both alike.
const ROUNDS: usize = 31;

const GET_HYPERFINE: &str =
    "Install 1.16 or newer: cargo install --locked hyperfine --version 1.19.0";

/// A command, and the file on its standard input.
pub(super) struct Job {
    words: Vec<PathBuf>,
    input: PathBuf,
}

impl Job {
    pub(super) fn new(words: &[&Path], input: &Path) -> Self {
        Job {
            words: words.iter().map(PathBuf::from).collect(),
            input: input.to_owned(),
        }
    }

    pub(super) fn peak_bytes(&self) -> Result<f64> {
        let report = tempfile::NamedTempFile::new()?;
        xtask::run(
            Command::new("time")
                .args(["--format=%M", "--output"])
                .arg(report.path())
                .args(&self.words)
                .stdin(File::open(&self.input)?)
                .stdout(Stdio::null()),
        )?;
        Ok(fs::read_to_string(report)?.trim().parse::<f64>()? * 1024.0)
    }
}

pub(super) struct Timer {
    report: PathBuf,
}

impl Timer {
    pub(super) fn new(scratch: &Path) -> Result<Self> {
        require("time", "Install GNU time, with your package manager.")?;
        if !require("hyperfine", GET_HYPERFINE)?.contains("--input") {
            return Err(format!("this hyperfine cannot feed a program\n{GET_HYPERFINE}").into());
        }
        let report = scratch.join("report.csv");
        Ok(Timer { report })
    }

    /// The milliseconds of each job, in the round with the median ratio.
    pub(super) fn compare(&self, [ours, baseline]: &[Job; 2], runs: u32) -> Result<[f64; 2]> {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            rounds.push([
                self.median_seconds(ours, runs)?,
                self.median_seconds(baseline, runs)?,
            ]);
        }
        rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        Ok(rounds[ROUNDS / 2].map(|seconds| seconds * 1000.0))
    }

    fn median_seconds(&self, job: &Job, runs: u32) -> Result<f64> {
        let words: Vec<_> = job.words.iter().map(|word| shell_quote(word)).collect();
        xtask::run(
            Command::new("hyperfine")
                .args(["--command-name=job", "--shell=none", &words.join(" ")])
                .arg(format!("--runs={runs}"))
                .args(["--input".as_ref(), job.input.as_path()])
                .args(["--export-csv".as_ref(), self.report.as_path()]),
        )?;

        let report = fs::read_to_string(&self.report)?;
        let (header, row) = report
            .split_once('\n')
            .ok_or("hyperfine's report is empty")?;
        let mut columns = header.split(',').zip(row.split(','));
        let median = columns.find(|&(name, _)| name == "median");
        Ok(median
            .ok_or("hyperfine's report has no median")?
            .1
            .parse()?)
    }
}
