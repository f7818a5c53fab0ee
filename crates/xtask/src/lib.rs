//! What the development tasks and the exercises' tests have in common.

pub mod bundle;
mod damage;
pub mod fixtures;
pub mod harness;

use std::path::Path;
use std::process::Command;

pub use crate::damage::damage;

/// The crates that are exercises.
pub const EXERCISES: [&str; 3] = ["prog0417", "prog0115", "prog0180"];

/// The exercise whose answers are random, and need its `check` command.
pub const RANDOM_EXERCISE: &str = "prog0180";

/// A result whose error is only ever shown.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A choice of language. Each has a folder of fixtures and one of submissions.
#[derive(Clone, Copy)]
pub enum Lang {
    /// Follow the input.
    Auto,
    /// `--lang en`.
    En,
    /// `--lang nl`.
    Nl,
}

impl Lang {
    /// Every choice.
    pub const ALL: [Lang; 3] = [Lang::Auto, Lang::En, Lang::Nl];

    /// The name of its folders.
    pub fn name(self) -> &'static str {
        match self {
            Lang::Auto => "auto",
            Lang::En => "en",
            Lang::Nl => "nl",
        }
    }

    /// The flags that ask an ordinary binary for it.
    pub fn flags(self) -> Vec<&'static str> {
        match self {
            Lang::Auto => vec![],
            Lang::En | Lang::Nl => vec!["--lang", self.name()],
        }
    }
}

/// The workspace's folder.
pub fn root() -> &'static Path {
    let mut ancestors = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    ancestors.nth(2).expect("this crate is in crates/")
}

/// Runs `command` and returns its stdout. If it fails, its stderr is the error.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{stderr}").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
