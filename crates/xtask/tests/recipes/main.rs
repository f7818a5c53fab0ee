//! The recipes, run as a user runs them. They take minutes and need the tools
//! that `.ci/run` installs, so only that script runs them.

#![cfg(target_os = "linux")]

mod checkout;
mod install;
mod judge;
mod package;

use std::path::Path;
use std::process::Command;

/// `just` with `arguments`, typed in `folder`.
fn just(folder: &Path, arguments: &[&str]) -> Command {
    let mut just = Command::new("just");
    just.args(arguments).current_dir(folder);
    just
}

/// Asserts whether `command` succeeds, and that it prints each of `parts`.
/// Returns all that it printed.
#[track_caller]
fn assert_ends(command: &mut Command, succeeds: bool, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), succeeds, "{command:?}:\n{printed}");
    for part in parts {
        assert!(
            printed.contains(part),
            "{command:?} lacks {part:?}:\n{printed}"
        );
    }
    printed
}
