//! What the tasks need, and the tests use too: the workspace, its fixtures and
//! its single files.

pub mod bundle;
pub mod fixtures;
mod lang;
mod workspace;

use std::process::Command;

pub use crate::lang::Lang;
pub use crate::workspace::{RANDOM_EXERCISE, exercises, root};

/// A result whose error is only ever shown.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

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
