//! `just judge EXERCISE LANG FILE...`: somebody's own solutions.
//!
//! What a package accepts is accepted here. What is accepted here without a
//! note, a package accepts. The work has three steps:
//!
//! 1. [`run`] starts a solution on a [`case`], and gathers [`facts`].
//! 2. [`decide`] turns facts into an outcome, and outcomes into a verdict.
//! 3. [`describe`] puts a verdict into words.
//!
//! Only the first step, and the reading of the cases, touch a process or a file.

mod case;
mod decide;
mod describe;
mod facts;
mod run;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use testkit::{Exercise, Lang};

use self::case::Case;
use self::decide::{Trial, Verdict};
use self::run::confinement::Mechanisms;
use self::run::{Help, Interruption, Machine, Preparation, Runner, Solution};
use crate::cases::Fixtures;
use crate::output::{progress, remark, say};
use crate::python::python;

/// The paths in `files` start in `folder`.
pub(crate) fn run(
    exercise: &Exercise,
    lang: Lang,
    folder: &Path,
    files: &[OsString],
) -> Result<ExitCode> {
    let machine = Machine::new(python()?, folder);
    if let Some(line) = describe::not_stopped(&Mechanisms::try_in(&machine.tmpdir)?.gaps()) {
        remark(line);
    }
    progress("reading the fixtures");
    let fixtures = Fixtures::read(exercise, lang, &exercise.binary()?, &machine.python.path)?;
    if let Some(line) = describe::left_out(&fixtures.complaints) {
        say(line)?;
    }
    let cases = fixtures.cases.iter().map(Case::read);
    let judge = Judge {
        cases: cases.collect::<Result<_>>()?,
        runner: Runner::new(machine, exercise.checker(lang)?)?,
    };
    judge.judge_all(folder, files, say).or_else(|error| {
        let interruption: Interruption = error.downcast()?;
        remark(format!("error: {interruption}"));
        Ok(interruption.exit_code())
    })
}

struct Judge {
    cases: Vec<Case>,
    runner: Runner,
}

impl Judge {
    /// Has `show` print the report on one file, or a line for each of several.
    fn judge_all(
        &self,
        folder: &Path,
        files: &[OsString],
        mut show: impl FnMut(String) -> Result<()>,
    ) -> Result<ExitCode> {
        let mut exit = ExitCode::SUCCESS;
        for file in files {
            let verdict = self.judge(&folder.join(file));
            self.runner.stop_if_asked()?;
            let verdict = verdict.unwrap_or_else(Verdict::NotJudged);
            if !verdict.is_accepted() {
                exit = ExitCode::FAILURE;
            }
            match files {
                [_] => show(describe::in_full(&verdict))?,
                _ => show(describe::in_one_line(&file.to_string_lossy(), &verdict))?,
            }
        }
        Ok(exit)
    }

    fn judge(&self, file: &Path) -> Result<Verdict> {
        let solution = match self.runner.prepare(file)? {
            Preparation::Ready(solution) => solution,
            Preparation::Refused(refusal) => {
                return Ok(Verdict::not_compiled(refusal, self.cases.len()));
            }
        };
        let with_help = self.trial(&solution, Help::Given, Trial::of(self.cases.len()))?;
        let without_help = match with_help.second_trial() {
            Some(second) => Some(self.trial(&solution, Help::Withheld, second)?),
            None => None,
        };
        let verdict = decide::verdict(&solution.facts, &with_help, without_help.as_ref());
        Ok(verdict)
    }

    /// Adds case after case to `trial`, until it is over.
    fn trial(&self, solution: &Solution, help: Help, mut trial: Trial) -> Result<Trial> {
        for (number, case) in (1..).zip(&self.cases) {
            progress(&format!("running case {number} of {}", self.cases.len()));
            trial.add(case, self.runner.run(solution, case, help)?);
            if trial.has_just_failed() {
                self.runner.ensure_space_to_answer(solution, case)?;
            }
            if trial.is_over() {
                break;
            }
        }
        Ok(trial)
    }
}

#[cfg(test)]
mod tests;
