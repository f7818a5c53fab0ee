//! Starting what rustc has made, also where `TMPDIR` is mounted `noexec`.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use rustix::fs::{Access, access};
use tempfile::TempDir;
use testkit::{scratch, shell};

use super::room::Room;

pub(super) const NAME: &str = "executable";

pub(super) enum Executable {
    /// Each run gets it in its room, so that it may write beside itself.
    InTmpdir(PathBuf),
    /// No program runs in `TMPDIR`, so this folder of Cargo's has a copy.
    Elsewhere(TempDir),
}

impl Executable {
    /// The one that rustc has left in the room of its `build`.
    pub(super) fn made_in(build: &Room) -> Result<Executable> {
        let original = build.folder.join(NAME);
        if access(&original, Access::EXEC_OK).is_ok() {
            return Ok(Executable::InTmpdir(original));
        }
        let folder = scratch()?;
        shell().copy_file(original, folder.path().join(NAME))?;
        Ok(Executable::Elsewhere(folder))
    }

    /// The file to start for a run in `room`.
    pub(super) fn for_a_run_in(&self, room: &Room) -> Result<PathBuf> {
        match self {
            Executable::InTmpdir(original) => {
                let link = room.folder.join(NAME);
                fs::hard_link(original, &link).map_err(|error| room.obstacle(error))?;
                Ok(link)
            }
            Executable::Elsewhere(folder) => Ok(folder.path().join(NAME)),
        }
    }
}
