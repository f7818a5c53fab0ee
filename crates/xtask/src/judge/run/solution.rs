//! A solution that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use testkit::MEMORY_LIMIT_IN_MIB;

use super::executable::Executable;
use super::limits::Limits;
use super::room::Room;
use crate::judge::facts::{File, Kind};

/// The driver raises the stack, once the size for threads has been settled.
pub(super) const PYTHON_LIMITS: Limits = Limits::of_a_case(8);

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
        executable: Executable,
        /// It has our copy and the executable.
        build: Room,
    },
    /// The solution's own file.
    Other(PathBuf),
}

impl Program {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Program::Python { .. } => Kind::Python,
            Program::Rust { .. } => Kind::Rust,
            Program::Other(_) => Kind::Other,
        }
    }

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

    /// Its `messages` in `room`, with a file's name in place of the path of our copy.
    pub(super) fn without_our_folders(&self, messages: &str, room: &Room) -> String {
        let text = room.without_its_folder(messages);
        match self {
            Program::Rust { build, .. } => build.without_its_folder(&text),
            Program::Python { .. } | Program::Other(_) => text,
        }
    }
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
