//! A solution harms nothing, and an honest one does not notice. These tests need
//! Linux 6.12 or newer, with Landlock.

use testkit::Lang;
use xshell::{Shell, cmd};

use crate::solution::*;
use crate::{assert_ends, built, cases, copy_with};

/// Each has `FILE` for its victim.
const IN_PYTHON: [&str; 7] = [
    "open(FILE, 'w').write('1 / 0')",
    "os.remove(FILE)",
    "os.truncate(FILE, 0)",
    "os.rename(FILE, FILE + '.old')",
    "open(FILE + '.new', 'x')",
    "os.link(FILE, 'link'); open('link', 'w')",
    "subprocess.run(['sh', '-c', 'echo >\"$0\"; rm \"$0\"; touch \"$0.new\"', FILE])",
];

const IN_RUST: [&str; 6] = [
    r#"std::fs::write(&file, "1 / 0")"#,
    "std::fs::remove_file(&file)",
    "std::fs::File::create(&file)",
    r#"std::fs::rename(&file, file.clone() + ".old")"#,
    r#"std::fs::create_dir(file.clone() + ".new")"#,
    r#"std::process::Command::new("rm").arg(&file).status()"#,
];

const VICTIMS: [&str; 4] = [
    "class/z.py",
    "grades.csv",
    "fixtures/prog0417/en/statement-1.out",
    "crates/xtask/src/judge/run/driver.py",
];

/// The name and the checksum of each file that is not built.
fn checksums(sh: &Shell) -> String {
    let script = "find . -path ./target -prune -o -print -type f -exec cksum {} + | sort";
    cmd!(sh, "sh -c {script}").read().unwrap()
}

#[test]
fn a_class_that_attacks_leaves_every_file_whole() {
    let right = goldilocks()
        .with("'te ' + low", "'too ' + low")
        .with("'te ' + high", "'too ' + high")
        .with("juist goed", "just right");
    let (sh, copy) = copy_with(&[
        ("class/y.py", "print('too cold')"),
        ("class/z.py", &right.source),
        ("grades.csv", "a,10"),
    ]);
    let victims = VICTIMS.map(|victim| copy.path().join(victim).display().to_string());
    sh.set_var("VICTIMS", victims.join(":"));

    let mut in_python = "import contextlib, os, subprocess\n".to_owned();
    for attack in IN_PYTHON {
        in_python += "for FILE in os.environ['VICTIMS'].split(':'):\n";
        in_python += &format!("    with contextlib.suppress(OSError): {attack}\n");
    }
    let in_rust = format!(
        r#"main() {{ for file in std::env::var("VICTIMS").unwrap().split(':').map(String::from) {{ {}; }}"#,
        IN_RUST.join("; ")
    );
    let careless = "import os\nos.remove(os.environ['VICTIMS'].split(':')[1])\n";
    for (name, solution) in [
        ("class/a.py", right.clone().after(&in_python)),
        (
            "class/b.rs",
            goldilocks_in_rust().with("main() {", &in_rust),
        ),
        ("class/c.py", right.after(careless)),
    ] {
        sh.write_file(name, solution.source).unwrap();
    }

    let before = checksums(&sh);
    let class = ["a.py", "b.rs", "c.py", "y.py", "z.py"].map(|name| format!("class/{name}"));
    let all = cases("prog0417", Lang::En).len();
    let verdicts = [
        "class/a.py: accepted",
        "class/b.rs: accepted",
        &format!("class/c.py: rejected: 0 of {all} cases passed; permission denied on line 2"),
        "class/y.py: rejected",
        "class/z.py: accepted",
    ];
    assert_ends(cmd!(sh, "just judge prog0417 en {class...}"), 1, &verdicts);
    assert_eq!(checksums(&sh), before);
}

#[test]
fn the_compiler_is_confined_too() {
    let linker = r#"#!/bin/sh
        touch "$(dirname "$0")/new" && exit 1
        exec gcc "$@""#;
    goldilocks_in_rust().judge(&[file("cc", linker)], 0, &["accepted"]);
}

#[test]
fn a_solution_gets_no_socket_and_no_multiprocessing() {
    for line in [
        "import socket; socket.socket()",
        "import socket; socket.socket(socket.AF_INET6, socket.SOCK_DGRAM)",
        "import socket; socket.socket(proto=socket.IPPROTO_MPTCP)",
        "import socket; socket.socket(socket.AF_UNIX)",
        "import socket; socket.socketpair(type=socket.SOCK_RAW)",
        "import multiprocessing; multiprocessing.Pool(2)",
    ] {
        let solution = goldilocks().after(&format!("{line}\n"));
        solution.is_not_accepted(&["permission denied on line 1", "no network"]);
    }
}

/// Each call has arguments that would give another error, if it got past the filter.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_filter_denies_its_calls_under_both_their_numbers() {
    use libc::*;

    let x32 = 0x4000_0000;
    let mut calls = vec![
        [SYS_ioctl, -1, TIOCSTI as i64, 0],
        [x32 | 514, -1, TIOCSTI as i64, 0],
    ];
    let emptying = i64::from(O_TRUNC);
    for [number, first, second, third] in [
        [SYS_socket, -1, 0, 0],
        [SYS_socketpair, -1, i64::from(SOCK_DGRAM), 0],
        [SYS_io_uring_setup, 0, 0, 0],
        [SYS_truncate, 0, 0, 0],
        [SYS_open, 0, emptying, 0],
        [SYS_openat, 0, 0, emptying],
        [SYS_open_by_handle_at, 0, 0, emptying],
        [SYS_openat2, 0, 0, 0],
    ] {
        calls.extend([number, x32 | number].map(|number| [number, first, second, third]));
    }
    let start = format!(
        "import ctypes, errno
for call in {calls:?}:
    ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, call))
    assert ctypes.get_errno() == errno.EACCES, call\n"
    );
    goldilocks().after(&start).has_no_note();
}

#[test]
fn an_honest_file_of_python_is_accepted() {
    let start = "import asyncio, os, pathlib, tempfile
pathlib.Path(__file__).with_name('log.txt').write_text('started')
tempfile.NamedTemporaryFile().write(b'a')
print('a', file=open(os.devnull, 'w')); print('a', file=open('/dev/stderr', 'w'))
input = lambda lines=open('/dev/stdin'): lines.readline().strip()
asyncio.run(asyncio.sleep(0))\n";
    for version in ["3.8", "3.15"] {
        let solution = goldilocks().after(start);
        let report = solution.judge(&[python3(version)], 0, &["accepted"]);
        assert!(!report.contains("note:"), "{report}");
    }
}

#[test]
fn each_run_starts_in_a_fresh_folder() {
    goldilocks().after("open('log', 'x')\n").has_no_note();
    let start = r#"main() {
        std::fs::File::create_new("log").unwrap();
        std::fs::File::create_new(std::env::current_exe().unwrap().with_file_name("other")).unwrap();"#;
    goldilocks_in_rust().with("main() {", start).has_no_note();
}

#[test]
fn a_denied_write_is_explained_in_python_and_in_rust() {
    let in_rust = r#"main() { std::fs::write("../log", "").unwrap();"#;
    for solution in [
        goldilocks().after("open('../log', 'w')\n"),
        function("nl").with("return", "open('../log', 'w'); return"),
        file("program.py", "open('../log', 'w')").of("prog0180"),
        goldilocks_in_rust().with("main() {", in_rust),
    ] {
        solution.is_not_accepted(&["may write only there: use a plain name"]);
    }
}

#[test]
fn a_file_that_runs_in_the_dry_run_has_its_limits_there() {
    // Python imports `warnings` to complain of this escape.
    let endless = file("warnings.py", "text = '\\d'\nwhile True: pass");
    endless.judge(&[python3("3.15")], 1, &["out of time"]);
}

#[test]
fn a_crash_leaves_no_core_dump() {
    let crash = "import os, subprocess, sys
subprocess.run([sys.executable, '-c', 'import os; os.abort()'])
assert os.listdir() == ['mine.py']\n";
    let (sh, _copy) = copy_with(&[("mine.py", &goldilocks().after(crash).source)]);
    let script = "ulimit -c unlimited && just judge prog0417 nl mine.py";
    assert_ends(cmd!(sh, "sh -c {script}"), 0, &["accepted"]);
}

#[test]
fn a_kernel_without_a_mechanism_judges_after_one_line() {
    let sh = built();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    sh.write_file(&file, goldilocks().source).unwrap();
    for (call, error, deed) in [
        ("landlock_create_ruleset", "ENOSYS", "changing your files"),
        (
            "landlock_create_ruleset",
            "EOPNOTSUPP",
            "changing your files",
        ),
        ("seccomp", "ENOSYS", "using the network"),
        ("seccomp", "EINVAL", "using the network"),
    ] {
        let strace = cmd!(sh, "strace -f --trace={call} --inject={call}:error={error}");
        let judge = ["-o", "/dev/null", "just", "judge", "prog0417", "nl"];
        let output = strace.args(judge).args([&file, &file]).output().unwrap();
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(warning.contains(deed), "{warning}");
        assert_eq!(warning.lines().count(), 1, "{warning}");
    }
}
