//! The limits of a run, and how `just judge` ends one.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use testkit::Lang;
use xshell::{Shell, cmd};

use crate::solution::*;
use crate::{assert_ends, cases, copy_with};

#[test]
fn memory_and_output_are_bounded() {
    goldilocks()
        .and("bytes(1600 << 20)")
        .is_not_accepted(&["MemoryError on line 4"]);
    let endless = goldilocks().and("while 1: print(value)");
    endless.is_not_accepted(&["8 MiB of output", "too much output, so we stopped"]);
}

#[test]
fn a_loop_that_logs_is_stopped_at_256_mib() {
    let in_python = "log = open('log', 'w')\nwhile True: log.write('x' * 100_000)\n";
    let in_rust = r#"main() { let mut log = std::fs::File::create("log").unwrap();
        loop { let _ = std::io::Write::write(&mut log, &[0; 100_000]); }"#;
    for solution in [
        goldilocks().after(in_python),
        goldilocks_in_rust().with("main() {", in_rust),
    ] {
        solution.is_not_accepted(&["over 256 MiB", "too large a file, so we stopped"]);
    }
    let on_stderr = goldilocks().after("import sys\nwhile True: sys.stderr.write('x' * 9999)\n");
    on_stderr.is_not_accepted(&["out of time"]);
}

#[test]
fn endless_recursion_is_bounded() {
    let function = "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) }";
    let solution = goldilocks_in_rust().with("main() {", "main() { deep(0);");
    solution
        .and(function)
        .is_not_accepted(&["overflowed its stack"]);
}

#[test]
fn java_and_node_start() {
    for tool in ["java -Xmx1g -version", "node --eval 0"] {
        let script = file("run", &format!("#!/bin/sh\n{tool} && python3 mine.py"));
        script.judge(&[goldilocks().named("mine.py")], 0, &["accepted"]);
    }
}

#[test]
fn many_threads_start() {
    let in_python = "import threading
barrier = threading.Barrier(33)
for _ in range(32): threading.Thread(target=barrier.wait, daemon=True).start()
barrier.wait()\n";
    goldilocks().after(in_python).has_no_note();
    let in_rust = "main() { for _ in 0..32 { std::thread::spawn(std::thread::park); }";
    goldilocks_in_rust().with("main() {", in_rust).has_no_note();
}

#[test]
fn a_compiled_program_has_room_for_a_large_array_and_20_threads() {
    let source = r#"#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
void *wait_for_ever(void *nothing) { pause(); return nothing; }
int main(void) {
    char buffer[10 << 20];
    memset(buffer, 0, sizeof buffer);
    pthread_t thread;
    for (int i = 0; i < 20; i++)
        if (pthread_create(&thread, NULL, wait_for_ever, NULL)) return 1;
    return system("python3 mine.py") != 0;
}"#;
    let script = r#"#!/bin/sh
        cc -pthread big.c -o "$TMPDIR/big" && "$TMPDIR/big""#;
    let script = file("run", script);
    let beside = [file("big.c", source), goldilocks().named("mine.py")];
    script.judge(&beside, 0, &["accepted"]);
}

#[test]
fn python_gets_a_stack_as_large_as_its_memory() {
    let check = "from resource import *\nassert getrlimit(RLIMIT_STACK)[0] == 1536 << 20\n";
    goldilocks().after(check).has_no_note();
}

#[test]
fn a_terminal_shows_progress() {
    let (sh, _copy) = copy_with(&[("mine.py", "")]);
    let at_a_terminal = cmd!(sh, "script -ec 'just judge prog0115 en mine.py'");
    let all = cases("prog0115", Lang::En).len();
    assert_ends(at_a_terminal, 1, &[&format!("running case {all} of {all}")]);
}

/// `just judge`, busy with a solution.
struct Busy {
    /// It is in the folder of the solution's first run.
    sh: Shell,
    judge: Child,
    pids: String,
    _folders: [TempDir; 2],
}

impl Busy {
    /// The solution never ends, and has a child outside its group.
    fn start() -> Busy {
        let script = "import os, pathlib, subprocess
child = subprocess.Popen(['sleep', '600'], start_new_session=True)
pathlib.Path('pids').write_text(f'{os.getpid()} {child.pid}')
while True: pass";
        Busy::with(script, ["prog0115", "en"])
    }

    /// Returns once `script` has written to the file `pids`.
    fn with(script: &str, exercise: [&str; 2]) -> Busy {
        let (sh, copy) = copy_with(&[("mine.py", script)]);
        let tmpdir = tempfile::tempdir().unwrap();
        let mut judge = Command::from(cmd!(sh, "just judge {exercise...} mine.py"));
        judge.env("TMPDIR", tmpdir.path()).process_group(0);
        judge.stdout(Stdio::piped()).stderr(Stdio::piped());
        let judge = judge.spawn().unwrap();

        sh.change_dir(&tmpdir);
        let search = || cmd!(sh, "find -name pids -size +0 -printf %h").ignore_status();
        wait_until(|| !search().read().unwrap().is_empty());
        sh.change_dir(search().read().unwrap());
        Busy {
            pids: sh.read_file("pids").unwrap(),
            sh,
            judge,
            _folders: [copy, tmpdir],
        }
    }

    /// Sends it to the whole group, as a terminal does.
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} -{}", self.judge.id());
        cmd!(self.sh, "sh -c {kill}").read().unwrap();
    }

    fn is_solution_dead(&self) -> bool {
        let (solution, _) = self.pids.split_once(' ').unwrap();
        let status = self.sh.read_file(format!("/proc/{solution}/status"));
        status.unwrap().contains("(zombie)")
    }

    fn assert_nothing_is_left(self, last_words: &str) {
        let output = format!("{:?}", self.judge.wait_with_output().unwrap());
        assert!(output.contains(last_words), "{output}");
        for pid in self.pids.split(' ') {
            assert!(
                !self.sh.path_exists(format!("/proc/{pid}")),
                "{pid} is left"
            );
        }
    }
}

/// The limit only makes a hang end as a failure.
fn wait_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(600));
        sleep(Duration::from_millis(20));
    }
}

/// The verdict on the solution of [`Busy::start`].
fn out_of_time() -> String {
    let all = cases("prog0115", Lang::En).len();
    let rest = all - 1;
    format!("0 of {all} cases passed; out of time, so we stopped, with {rest} cases not run")
}

#[test]
fn the_first_time_out_ends_it_all() {
    Busy::start().assert_nothing_is_left(&out_of_time());
}

#[test]
fn ctrl_c_or_a_closed_terminal_ends_it_all() {
    for signal in ["INT", "HUP"] {
        let busy = Busy::start();
        busy.signal(signal);
        busy.assert_nothing_is_left("error: interrupted");
    }
}

/// Unlike a terminal, a script signals only `just`.
#[test]
fn nothing_outlives_a_just_that_a_script_terminates() {
    let mut busy = Busy::start();
    let kill = format!("kill -TERM {}", busy.judge.id());
    cmd!(busy.sh, "sh -c {kill}").read().unwrap();
    let status = busy.judge.wait().unwrap();
    assert!(!busy.sh.current_dir().exists(), "the judge is still busy");

    if status.code() == Some(130) {
        // An old `just` passes no signal on. It waits for the verdict, and exits so.
        busy.assert_nothing_is_left(&out_of_time());
    } else {
        assert_eq!(status.code(), Some(143));
        busy.assert_nothing_is_left("error: interrupted");
    }
}

#[test]
fn after_ctrl_z_the_kernel_ends_a_loop() {
    let busy = Busy::start();
    busy.signal("STOP");
    wait_until(|| busy.is_solution_dead());
    busy.signal("CONT");
    busy.assert_nothing_is_left(&out_of_time());
}

#[test]
fn a_pause_of_ours_is_not_the_solutions_time() {
    let waiting = "import os, pathlib, time
pathlib.Path('pids').write_text(str(os.getpid()))
while not os.path.exists('../../go'): time.sleep(0.01)\n";
    let busy = Busy::with(&goldilocks().after(waiting).source, ["prog0417", "nl"]);
    busy.signal("STOP");
    sleep(Duration::from_secs(11));
    busy.signal("CONT");
    busy.sh.write_file("../../go", "").unwrap();
    busy.assert_nothing_is_left("accepted: all");
}
