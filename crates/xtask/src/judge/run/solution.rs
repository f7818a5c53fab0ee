//! From a solution's file to a program that can be started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use testkit::{Compilation, Compiler, MEMORY_LIMIT_IN_MIB, root};

use super::Runner;
use super::limits::Limits;
use super::room::Room;
use crate::judge::facts::{Ending, File, Refusal};

/// The minor version of the oldest Python 3 that runs `driver.py`.
pub(crate) const OLDEST_PYTHON: u32 = 8;

/// The driver raises the stack, once the size for threads has been settled.
const PYTHON_LIMITS: Limits = Limits::of_a_case(8);

/// Far more than an honest file needs, but a file can have rustc work without end.
pub(crate) const COMPILER_LIMITS: Limits = Limits {
    seconds: 60,
    memory_in_mib: 4096,
    stack_in_mib: 8,
};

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

pub(crate) struct Solution {
    pub(crate) facts: File,
    pub(super) program: Program,
}

pub(super) enum Program {
    Python {
        /// The name of the file, and of each run's copy.
        name: OsString,
        /// The folder of the original.
        home: PathBuf,
    },
    Rust {
        /// The file that we compiled: our copy, unless it needs the files beside it.
        source: PathBuf,
        executable: PathBuf,
        /// It has our copy and the executable.
        build: Room,
    },
    /// The solution's own file.
    Other(PathBuf),
}

impl Program {
    /// A judge bounds the stack only by the memory, but under our limits the
    /// C library would give each thread that much too.
    pub(super) fn limits(&self) -> Limits {
        match self {
            Program::Python { .. } => PYTHON_LIMITS,
            // Rust chooses the size for its threads by itself.
            Program::Rust { .. } => Limits::of_a_case(MEMORY_LIMIT_IN_MIB),
            // This leaves room for 20 threads, and for Node, which starts five.
            Program::Other(_) => Limits::of_a_case(64),
        }
    }

    pub(super) fn rust_source(&self) -> Option<&Path> {
        match self {
            Program::Rust { source, .. } => Some(source),
            Program::Python { .. } | Program::Other(_) => None,
        }
    }

    /// What it has `written` in `room`, with a file's name in place of the path of our copy.
    pub(super) fn without_our_folders(&self, written: &str, room: &Room) -> String {
        let text = room.without_its_folder(written);
        match self {
            Program::Rust { build, .. } => build.without_its_folder(&text),
            Program::Python { .. } | Program::Other(_) => text,
        }
    }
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

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
