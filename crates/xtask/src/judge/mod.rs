//! `just judge EXERCISE LANG FILE...`: somebody's own solutions.
//!
//! What a package accepts is accepted here. What is accepted here without a
//! note, a package accepts.

mod failure;
mod limits;
mod report;
mod solution;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use testkit::{Exercise, Lang, Pair};

use self::limits::Limits;
use self::report::Verdict;
use self::solution::Solution;
use crate::cases::cases;
use crate::tools::{count, progress, python, say};

struct Judge {
    cases: Vec<Pair>,
    python: PathBuf,
    limits: Limits,
}

/// The paths in `files` start in `folder`.
pub(crate) fn run(
    exercise: &Exercise,
    lang: Lang,
    folder: &Path,
    files: &[OsString],
) -> Result<ExitCode> {
    ensure!(!files.is_empty(), "expected a solution's file as well");
    progress("reading the fixtures");
    let python = python()?;
    let (cases, complaints) = cases(exercise, lang, &python)?;
    if let Some(first) = complaints.first() {
        let fixtures = count(complaints.len(), "fixture");
        say(format!("left out {fixtures}, such as {first}"));
    }
    let limits = Limits::set()?;
    let judge = Judge {
        cases,
        python,
        limits,
    };

    let mut exit = ExitCode::SUCCESS;
    for file in files {
        let verdict = judge.verdict(&folder.join(file));
        judge.limits.stop_if_asked()?;
        let verdict = verdict.unwrap_or_else(Verdict::NotJudged);
        if !matches!(verdict, Verdict::Accepted { .. }) {
            exit = ExitCode::FAILURE;
        }
        match files.len() {
            1 => say(verdict.in_full()),
            _ => say(verdict.in_one_line(&file.to_string_lossy())),
        }
    }
    Ok(exit)
}

impl Judge {
    fn verdict(&self, file: &Path) -> Result<Verdict> {
        let solution = match Solution::prepare(file, &self.python)? {
            Ok(solution) => solution,
            Err(errors) => return Ok(Verdict::not_compiled(&errors)),
        };
        let mut best = self.trial(&solution, true, usize::MAX)?;
        // If we forgave something, a judge may think otherwise: better or worse.
        if !best.forgiven.is_empty() && !best.is_out_of_time() {
            let strict = self.trial(&solution, false, best.failures.len())?;
            if strict.passed == self.cases.len() || strict.passed > best.passed {
                best = strict;
            }
        }
        Ok(Verdict::of(best, &solution, self.cases.len()))
    }
}
