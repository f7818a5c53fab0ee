//! The recipes, when their output has nowhere to go.

use std::process::{Command, Stdio};

use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::solution::goldilocks;
use crate::{assert_ends, copy_with};

/// A copy with a right and a wrong solution, and a wrong fixture in `auto/`.
fn copy_with_both_verdicts() -> (Shell, TempDir) {
    copy_with(&[
        ("right.py", &goldilocks().source),
        ("wrong.py", "print('te koud')"),
        ("fixtures/prog0417/auto/wrong.in", "1 2 3 koud warm"),
        ("fixtures/prog0417/auto/wrong.out", "te warm"),
    ])
}

#[test]
fn a_full_disk_is_an_error_that_leaves_no_folder_behind() {
    let (sh, _copy) = copy_with_both_verdicts();
    let tmpdir = sh.create_dir("tmp").unwrap();
    sh.set_var("TMPDIR", &tmpdir);
    for recipe in [
        "judge prog0417 nl right.py",
        "judge prog0417 nl right.py right.py",
        "judge",
        "test prog0417 statement",
        "dist",
        "package",
        "compilers",
        "bench",
    ] {
        let script = format!("just {recipe} >/dev/full");
        let message = "error: cannot write the output: No space left on device";
        let printed = assert_ends(cmd!(sh, "sh -c {script}"), 1, &[]);
        assert_eq!(printed.matches(message).count(), 1, "{recipe}: {printed}");
        assert_eq!(sh.read_dir(&tmpdir).unwrap().len(), 0, "{recipe}");
    }
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let (sh, _copy) = copy_with_both_verdicts();
    for (recipe, exit_code) in [
        ("judge prog0417 nl right.py right.py", 0),
        ("judge prog0417 nl right.py wrong.py", 1),
        ("test prog0417 statement", 0),
        ("test prog0417 auto/wrong", 101),
        ("dist", 0),
        ("package", 0),
    ] {
        let mut just = Command::from(cmd!(sh, "just").args(recipe.split(' ')));
        just.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = just.spawn().unwrap();
        drop(running.stdout.take());
        drop(running.stderr.take());
        assert_eq!(running.wait().unwrap().code(), Some(exit_code), "{recipe}");
    }
}
