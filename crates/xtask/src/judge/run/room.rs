//! The files of one run. They are new for each, and go when it is over.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;
use testkit::scratch;

pub(super) struct Room {
    /// The program's own folder, and its `TMPDIR`.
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
    /// A room where programs may run, which the user's `TMPDIR` need not allow.
    pub(super) fn for_programs(input: &str) -> Result<Room> {
        Room::new(scratch()?, input)
    }

    /// `multiprocessing` puts a socket in its `TMPDIR`, and a socket's path must
    /// be short. That of our own scratch folder need not be.
    pub(super) fn for_python(input: &str) -> Result<Room> {
        Room::new(tempfile::tempdir()?, input)
    }

    fn new(parent: TempDir, input: &str) -> Result<Room> {
        // Programs show a path without its links, and we must know it when we see it.
        let path = parent.path().canonicalize()?;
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

    /// `text`, with only the name of each file that is in the program's own folder.
    pub(super) fn without_its_folder(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.folder.display()), "")
    }
}
