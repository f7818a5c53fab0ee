//! Why a file is not judged.

use std::error::Error;
use std::fmt::{self, Display};
use std::path::Path;

use super::layout::first_lines;
use crate::judge::facts::Refusal;
use crate::judge::run::{COMPILER_LIMITS, FILE_LIMIT_IN_MIB, OLDEST_PYTHON, Obstacle};

impl Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Obstacle::NoFile(path) => write!(f, "there is no file {path:?}"),
            Obstacle::Folder(path) => {
                write!(f, "{path:?} is a folder; give its files, as in FOLDER/*.py")
            }
            Obstacle::OldPython { minor_version } => write!(
                f,
                "we need Python 3.{OLDEST_PYTHON} or newer, and python3 is 3.{minor_version}"
            ),
            Obstacle::EndlessCompilation => write!(
                f,
                "rustc needs over {} seconds for it, or a file of over {FILE_LIMIT_IN_MIB} MiB",
                COMPILER_LIMITS.seconds
            ),
            Obstacle::BrokenCompiler(Refusal { compiler, errors }) => write!(
                f,
                "on this machine, even an empty program does not compile with {compiler}:\n{}",
                first_lines(errors).trim_end()
            ),
            Obstacle::CannotStart(program, error) => write!(
                f,
                "we take a .py or .rs file, a compiled program or an executable script; see \
                 \"C, Java and Cargo\" in README.md. We cannot start {program:?}: {error}"
            ),
            Obstacle::FullTmpdir(path) => write!(
                f,
                "there is too little free space in TMPDIR, which is {path:?}. \
                 Delete some files from its disk, or set TMPDIR to a folder on another disk"
            ),
            Obstacle::QuotaInTmpdir(path) => write!(
                f,
                "your quota leaves too little space in TMPDIR, which is {path:?}. \
                 Delete files of yours from its disk, or set TMPDIR to a folder on another disk"
            ),
            Obstacle::UnfitTmpdir(path, error) => {
                let advice = if path == Path::new("/tmp") {
                    "Set TMPDIR to another folder on a Linux disk"
                } else {
                    "Set TMPDIR to a folder on a Linux disk, such as /tmp"
                };
                write!(
                    f,
                    "a solution cannot write in TMPDIR, which is {path:?}: {error}. {advice}"
                )
            }
        }
    }
}

impl Error for Obstacle {}
