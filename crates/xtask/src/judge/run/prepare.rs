//! From a solution's file to a program that can be started.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use testkit::{Compilation, Compiler, root, shell};
use xshell::cmd;

use super::executable::{self, Executable};
use super::limits::COMPILER_LIMITS;
use super::room::Room;
use super::solution::{PYTHON_LIMITS, Program, Solution, folder_of};
use super::{Obstacle, Runner};
use crate::judge::facts::{Ending, File, Refusal};

/// The minor version of the oldest Python 3 that runs `driver.py`.
pub(crate) const OLDEST_PYTHON: u32 = 8;

pub(crate) enum Preparation {
    Ready(Box<Solution>),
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
            _ => Ok(ready(File::Executable, Program::Other(file.to_owned()))),
        }
    }

    fn prepare_python(&self, file: &Path) -> Result<Preparation> {
        let python = &self.machine.python;
        let minor_version = python.minor_version;
        ensure!(
            minor_version >= OLDEST_PYTHON,
            Obstacle::OldPython { minor_version }
        );
        let name = file.file_name().unwrap_or_default().to_owned();
        let source = fs::read(file)?;
        if let Compilation::Refused(errors) = self.dry_run(&name, &source)? {
            let empty_program = self.dry_run("empty.py".as_ref(), b"")?;
            return refuse(format!("Python {}", python.version), errors, empty_program);
        }
        let home = folder_of(file).to_owned();
        Ok(ready(File::Source(source), Program::Python { name, home }))
    }

    /// Has Python read a file as on a judge, and stop before it runs any of it.
    fn dry_run(&self, name: &OsStr, source: &[u8]) -> Result<Compilation> {
        let room = Room::new(&self.machine.tmpdir, "")?;
        let copy = room.write_in_its_folder(name, source)?;

        let mut command = Command::new(&self.machine.python.path);
        command.arg("-B").arg(copy);
        // As `-E` would, but we need one of these variables.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("PYTHON") {
                command.env_remove(name);
            }
        }
        command.current_dir(root().join("crates/xtask/src/judge/run/dry_run"));
        command.env("PYTHONPATH", ".");

        let run = self.watcher.run(command, PYTHON_LIMITS, &room)?;
        Ok(match run.ending {
            // Python may import the file by itself, as it does a `warnings.py`.
            // If that never ends, the file has started, and the cases tell the rest.
            Ending::Exit(0) | Ending::OverLimit(_) => Compilation::Done,
            Ending::Exit(_) | Ending::Signal(_) => {
                self.ensure_space_to_compile(&room)?;
                Compilation::Refused(room.without_its_folder(&run.messages))
            }
        })
    }

    fn prepare_rust(&self, file: &Path) -> Result<Preparation> {
        let text = fs::read(file)?;
        let build = Room::new(&self.machine.tmpdir, "")?;
        let copy = build.write_in_its_folder(file.file_name().unwrap_or_default(), &text)?;

        let rustc = behind_the_launcher(&self.machine.rustc)?;
        let compiler = Compiler {
            rustc: rustc.as_ref(),
            edition: "2021",
            flags: &["--allow=warnings"],
        };
        let compile = |source: &Path| self.compile(&compiler, source, &build);
        let (facts, source) = match compile(&copy)? {
            Compilation::Done => (File::Source(text), copy),
            Compilation::Refused(_) => match compile(file)? {
                Compilation::Done => (File::SourceWithModules(text), file.to_owned()),
                Compilation::Refused(errors) => {
                    let empty = build.write("empty.rs", "fn main() {}")?;
                    return refuse(compiler.name()?, errors, compile(&empty)?);
                }
            },
        };
        let program = Program::Rust {
            source,
            executable: Executable::made_in(&build)?,
            build,
        };
        Ok(ready(facts, program))
    }

    fn compile(&self, compiler: &Compiler, source: &Path, build: &Room) -> Result<Compilation> {
        let command = compiler.command(source, &build.folder.join(executable::NAME));
        let run = self.watcher.run(command, COMPILER_LIMITS, build)?;
        match run.ending {
            Ending::Exit(0) => Ok(Compilation::Done),
            Ending::Exit(_) | Ending::Signal(_) => {
                self.ensure_space_to_compile(build)?;
                Ok(Compilation::Refused(run.messages))
            }
            Ending::OverLimit(_) => bail!(Obstacle::EndlessCompilation),
        }
    }
}

fn ready(facts: File, program: Program) -> Preparation {
    Preparation::Ready(Box::new(Solution { facts, program }))
}

/// The `errors` are the student's only if the `compiler` takes an `empty_program`.
fn refuse(compiler: String, errors: String, empty_program: Compilation) -> Result<Preparation> {
    match empty_program {
        Compilation::Done => Ok(Preparation::Refused(Refusal { compiler, errors })),
        Compilation::Refused(errors) => {
            bail!(Obstacle::BrokenCompiler(Refusal { compiler, errors }))
        }
    }
}

/// The compiler itself. A launcher, such as rustup's snap, may need privileges that
/// confinement takes away. Nothing promises this path, so `rustc` stays if it is not there.
fn behind_the_launcher(rustc: &Path) -> Result<PathBuf> {
    let sh = shell();
    let sysroot = cmd!(sh, "{rustc} --print sysroot").read()?;
    let compiler = Path::new(&sysroot).join("bin/rustc");
    if compiler.is_file() {
        Ok(compiler)
    } else {
        Ok(rustc.to_owned())
    }
}
