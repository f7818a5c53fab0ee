//! The files of one run. They are new for each, and go when it is over.
//!
//! Every room is in the user's `TMPDIR`. Cargo's folder will not do: under WSL it is
//! often on 9p, where a path gets a new inode at each look-up, so that Landlock's rules
//! stop matching. Holding the paths open mends that, but then 9p loses output.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use super::Obstacle;

pub(super) struct Room {
    /// The folder in which the program may write. It gets this as its own `TMPDIR`.
    pub(super) folder: PathBuf,
    pub(super) input: PathBuf,
    pub(super) output: PathBuf,
    /// Its standard error.
    pub(super) messages: PathBuf,
    /// What `driver.py` writes down.
    pub(super) record: PathBuf,
    /// It has all of the above. The program cannot put anything else in their place.
    parent: TempDir,
}

impl Room {
    pub(super) fn new(tmpdir: &Path, input: &str) -> Result<Room> {
        let unfit = |error| Obstacle::UnfitTmpdir(tmpdir.to_owned(), error);
        // Programs show a path without its links, and we must know it when we see it.
        let real_tmpdir = tmpdir.canonicalize().map_err(unfit)?;
        let parent = tempfile::tempdir_in(real_tmpdir).map_err(unfit)?;
        let path = parent.path();
        let room = Room {
            folder: path.join("own"),
            input: path.join("input"),
            output: path.join("output"),
            messages: path.join("messages"),
            record: path.join("record"),
            parent,
        };
        fs::create_dir(&room.folder)?;
        fs::write(&room.input, input)?;
        fs::write(&room.record, "")?;
        Ok(room)
    }

    /// All that the program may write. It opens its output anew for `/dev/stdout`.
    pub(super) fn writable(&self) -> [PathBuf; 4] {
        [&self.folder, &self.output, &self.messages, &self.record].map(PathBuf::clone)
    }

    /// Adds a file that the program may only read.
    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.parent.path().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    /// `text`, with only the name of each file that is in the room's folder.
    pub(super) fn without_its_folder(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.folder.display()), "")
    }
}
