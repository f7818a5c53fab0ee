//! The files of one run. They are new for each, and go when it is over.
//!
//! Every room is in the user's `TMPDIR`. Cargo's folder will not do: under WSL it is
//! often on 9p, where a path gets a new inode at each look-up, so that Landlock's rules
//! stop matching. Holding the paths open mends that, but then 9p loses output.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    /// As the user has named it.
    tmpdir: PathBuf,
}

impl Room {
    pub(super) fn new(tmpdir: &Path, input: &str) -> Result<Room> {
        let obstacle = |error| Obstacle::in_tmpdir(tmpdir, error);
        // Programs show a path without its links, and we must know it when we see it.
        let real_tmpdir = tmpdir.canonicalize().map_err(obstacle)?;
        let parent = tempfile::tempdir_in(real_tmpdir).map_err(obstacle)?;
        let path = parent.path();
        let room = Room {
            folder: path.join("own"),
            input: path.join("input"),
            output: path.join("output"),
            messages: path.join("messages"),
            record: path.join("record"),
            parent,
            tmpdir: tmpdir.to_owned(),
        };
        fs::create_dir(&room.folder).map_err(obstacle)?;
        fs::write(&room.input, input).map_err(obstacle)?;
        for file in [&room.output, &room.messages, &room.record] {
            fs::write(file, "").map_err(obstacle)?;
        }
        Ok(room)
    }

    /// All that the program may write. It opens its output anew for `/dev/stdout`.
    pub(super) fn writable(&self) -> [PathBuf; 4] {
        [&self.folder, &self.output, &self.messages, &self.record].map(PathBuf::clone)
    }

    /// Adds a file that the program may only read.
    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.parent.path().join(name);
        fs::write(&path, text).map_err(|error| self.obstacle(error))?;
        Ok(path)
    }

    /// Adds a file to the program's own folder.
    pub(super) fn write_in_its_folder(&self, name: &OsStr, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, bytes).map_err(|error| self.obstacle(error))?;
        Ok(path)
    }

    /// What it means that a write of ours in this room has failed.
    pub(super) fn obstacle(&self, error: io::Error) -> Obstacle {
        Obstacle::in_tmpdir(&self.tmpdir, error)
    }

    /// `text`, with only the name of each file that is in the room's folder.
    pub(super) fn without_its_folder(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.folder.display()), "")
    }
}

impl Drop for Room {
    /// Landlock holds on to these files for a moment after they are removed. If they kept
    /// their space, a loop that prints would leave the next run a full disk.
    fn drop(&mut self) {
        for file in [&self.output, &self.messages, &self.record] {
            let _ = fs::write(file, "");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::fs::File;

    use super::*;

    #[test]
    fn a_file_that_is_still_held_gives_up_its_space() {
        let room = Room::new(&env::temp_dir(), "").unwrap();
        let held = [&room.output, &room.messages, &room.record].map(|file| {
            fs::write(file, "much").unwrap();
            File::open(file).unwrap()
        });
        drop(room);
        assert_eq!(held.map(|file| file.metadata().unwrap().len()), [0, 0, 0]);
    }
}
