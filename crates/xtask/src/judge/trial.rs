//! One solution on case after case.

use std::collections::BTreeSet;
use std::fs;
use std::iter::zip;
use std::path::Path;

use anyhow::Result;
use testkit::{Pair, Strictness, scratch, tidy};

use super::Judge;
use super::failure::Failure;
use super::limits::Ending;
use super::solution::Solution;
use crate::tools::progress;

const IMPORT: &str = "import only from Python's own library; a judge gets no other file";
const PROMPT: &str = "take the prompt out of input(); a judge counts it as output";

#[derive(Default)]
pub(super) struct Trial<'a> {
    pub(super) passed: usize,
    pub(super) failures: Vec<Failure<'a>>,
    /// What to change, for each thing that our driver forgave.
    pub(super) forgiven: BTreeSet<String>,
    /// Whether a right answer has its words on other lines, or other spaces.
    pub(super) has_other_layout: bool,
}

impl Trial<'_> {
    pub(super) fn is_out_of_time(&self) -> bool {
        let last = self.failures.last();
        last.is_some_and(|failure| failure.run.ending == Ending::OutOfTime)
    }
}

impl Judge {
    /// Stops after more than `tolerated` failures, or when a limit is passed.
    pub(super) fn trial(
        &self,
        solution: &Solution,
        forgives: bool,
        tolerated: usize,
    ) -> Result<Trial<'_>> {
        let (mut trial, all) = (Trial::default(), self.cases.len());
        for (number, case) in (1..).zip(&self.cases) {
            progress(&format!("running case {number} of {all}"));
            let (log, function) = (scratch()?, case.exercise.function(case.lang));
            let command = solution.command(forgives.then_some(log.path()), function);
            let mut run = self.limits.run(command, &case.input)?;
            run.messages = solution.without_our_folder(&run.messages);
            trial.forgiven.extend(forgiven(log.path(), case));
            let last_call = fs::read_to_string(log.path().join("call")).ok();
            let last_call = last_call.and_then(|number| number.parse().ok());

            let has_ended = run.has_ended();
            let fault = has_ended.then(|| case.fault(&run.output, Strictness::Judge));
            let fault = fault.transpose()?.flatten();
            if run.has_succeeded() && fault.is_none() && last_call.is_none() {
                let answer = tidy(&String::from_utf8_lossy(&run.output));
                trial.has_other_layout |= !case.exercise.has_checker() && answer != case.answer;
                trial.passed += 1;
                continue;
            }
            trial.failures.push(Failure {
                case,
                run,
                fault,
                last_call,
            });
            if !has_ended || trial.failures.len() > tolerated {
                break;
            }
        }
        Ok(trial)
    }
}

/// A note for each thing that our driver has written into `log`.
fn forgiven(log: &Path, case: &Pair) -> impl Iterator<Item = String> {
    let statement = case.exercise.statement(case.lang).display().to_string();
    let function = format!("for a judge, end the file with the lines in {statement}");
    let function = function + ", and take out any calls of your own";
    let notes = [function, IMPORT.into(), PROMPT.into()];
    let is_due = |(note, kind)| log.join(kind).exists().then_some(note);
    zip(notes, ["function", "import", "prompt"]).filter_map(is_due)
}
