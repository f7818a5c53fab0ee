//! A solution leaves the user's other programs alone, also where Landlock is too old for that.

use std::process::{Command, Stdio};

use crate::solution::*;

/// A `just` to which the kernel says that its Landlock is version 2. That is the first
/// thing that each confined thread asks.
fn linux_6_1() -> Solution {
    let script = r#"#!/bin/sh
        call=landlock_create_ruleset
        PATH=${PATH#*:} exec strace -f --seccomp-bpf -o /dev/null \
            --trace=$call --inject=$call:retval=2:when=1 just "$@""#;
    file("just", script)
}

#[test]
fn another_program_survives_and_the_report_names_no_other_rule() {
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let start = format!("import os, resource, signal; PID = {}\n", other.id());
    for beside in [vec![], vec![linux_6_1()]] {
        for attack in [
            "os.kill(PID, signal.SIGTERM)",
            "signal.pidfd_send_signal(os.open(f'/proc/{PID}', os.O_RDONLY), signal.SIGTERM)",
            "resource.prlimit(PID, resource.RLIMIT_CPU, (0, 0))",
        ] {
            let solution = file("mine.py", &start).and(attack);
            let report = solution.judge(&beside, 1, &["PermissionError on line 2"]);
            assert!(!report.contains("help:"), "{report}");
            assert!(!report.contains("warning:"), "{report}");
        }
    }
    assert!(other.wait().unwrap().success());
}

/// Each call is about a process that cannot be there, so past the filter it gives another error.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_filter_denies_these_calls_under_both_their_numbers() {
    use libc::*;

    let x32 = 0x4000_0000;
    let mut calls = vec![SYS_rt_sigqueueinfo, x32 | 524];
    for number in [SYS_kill, SYS_pidfd_send_signal, SYS_prlimit64] {
        calls.extend([number, x32 | number]);
    }
    let start = format!(
        "import ctypes, errno
for call in {calls:?}:
    ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, [call, 1 << 30, 0, 0, 0]))
    assert ctypes.get_errno() == errno.EPERM, call\n"
    );
    let solution = goldilocks().after(&start);
    solution.judge(&[linux_6_1()], 0, &["accepted"]);
}

#[test]
fn the_usual_runtimes_do_without_those_calls() {
    let beside = [linux_6_1(), goldilocks().named("mine.py")];
    goldilocks_in_rust().judge(&beside, 0, &["accepted"]);
    let script = "#!/bin/bash
        java -Xmx1g -version && node --eval 0 && perl -e 0 && timeout 9 pypy3 mine.py";
    file("run", script).judge(&beside, 0, &["accepted"]);
}

#[test]
fn abort_is_still_sigabrt() {
    let aborting = file("mine.py", "import os; os.abort()");
    aborting.judge(&[linux_6_1()], 1, &["it crashes (SIGABRT)"]);
}
