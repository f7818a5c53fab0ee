//! The README's test command is green anywhere.

use xshell::{Cmd, Shell, cmd};

use crate::{assert_ends, copy_with};

/// Has a `runner` start this crate's quick tests.
fn quick_tests<'a>(sh: &'a Shell, runner: &str) -> Cmd<'a> {
    let setting = format!("target.'cfg(unix)'.runner = '{runner}'");
    cmd!(sh, "cargo test --config {setting} --workspace --bin xtask")
}

#[test]
fn a_sandbox_may_refuse_sockets() {
    let (sh, _copy) = copy_with(&[]);
    let sandbox = "strace -f -o /dev/null --trace=socket --inject=socket:error=EPERM";
    let test = quick_tests(&sh, sandbox).arg("a_solution_reaches_no_socket");
    assert_ends(test, 0, &["ok. 1 passed"]);
}

#[test]
fn no_cargo_of_theirs_inherits_a_solutions_limits() {
    let runner = r#"#!/bin/sh
        cat /proc/self/limits >"$NOTES/at-the-start"
        REAL_CARGO=$CARGO CARGO=$NOTES/cargo exec "$@""#;
    let cargo = r#"#!/bin/sh
        cat /proc/self/limits >"$NOTES/call-$$"
        exec "$REAL_CARGO" "$@""#;
    let (sh, copy) = copy_with(&[("notes/runner", runner), ("notes/cargo", cargo)]);
    cmd!(sh, "chmod +x notes/runner notes/cargo")
        .read()
        .unwrap();
    sh.set_var("NOTES", copy.path().join("notes"));
    // With a relative path, the tests must ask Cargo for that folder too.
    sh.set_var("CARGO_TARGET_DIR", "target");
    for threads in ["1", "16"] {
        let tests = quick_tests(&sh, "notes/runner").env("RUST_TEST_THREADS", threads);
        assert_ends(tests, 0, &[]);
    }

    let at_the_start = sh.read_file("notes/at-the-start").unwrap();
    let calls = cmd!(sh, "find notes -name call-*").read().unwrap();
    assert!(!calls.is_empty());
    for call in calls.lines() {
        assert_eq!(sh.read_file(call).unwrap(), at_the_start);
    }
}
