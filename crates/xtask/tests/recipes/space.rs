//! `just judge` on a disk that is really small.

use tempfile::TempDir;
use testkit::root;
use xshell::{Shell, cmd};

use crate::other_languages::IN_C;
use crate::solution::*;
use crate::{assert_ends, built, copy_with, in_a_namespace};

const NO_SPACE: &str = "not judged: there is too little free space in TMPDIR, which is ";

/// A folder with the empty folder `disk`, and these `files`.
fn class_with(files: &[(&str, &str)]) -> (Shell, TempDir) {
    let sh = built();
    let class = tempfile::tempdir().unwrap();
    sh.set_var("JUSTFILE", root().join("Justfile"));
    sh.change_dir(&class);
    sh.create_dir("disk").unwrap();
    for (name, source) in files {
        sh.write_file(name, source).unwrap();
    }
    (sh, class)
}

/// The lines that the judge prints on these `files`, where `TMPDIR` has so many `kib` free.
fn judge_with_free(sh: &Shell, kib: u32, files: &[&str]) -> Vec<String> {
    // To tmpfs, a size of 0 means no limit.
    let size = kib + 4;
    let files = files.join(" ");
    let script = format!(
        "mount -t tmpfs -o size={size}k tmpfs disk && echo >disk/in-use &&
        TMPDIR=disk just -f \"$JUSTFILE\" judge prog0417 nl {files}"
    );
    let list = in_a_namespace(sh, &script).ignore_status().read().unwrap();
    list.lines().map(str::to_owned).collect()
}

/// Asserts that each of the right `files` is either accepted or not judged for lack of space,
/// with each of these `amounts` of free KiB. The first is too little, and the last is enough.
#[track_caller]
fn assert_never_rejected(sh: &Shell, amounts: &[u32], files: &[&str]) {
    let no_space = format!("{NO_SPACE}{:?}. ", sh.current_dir().join("disk"));
    let mut accepted = Vec::new();
    for &kib in amounts {
        let list = judge_with_free(sh, kib, files);
        let count = |part: &str| list.iter().filter(|line| line.contains(part)).count();
        let not_rejected = count("accepted: all") + count(&no_space);
        assert_eq!(not_rejected, files.len(), "{kib} KiB: {list:?}");
        accepted.push(count("accepted: all"));
    }
    assert_eq!(accepted.first(), Some(&0));
    assert_eq!(accepted.last(), Some(&files.len()));
}

#[test]
fn a_right_file_is_never_rejected() {
    let (sh, _class) = class_with(&[
        ("a.py", &goldilocks().source),
        ("b.rs", &dutch_goldilocks_in_rust().source),
        ("c.c", IN_C),
    ]);
    cmd!(sh, "cc c.c -o c").read().unwrap();
    let amounts = [0, 4, 8, 12, 16, 20, 24, 360, 380, 400, 420, 2048];
    assert_never_rejected(&sh, &amounts, &["c", "a.py", "b.rs"]);
}

#[test]
fn nor_is_one_with_a_large_executable() {
    let table =
        "main() { static TABLE: [u8; 3 << 20] = [1; 3 << 20]; std::hint::black_box(&TABLE);";
    let large = dutch_goldilocks_in_rust().with("main() {", table);
    let (sh, _class) = class_with(&[("large.rs", &large.source)]);
    assert_never_rejected(&sh, &[2000, 4000, 5000, 6000, 16000], &["large.rs"]);
}

#[test]
fn a_file_that_fills_the_disk_is_rejected_and_the_next_is_judged() {
    for stream in ["open('log', 'w')", "sys.stdout", "sys.stderr"] {
        let filling = format!("import sys\nout = {stream}\nwhile True: out.write('x' * 999)");
        let (sh, _class) = class_with(&[("a.py", &filling), ("b.py", &goldilocks().source)]);
        let list = judge_with_free(&sh, 2048, &["a.py", "b.py"]);
        assert!(list[0].starts_with("a.py: rejected: "), "{list:?}");
        assert!(list[1].starts_with("b.py: accepted: "), "{list:?}");
    }
}

/// PROG0180's checker gets its files in Cargo's folder.
#[test]
fn the_checkout_may_be_on_that_disk_too() {
    let filling = function("nl").and("with open('log', 'w') as log: log.write('x' * (4 << 20))");
    let (sh, _copy) = copy_with(&[("a.py", &filling.source), ("b.py", &function("nl").source)]);
    sh.create_dir("target/scratch").unwrap();
    let on_one_disk = |commands: &str| {
        let script = format!(
            "mount -t tmpfs -o size=2m tmpfs target/scratch && export TMPDIR=$PWD/target/scratch &&
            {commands}"
        );
        in_a_namespace(&sh, &script)
    };
    let judge = "just judge prog0180 nl a.py b.py";
    assert_ends(on_one_disk(judge), 1, &["a.py: rejected", "b.py: accepted"]);

    let when_full = format!("head -c 2M /dev/zero >target/scratch/in-use && {judge}");
    let parts = ["error: ", "target/scratch/", "No space left on device"];
    assert_ends(on_one_disk(&when_full), 1, &parts);
}
