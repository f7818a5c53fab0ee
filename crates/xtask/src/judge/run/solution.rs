//! From a solution's file to a program that can be started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use testkit::{Compilation, Compiler, MEMORY_LIMIT_IN_MIB, root, scratch};

use crate::judge::facts::{File, Refusal};
use crate::tools::Python;

/// The minor version of the oldest Python 3 that runs `driver.py`.
pub(crate) const OLDEST_PYTHON: u32 = 8;

/// Why a file cannot be judged.
#[derive(Debug)]
pub(crate) enum Obstacle {
    NoFile(PathBuf),
    Folder(PathBuf),
    OldPython { minor_version: u32 },
    CannotStart,
}

pub(crate) enum Preparation {
    Ready(Solution),
    Refused(Refusal),
}

pub(crate) struct Solution {
    pub(crate) facts: File,
    pub(super) program: Program,
    /// As on a judge, a source file is alone in its folder.
    folder: TempDir,
}

pub(super) enum Program {
    Python {
        /// The name of the file, and of our copy.
        name: OsString,
        /// The folder of the original.
        home: PathBuf,
    },
    Rust {
        /// The file that we compiled: our copy, unless it needs the files beside it.
        source: PathBuf,
        executable: PathBuf,
    },
    /// The solution's own file.
    Other(PathBuf),
}

impl Program {
    /// The stack with which it starts. A judge bounds the stack only by the memory,
    /// but under our limits the C library would give each thread that much too.
    pub(super) fn stack_in_mib(&self) -> u64 {
        match self {
            // The driver raises it, once the size for threads has been settled.
            Program::Python { .. } => 8,
            // Rust chooses the size for its threads by itself.
            Program::Rust { .. } => MEMORY_LIMIT_IN_MIB,
            // This leaves room for 20 threads, and for Node, which starts five.
            Program::Other(_) => 64,
        }
    }

    pub(super) fn rust_source(&self) -> Option<&Path> {
        match self {
            Program::Rust { source, .. } => Some(source),
            Program::Python { .. } | Program::Other(_) => None,
        }
    }
}

impl Solution {
    pub(super) fn prepare(file: &Path, python: &Python) -> Result<Preparation> {
        ensure!(!file.is_dir(), Obstacle::Folder(file.to_owned()));
        ensure!(file.is_file(), Obstacle::NoFile(file.to_owned()));
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("py") => Solution::python(file, python),
            Some("rs") => Solution::rust(file),
            _ => Ok(Preparation::Ready(Solution {
                facts: File::Executable,
                program: Program::Other(file.to_owned()),
                folder: scratch()?,
            })),
        }
    }

    fn python(file: &Path, python: &Python) -> Result<Preparation> {
        let minor_version = python.minor_version;
        ensure!(
            minor_version >= OLDEST_PYTHON,
            Obstacle::OldPython { minor_version }
        );
        let name = file.file_name().unwrap_or_default().to_owned();
        let source = fs::read(file)?;
        let folder = scratch()?;
        let copy = folder.path().join(&name);
        fs::write(&copy, &source)?;
        let solution = Solution {
            facts: File::Source(source),
            program: Program::Python {
                name,
                home: folder_of(file).to_owned(),
            },
            folder,
        };

        let started = dry_run(python, &copy)?;
        if started.status.success() {
            return Ok(Preparation::Ready(solution));
        }
        Ok(Preparation::Refused(Refusal {
            compiler: format!("Python {}", python.version),
            errors: solution.without_our_folder(&started.stderr),
        }))
    }

    fn rust(file: &Path) -> Result<Preparation> {
        let text = fs::read(file)?;
        let folder = scratch()?;
        let copy = folder.path().join(file.file_name().unwrap_or_default());
        fs::write(&copy, &text)?;

        let executable = folder.path().join("executable");
        let compiler = Compiler {
            rustc: "rustc".as_ref(),
            edition: "2021",
            flags: &["--allow=warnings"],
        };
        let (facts, source) = match compiler.compile(&copy, &executable)? {
            Compilation::Done => (File::Source(text), copy),
            Compilation::Refused(_) => match compiler.compile(file, &executable)? {
                Compilation::Done => (File::SourceWithModules(text), file.to_owned()),
                Compilation::Refused(errors) => {
                    let compiler = compiler.name()?;
                    return Ok(Preparation::Refused(Refusal { compiler, errors }));
                }
            },
        };
        Ok(Preparation::Ready(Solution {
            facts,
            program: Program::Rust { source, executable },
            folder,
        }))
    }

    pub(super) fn working_folder(&self) -> &Path {
        match &self.program {
            Program::Python { .. } | Program::Rust { .. } => self.folder.path(),
            // A script finds what lies beside it, such as Java's classes.
            Program::Other(file) => folder_of(file),
        }
    }

    /// What it has `written`, with the file's name in place of the path of our copy.
    pub(super) fn without_our_folder(&self, written: &[u8]) -> String {
        let ours = format!("{}/", self.folder.path().display());
        String::from_utf8_lossy(written).replace(&ours, "")
    }
}

/// Has Python read `file` as on a judge, and stop before it runs any of it.
fn dry_run(python: &Python, file: &Path) -> Result<Output> {
    let mut command = Command::new(&python.path);
    command.arg("-B").arg(file);
    // As `-E` would, but we need one of these variables.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("PYTHON") {
            command.env_remove(name);
        }
    }
    command.current_dir(root().join("crates/xtask/src/judge/run/dry_run"));
    Ok(command.env("PYTHONPATH", ".").output()?)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
