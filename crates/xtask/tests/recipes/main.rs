//! The recipes, run as a user runs them. They take minutes, and need the tools
//! that `.ci/run` installs. What needs no real process is tested in `src/`.

#![cfg(target_os = "linux")]

mod causes;
mod install;
mod limits;
mod notes;
mod package;
mod rule;
mod solution;
mod test;

use std::sync::Once;

use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

/// A shell in this checkout, once it is built and packaged. No test changes it.
fn built() -> Shell {
    static BUILD: Once = Once::new();
    let sh = testkit::shell();
    BUILD.call_once(|| {
        cmd!(sh, "just package").read().unwrap();
        cmd!(sh, "just test").read().unwrap();
    });
    sh
}

/// A shell in a copy of the built checkout, with `files` written into it.
fn copy_with(files: &[(&str, &str)]) -> (Shell, TempDir) {
    let sh = built();
    let folder = TempDir::with_prefix("a copy").unwrap();
    let parts = ".cargo Cargo.lock Cargo.toml Justfile crates fixtures target/debug/.fingerprint \
        target/debug/build target/debug/deps target/dist-build target/package";
    let copy = cmd!(sh, "cp --archive --parents").args(parts.split(' '));
    copy.arg(folder.path()).read().unwrap();
    sh.change_dir(&folder);
    for (path, text) in files {
        sh.write_file(path, text).unwrap();
    }
    (sh, folder)
}

/// Asserts the exit `code` of `command`, and that it prints each of `parts`.
/// Returns its standard error, followed by its standard output.
#[track_caller]
fn assert_ends(command: Cmd, code: i32, parts: &[&str]) -> String {
    let output = command.ignore_status().output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{printed}");
    for part in parts {
        assert!(printed.contains(part), "no {part:?} in:\n{printed}");
    }
    printed
}
