//! The recipes on machines that are not set up like ours.

use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::solution::*;
use crate::{assert_ends, built, copy_with, copy_with_tool, in_a_namespace};

const BOTH_ACCEPTED: [&str; 2] = ["class/a.py: accepted", "class/b.rs: accepted"];

/// A copy with two right solutions in `class/`, and an empty folder beside them.
fn copy_with_a_class() -> (Shell, TempDir) {
    let (sh, copy) = copy_with(&[
        ("class/a.py", &goldilocks().source),
        ("class/b.rs", &dutch_goldilocks_in_rust().source),
    ]);
    sh.create_dir("class/tmp").unwrap();
    // Cargo builds now, and not on the machine that a test makes of this one.
    let judge = cmd!(sh, "just judge prog0417 nl class/a.py class/b.rs");
    assert_ends(judge, 0, &BOTH_ACCEPTED);
    (sh, copy)
}

#[test]
fn tmpdir_may_be_mounted_noexec() {
    let (sh, _copy) = copy_with_a_class();
    let script = "mount -t tmpfs -o noexec tmpfs class/tmp &&
        TMPDIR=$PWD/class/tmp just judge prog0417 nl class/a.py class/b.rs";
    assert_ends(in_a_namespace(&sh, script), 0, &BOTH_ACCEPTED);
}

#[test]
fn tmpdir_starts_where_the_command_is_typed_and_must_be_there() {
    let (sh, _copy) = copy_with_a_class();
    sh.change_dir("class");
    let judge = || cmd!(sh, "just judge prog0417 nl ../class/a.py ../class/b.rs");
    assert_ends(judge().env("TMPDIR", "tmp"), 0, &BOTH_ACCEPTED);
    assert_eq!(sh.read_dir("tmp").unwrap().len(), 0);

    let parts = ["error: a solution cannot write in TMPDIR", "No such file"];
    let message = assert_ends(judge().env("TMPDIR", "missing"), 1, &parts);
    assert_eq!(message.lines().count(), 1, "{message}");
}

/// Like a snap's, this launcher does not start without new privileges.
#[test]
fn rustc_may_be_a_launcher_that_needs_privileges() {
    let launcher = r#"#!/bin/sh
        grep -q 'NoNewPrivs:.1' /proc/self/status && exit 1
        PATH=${PATH#*"$(dirname "$0"):"} exec rustc "$@""#;
    goldilocks_in_rust().judge(&[file("rustc", launcher)], 0, &["accepted"]);
}

#[test]
fn rustflags_may_name_the_linker() {
    let (sh, _copy) = copy_with_tool("cc", "#!/bin/sh\nexit 1");
    // So that every program must be linked.
    sh.remove_path("target").unwrap();
    sh.set_var("RUSTFLAGS", "-Clinker=gcc");
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &["accepted"]);
}

#[test]
fn the_rustc_on_the_path_may_be_older_than_cargos() {
    let old_rustc = r#"#!/bin/sh
        case "$*" in *host-tuple*) echo unknown print request >&2; exit 1 ;; esac
        exec "$RUSTC" "$@""#;
    let (sh, _copy) = copy_with_tool("rustc", old_rustc);
    let our_machine = built();
    let new_rustc = cmd!(our_machine, "sh -c 'command -v rustc'").read();
    sh.set_var("RUSTC", new_rustc.unwrap());
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &["accepted"]);
    assert_ends(cmd!(sh, "just dist"), 0, &["-linux-"]);
}

#[test]
fn a_broken_linker_is_not_the_students_fault() {
    let linker = file("cc", "#!/bin/sh\necho cannot find crt1.o >&2; exit 1");
    let parts = ["not judged: on this machine", "cannot find crt1.o"];
    let report = goldilocks_in_rust().judge(&[linker], 1, &parts);
    assert!(!report.contains("rejected"), "{report}");
}
