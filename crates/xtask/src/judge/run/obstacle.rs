//! Why a file cannot be judged.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::judge::facts::Refusal;

#[derive(Debug)]
pub(crate) enum Obstacle {
    NoFile(PathBuf),
    Folder(PathBuf),
    OldPython {
        minor_version: u32,
    },
    EndlessCompilation,
    /// It has refused the file, but it refuses an empty program too.
    BrokenCompiler(Refusal),
    CannotStart(PathBuf, io::Error),
    FullTmpdir(PathBuf),
    /// Its disk may have space, but not for this user.
    QuotaInTmpdir(PathBuf),
    UnfitTmpdir(PathBuf, io::Error),
}

impl Obstacle {
    /// A write in `tmpdir` has failed with this `error`.
    pub(crate) fn in_tmpdir(tmpdir: &Path, error: io::Error) -> Obstacle {
        let path = tmpdir.to_owned();
        match error.kind() {
            ErrorKind::StorageFull => Obstacle::FullTmpdir(path),
            ErrorKind::QuotaExceeded => Obstacle::QuotaInTmpdir(path),
            _ => Obstacle::UnfitTmpdir(path, error),
        }
    }
}
