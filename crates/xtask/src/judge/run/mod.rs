//! Running a solution, to gather facts.

mod clock;
mod confinement;
mod limits;
mod panic;
mod prepare;
pub(super) mod record;
mod room;
mod solution;
mod watcher;

use std::fs;
use std::process::Command;

use anyhow::Result;
use testkit::{Checker, root};

pub(super) use self::confinement::is_available as can_confine;
pub(super) use self::limits::COMPILER_LIMITS;
pub(super) use self::prepare::{OLDEST_PYTHON, Obstacle, Preparation};
use self::room::Room;
pub(super) use self::solution::Solution;
use self::solution::{Program, folder_of};
pub(super) use self::watcher::OUTPUT_LIMIT_IN_MIB;
use self::watcher::Watcher;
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

    pub(super) fn run(&self, solution: &Solution, case: &Case, help: Help) -> Result<Facts> {
        let program = &solution.program;
        let room = match program {
            Program::Python { .. } => Room::for_python(&case.input)?,
            Program::Rust { .. } | Program::Other(_) => Room::for_programs(&case.input)?,
        };
        let command = self.set_up(solution, case, help, &room)?;
        let run = self.watcher.run(command, program.limits(), &room)?;

        let mut messages = program.without_our_folders(&run.messages, &room);
        let panic = match run.ending {
            Ending::Exit(EXIT_CODE_OF_A_PANIC) => panic::take(&mut messages, program.rust_source()),
            _ => None,
        };
        let mut facts = Facts {
            ending: run.ending,
            output: program.without_our_folders(&String::from_utf8_lossy(&run.output), &room),
            messages,
            has_read_input: run.has_read_input,
            record: record::read(&fs::read_to_string(&room.record)?, &run.output)?,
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

    /// Puts `solution` in `room`, and returns the command that starts it. As on a
    /// judge, a `.py` or `.rs` file is alone in a new folder.
    fn set_up(&self, solution: &Solution, case: &Case, help: Help, room: &Room) -> Result<Command> {
        match &solution.program {
            Program::Python { name, home } => {
                fs::write(room.folder.join(name), solution.facts.source())?;
                let mut driver = Command::new(&self.python.path);
                driver.current_dir(&room.folder).args(["-EB", "-Xutf8"]);
                driver.arg(root().join("crates/xtask/src/judge/run/driver.py"));
                driver.arg(&room.record).arg(&self.python.library).arg(name);
                if help == Help::Given {
                    driver.arg(home);
                    ask_for_calls(&mut driver, case, room)?;
                }
                Ok(driver)
            }
            Program::Rust { executable, .. } => {
                let copy = room.folder.join("executable");
                fs::copy(executable, &copy)?;
                let mut command = Command::new(copy);
                command.current_dir(&room.folder);
                Ok(command)
            }
            Program::Other(file) => {
                let mut command = Command::new(file);
                // A script finds what lies beside it, such as Java's classes.
                command.current_dir(folder_of(file));
                Ok(command)
            }
        }
    }
}

/// If `case` is a transcript, has the `driver` make its calls.
fn ask_for_calls(driver: &mut Command, case: &Case, room: &Room) -> Result<()> {
    if let Some(transcript) = &case.transcript {
        let lists = room.write("lists", &without_prompts(&transcript.lists()))?;
        let calls = room.write("calls", &without_prompts(&transcript.calls()))?;
        driver.arg(transcript.function.name).arg(lists).arg(calls);
    }
    Ok(())
}
