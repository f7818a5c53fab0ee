//! Why a file is not judged.

use std::fmt::{self, Display};

use crate::judge::run::{COMPILER_LIMITS, OLDEST_PYTHON, Obstacle};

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
                "rustc was still busy with it after {} seconds",
                COMPILER_LIMITS.seconds
            ),
            Obstacle::CannotStart => write!(
                f,
                "this file cannot be run, so give a .py or .rs file, or compile it and give \
                 the program, or an executable script (#!, chmod +x) that starts it"
            ),
        }
    }
}
