//! Running a solution, to gather facts.

mod clock;
pub(super) mod confinement;
mod executable;
mod interruption;
mod limits;
mod obstacle;
mod panic;
mod prepare;
pub(super) mod record;
mod room;
mod solution;
mod space;
mod watcher;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use testkit::{Checker, root};

pub(super) use self::interruption::Interruption;
pub(super) use self::limits::{COMPILER_LIMITS, FILE_LIMIT_IN_MIB};
pub(super) use self::obstacle::Obstacle;
pub(super) use self::prepare::{OLDEST_PYTHON, Preparation};
use self::room::Room;
pub(super) use self::solution::Solution;
use self::solution::{Program, folder_of};
pub(super) use self::watcher::OUTPUT_LIMIT_IN_MIB;
use self::watcher::Watcher;
use super::case::{Case, without_prompts};
use super::facts::{Check, Ending, Facts};
use crate::python::Python;

const EXIT_CODE_OF_A_PANIC: i32 = 101;

/// Whether our driver forgives a Python file what a judge would not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Help {
    Given,
    Withheld,
}

/// What we use of the user's machine.
pub(super) struct Machine {
    pub(super) python: Python,
    /// The compiler, or a launcher such as rustup's.
    pub(super) rustc: PathBuf,
    pub(super) tmpdir: PathBuf,
    /// Makes one in a folder, to see how much fits there. A test puts a small disk here.
    pub(super) temporary_file: fn(&Path) -> io::Result<Box<dyn Write>>,
}

impl Machine {
    /// A relative `TMPDIR` starts in the `folder` where the user has typed the command.
    pub(super) fn new(python: Python, folder: &Path) -> Machine {
        Machine {
            python,
            rustc: "rustc".into(),
            tmpdir: folder.join(env::temp_dir()),
            temporary_file: |folder| Ok(Box::new(tempfile::tempfile_in(folder)?)),
        }
    }
}

pub(super) struct Runner {
    machine: Machine,
    checker: Option<Checker>,
    watcher: Watcher,
}

impl Runner {
    pub(super) fn new(machine: Machine, checker: Option<Checker>) -> Result<Runner> {
        Ok(Runner {
            machine,
            checker,
            watcher: Watcher::new()?,
        })
    }

    /// Fails with an [`Interruption`], as after Ctrl-C.
    pub(super) fn stop_if_asked(&self) -> Result<()> {
        self.watcher.stop_if_asked()
    }

    pub(super) fn run(&self, solution: &Solution, case: &Case, help: Help) -> Result<Facts> {
        // The room is gone after this, so what the solution wrote leaves the checker its space.
        let mut facts = self.run_in_a_room(solution, case, help)?;
        if let Some(checker) = &self.checker {
            facts.check = match checker.objection(case.input.as_bytes(), &facts.answer())? {
                Some(objection) => Check::Failed(objection),
                None => Check::Passed,
            };
        }
        Ok(facts)
    }

    fn run_in_a_room(&self, solution: &Solution, case: &Case, help: Help) -> Result<Facts> {
        let program = &solution.program;
        let room = Room::new(&self.machine.tmpdir, &case.input)?;
        let command = self.set_up(solution, case, help, &room)?;
        let run = self.watcher.run(command, program.limits(), &room)?;

        let mut messages = program.without_our_folders(&run.messages, &room);
        let panic = match run.ending {
            Ending::Exit(EXIT_CODE_OF_A_PANIC) => panic::take(&mut messages, program.rust_source()),
            _ => None,
        };
        let recorded = fs::read(&room.record)?;
        Ok(Facts {
            kind: program.kind(),
            ending: run.ending,
            output: String::from_utf8_lossy(&run.output).into_owned(),
            messages,
            has_read_input: run.has_read_input,
            record: record::read(&String::from_utf8_lossy(&recorded), &run.output)?,
            panic,
            check: Check::None,
        })
    }

    /// Puts `solution` in `room`, and returns the command that starts it. As on a
    /// judge, a `.py` or `.rs` file is alone in a new folder.
    fn set_up(&self, solution: &Solution, case: &Case, help: Help, room: &Room) -> Result<Command> {
        match &solution.program {
            Program::Python { name, home } => {
                room.write_in_its_folder(name, solution.facts.source())?;
                let python = &self.machine.python;
                let mut driver = Command::new(&python.path);
                driver.current_dir(&room.folder).args(["-EB", "-Xutf8"]);
                driver.arg(root().join("crates/xtask/src/judge/run/driver.py"));
                driver.arg(&room.record).arg(&python.library).arg(name);
                if help == Help::Given {
                    driver.arg(home);
                    ask_for_calls(&mut driver, case, room)?;
                }
                Ok(driver)
            }
            Program::Rust { executable, .. } => {
                let mut command = Command::new(executable.for_a_run_in(room)?);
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
