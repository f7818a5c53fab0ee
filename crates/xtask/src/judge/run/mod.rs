//! Running a solution, to gather facts.

mod clock;
mod limits;
mod panic;
pub(super) mod record;
mod solution;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use testkit::{Checker, root, scratch};

pub(super) use self::limits::OUTPUT_LIMIT_IN_MIB;
use self::limits::Watcher;
use self::solution::Program;
pub(super) use self::solution::{OLDEST_PYTHON, Obstacle, Preparation, Solution};
use super::case::{Case, without_prompts};
use super::facts::{Check, Ending, Facts};
use crate::tools::Python;

const EXIT_CODE_OF_A_PANIC: i32 = 101;

/// Whether our driver forgives a Python file what a judge would not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Help {
    Given,
    Withheld,
}

pub(super) struct Runner {
    python: Python,
    checker: Option<Checker>,
    watcher: Watcher,
}

impl Runner {
    pub(super) fn new(python: Python, checker: Option<Checker>) -> Result<Runner> {
        Ok(Runner {
            python,
            checker,
            watcher: Watcher::new()?,
        })
    }

    /// Fails after Ctrl-C, or when the terminal has been closed.
    pub(super) fn stop_if_asked(&self) -> Result<()> {
        self.watcher.stop_if_asked()
    }

    pub(super) fn prepare(&self, file: &Path) -> Result<Preparation> {
        Solution::prepare(file, &self.python)
    }

    pub(super) fn run(&self, solution: &Solution, case: &Case, help: Help) -> Result<Facts> {
        let folder = scratch()?;
        let record_file = write(folder.path(), "record", "")?;
        let mut command = match &solution.program {
            Program::Python { name, home } => {
                let mut driver = Command::new(&self.python.path);
                driver.args(["-EBS", "-Xutf8"]);
                driver.arg(root().join("crates/xtask/src/judge/run/driver.py"));
                driver.arg(&record_file).arg(name);
                if help == Help::Given {
                    driver.arg(home);
                    ask_for_calls(&mut driver, case, folder.path())?;
                }
                driver
            }
            Program::Rust { executable, .. } | Program::Other(executable) => {
                Command::new(executable)
            }
        };
        command.current_dir(solution.working_folder());
        command.env_remove("RUST_BACKTRACE");

        let input = write(folder.path(), "input", &case.input)?;
        let stack = solution.program.stack_in_mib();
        let run = self.watcher.run(command, stack, &input, folder.path())?;
        let mut messages = solution.without_our_folder(&run.messages);
        let panic = match run.ending {
            Ending::Exit(EXIT_CODE_OF_A_PANIC) => {
                panic::take(&mut messages, solution.program.rust_source())
            }
            _ => None,
        };
        let mut facts = Facts {
            ending: run.ending,
            output: solution.without_our_folder(&run.output),
            messages,
            has_read_input: run.has_read_input,
            record: record::read(&fs::read_to_string(record_file)?, &run.output)?,
            panic,
            check: Check::None,
        };
        if let Some(checker) = &self.checker {
            facts.check = match checker.objection(case.input.as_bytes(), &facts.answer())? {
                Some(objection) => Check::Failed(objection),
                None => Check::Passed,
            };
        }
        Ok(facts)
    }
}

/// If `case` is a transcript, has the `driver` make its calls.
fn ask_for_calls(driver: &mut Command, case: &Case, folder: &Path) -> Result<()> {
    if let Some(transcript) = &case.transcript {
        let lists = write(folder, "lists", &without_prompts(&transcript.lists()))?;
        let calls = write(folder, "calls", &without_prompts(&transcript.calls()))?;
        driver.arg(transcript.function.name).arg(lists).arg(calls);
    }
    Ok(())
}

fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.join(name);
    fs::write(&path, text)?;
    Ok(path)
}
