//! The recipes, run as a user runs them. They take minutes, and need the tools
//! that `.ci/run` installs. What needs no real process is tested in `src/`.

#![cfg(target_os = "linux")]

mod backups;
mod bindings;
mod causes;
mod checkouts;
mod confinement;
mod data;
mod install;
mod later_tools;
mod limits;
mod machine;
mod modules;
mod names;
mod notes;
mod notice;
mod other_languages;
mod other_programs;
mod output;
mod package;
mod quick_tests;
mod readme;
mod rule;
mod solution;
mod space;
mod test;
mod validators;

use std::path::{Path, PathBuf};
use std::sync::Once;

use tempfile::TempDir;
use testkit::{Exercise, Lang, Pair, root, target_folder};
use xshell::{Cmd, Shell, cmd};

use crate::solution::goldilocks;

/// A shell in this checkout, once it is built and packaged. No test may change it, since
/// others are copying it. Even `just test EXERCISE` needs a copy: it builds with other features.
fn built() -> Shell {
    static BUILD: Once = Once::new();
    let sh = testkit::shell();
    BUILD.call_once(|| {
        cmd!(sh, "just package").read().unwrap();
        cmd!(sh, "just test").read().unwrap();
    });
    sh
}

/// A shell in a copy of the built checkout, with `files` written into it. The name of its
/// folder has a space and brackets, which no recipe may mind.
fn copy_with(files: &[(&str, &str)]) -> (Shell, TempDir) {
    let sh = built();
    let folder = TempDir::with_prefix("[2026] course").unwrap();
    let parts = ".cargo Cargo.lock Cargo.toml Justfile crates fixtures target/package";
    let copy = cmd!(sh, "cp --archive --parents").args(parts.split(' '));
    copy.arg(folder.path()).read().unwrap();

    let target = folder.path().join("target");
    let copy = cmd!(sh, "cp --archive").args(worth_copying());
    copy.arg(&target).read().unwrap();
    sh.set_var("CARGO_TARGET_DIR", &target);

    sh.change_dir(&folder);
    for (path, text) in files {
        sh.write_file(path, text).unwrap();
    }
    (sh, folder)
}

/// All in the target folder, except what we have put there and a build does not need.
fn worth_copying() -> Vec<PathBuf> {
    let mut paths = built().read_dir(target_folder().unwrap()).unwrap();
    for ours in ["ci", "dist", "package", "scratch"] {
        paths.retain(|path| !path.ends_with(ours));
    }
    paths
}

/// The cases that a solution gets. A test must count them, since a teacher may add some.
fn cases(exercise: &str, lang: Lang) -> Vec<Pair> {
    let exercise = Exercise {
        name: exercise.into(),
    };
    exercise.pairs(lang).unwrap()
}

/// Changes `old` to `new` in a copy, at a `place` that is a file or a folder.
/// It fails if `old` is not there.
fn replace(sh: &Shell, place: &str, old: &str, new: &str) {
    let files = cmd!(sh, "grep -rlF {old} {place}").read().unwrap();
    for file in files.lines() {
        let text = sh.read_file(file).unwrap();
        sh.write_file(file, text.replace(old, new)).unwrap();
    }
}

/// A copy in which `script` is `tools/NAME`, and that folder is first on the `PATH`.
fn copy_with_tool(name: &str, script: &str) -> (Shell, TempDir) {
    let tool = format!("tools/{name}");
    let (sh, copy) = copy_with(&[(&tool, script), ("mine.py", &goldilocks().source)]);
    cmd!(sh, "chmod +x {tool}").read().unwrap();
    put_first_on_the_path(&sh, &copy.path().join("tools"));
    (sh, copy)
}

fn put_first_on_the_path(sh: &Shell, folder: &Path) {
    let path = format!("{}:{}", folder.display(), sh.var("PATH").unwrap());
    sh.set_var("PATH", path);
}

/// The command that runs `script`, which may mount what no other program sees.
fn in_a_namespace<'a>(sh: &'a Shell, script: &str) -> Cmd<'a> {
    cmd!(sh, "unshare --map-root-user --mount sh -c {script}")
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

/// Asserts that the packages in a copy are those of the [`built`] checkout, byte for byte.
#[track_caller]
fn assert_has_the_original_packages(sh: &Shell) {
    let original = root().join("target/package");
    assert_ends(cmd!(sh, "diff -r target/package {original}"), 0, &[]);
}
