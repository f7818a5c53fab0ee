//! From a solution's file to a program that can be started.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use testkit::{Compilation, Compiler, root};

use super::Runner;
use super::limits::COMPILER_LIMITS;
use super::room::Room;
use super::solution::{PYTHON_LIMITS, Program, Solution, folder_of};
use crate::judge::facts::{Ending, File, Refusal};

/// The minor version of the oldest Python 3 that runs `driver.py`.
pub(crate) const OLDEST_PYTHON: u32 = 8;

/// Why a file cannot be judged.
#[derive(Debug)]
pub(crate) enum Obstacle {
    NoFile(PathBuf),
    Folder(PathBuf),
    OldPython { minor_version: u32 },
    EndlessCompilation,
    CannotStart,
}

pub(crate) enum Preparation {
    Ready(Solution),
    Refused(Refusal),
}

impl Runner {
    pub(crate) fn prepare(&self, file: &Path) -> Result<Preparation> {
        ensure!(!file.is_dir(), Obstacle::Folder(file.to_owned()));
        ensure!(file.is_file(), Obstacle::NoFile(file.to_owned()));
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("py") => self.prepare_python(file),
            Some("rs") => self.prepare_rust(file),
            _ => Ok(Preparation::Ready(Solution {
                facts: File::Executable,
                program: Program::Other(file.to_owned()),
            })),
        }
    }

    fn prepare_python(&self, file: &Path) -> Result<Preparation> {
        let minor_version = self.python.minor_version;
        ensure!(
            minor_version >= OLDEST_PYTHON,
            Obstacle::OldPython { minor_version }
        );
        let name = file.file_name().unwrap_or_default().to_owned();
        let source = fs::read(file)?;
        let room = Room::for_python("")?;
        let copy = room.folder.join(&name);
        fs::write(&copy, &source)?;

        let dry_run = self
            .watcher
            .run(self.dry_run(&copy), PYTHON_LIMITS, &room)?;
        Ok(match dry_run.ending {
            // Python may import the file by itself, as it does a `warnings.py`.
            // If that never ends, the file has started, and the cases tell the rest.
            Ending::Exit(0) | Ending::OverLimit(_) => Preparation::Ready(Solution {
                facts: File::Source(source),
                program: Program::Python {
                    name,
                    home: folder_of(file).to_owned(),
                },
            }),
            Ending::Exit(_) | Ending::Signal(_) => Preparation::Refused(Refusal {
                compiler: format!("Python {}", self.python.version),
                errors: room.without_its_folder(&dry_run.messages),
            }),
        })
    }

    /// Has Python read `file` as on a judge, and stop before it runs any of it.
    fn dry_run(&self, file: &Path) -> Command {
        let mut command = Command::new(&self.python.path);
        command.arg("-B").arg(file);
        // As `-E` would, but we need one of these variables.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("PYTHON") {
                command.env_remove(name);
            }
        }
        command.current_dir(root().join("crates/xtask/src/judge/run/dry_run"));
        command.env("PYTHONPATH", ".");
        command
    }

    fn prepare_rust(&self, file: &Path) -> Result<Preparation> {
        let text = fs::read(file)?;
        let build = Room::for_programs("")?;
        let copy = build.folder.join(file.file_name().unwrap_or_default());
        fs::write(&copy, &text)?;

        let executable = build.folder.join("executable");
        let compiler = Compiler {
            rustc: "rustc".as_ref(),
            edition: "2021",
            flags: &["--allow=warnings"],
        };
        let compile = |source| self.compile(compiler.command(source, &executable), &build);
        let (facts, source) = match compile(&copy)? {
            Compilation::Done => (File::Source(text), copy),
            Compilation::Refused(_) => match compile(file)? {
                Compilation::Done => (File::SourceWithModules(text), file.to_owned()),
                Compilation::Refused(errors) => {
                    let compiler = compiler.name()?;
                    return Ok(Preparation::Refused(Refusal { compiler, errors }));
                }
            },
        };
        let program = Program::Rust {
            source,
            executable,
            build,
        };
        Ok(Preparation::Ready(Solution { facts, program }))
    }

    fn compile(&self, compiler: Command, build: &Room) -> Result<Compilation> {
        let run = self.watcher.run(compiler, COMPILER_LIMITS, build)?;
        match run.ending {
            Ending::Exit(0) => Ok(Compilation::Done),
            Ending::Exit(_) | Ending::Signal(_) => Ok(Compilation::Refused(run.messages)),
            Ending::OverLimit(_) => bail!(Obstacle::EndlessCompilation),
        }
    }
}
