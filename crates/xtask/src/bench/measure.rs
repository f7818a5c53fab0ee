//! Measuring a job against its baseline, for one row of the table.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::output::say;

/// A program, with the file on its standard input.
pub(super) struct Job {
    program: PathBuf,
    arguments: Vec<OsString>,
    input: PathBuf,
}

impl Job {
    pub(super) fn new(program: &Path, input: &Path) -> Job {
        Job {
            program: program.to_owned(),
            arguments: Vec::new(),
            input: input.to_owned(),
        }
    }

    pub(super) fn with(mut self, argument: impl Into<OsString>) -> Job {
        self.arguments.push(argument.into());
        self
    }

    fn milliseconds(&self) -> Result<f64> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.stdin(File::open(&self.input)?);
        command.stdout(Stdio::null());
        let start = Instant::now();
        ensure!(command.status()?.success(), "{command:?} failed");
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    /// Runs it once, and keeps what it prints in the file `output`.
    pub(super) fn peak_memory_in_bytes(&self, output: &Path) -> Result<f64> {
        let mut time = Command::new("time");
        time.arg("--format=%M").arg(&self.program);
        time.args(&self.arguments).stdin(File::open(&self.input)?);
        let timed = time.output().context("this recipe needs GNU time")?;
        let printed = String::from_utf8_lossy(&timed.stderr);
        ensure!(
            timed.status.success(),
            "{printed}{time:?} failed; it must be GNU time"
        );
        fs::write(output, timed.stdout)?;
        let kibibytes: f64 = printed.trim().parse()?;
        Ok(kibibytes * 1024.0)
    }
}

/// The two take turns, so that a busy spell slows both alike. Returns the
/// round with the median ratio.
pub(super) fn race(ours: &Job, baseline: &Job, rounds: usize) -> Result<Figures> {
    let mut times = Vec::new();
    for _ in 0..rounds {
        times.push(Figures {
            ours: ours.milliseconds()?,
            baseline: baseline.milliseconds()?,
            unit: "ms",
        });
    }
    times.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    Ok(times[rounds / 2])
}

/// What our figure must be, beside the baseline's.
pub(super) enum Target {
    AtMost(f64),
    TimesAsFast(f64),
}

#[derive(Clone, Copy)]
pub(super) struct Figures {
    pub(super) ours: f64,
    pub(super) baseline: f64,
    pub(super) unit: &'static str,
}

impl Figures {
    fn ratio(&self) -> f64 {
        self.ours / self.baseline
    }

    /// Prints a row of the table.
    pub(super) fn show(&self, work: &str, target: Target) -> Result<()> {
        let ours = self.with_unit(self.ours);
        let baseline = self.with_unit(self.baseline);
        let ratio = self.ratio();
        let limit = match target {
            Target::AtMost(limit) => limit,
            Target::TimesAsFast(times) => 1.0 / times,
        };
        let verdict = if ratio <= limit { "met" } else { "MISSED" };
        let rounded_limit = (limit * 1000.0).round() / 1000.0;
        say(format!(
            "| {work} | {ours} | {baseline} | {ratio:.3} | at most {rounded_limit}: {verdict} |"
        ))
    }

    fn with_unit(&self, figure: f64) -> String {
        let decimals = if figure < 10.0 { 2 } else { 0 };
        format!("{figure:.decimals$} {}", self.unit)
    }
}
