//! What the seccomp filter denies. The recipes' tests have the calls that need `unsafe`.

use std::io::ErrorKind;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::{env, fs, io, thread};

use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, open, openat, openat2};
use rustix::io::Errno;
use rustix::process::{Pid, Resource, getpid, getrlimit, prlimit, test_kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::real::{machine, report_on_rust};
use crate::judge::run::confinement::{Landlock, Mechanisms, confined, filter};

/// What the kernel has, whatever our own code makes of it.
fn has_seccomp() -> bool {
    let processor = env::consts::ARCH.try_into().unwrap();
    let calls = [(libc::SYS_socket, Vec::new())].into();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, SeccompAction::Trap, processor);
    let program = BpfProgram::try_from(filter.unwrap()).unwrap();
    let apply = move || seccompiler::apply_filter(&program).is_ok();
    thread::spawn(apply).join().unwrap()
}

fn is_denied<T>(result: Result<T, impl Into<io::Error>>) -> bool {
    result.is_err_and(|error| error.into().kind() == ErrorKind::PermissionDenied)
}

#[test]
fn we_know_whether_the_kernel_filters() {
    let mechanisms = Mechanisms::try_in(&machine().tmpdir).unwrap();
    assert_eq!(mechanisms.has_filter, has_seccomp());
}

/// A build's sandbox may refuse some of these too. Any other shows a missing filter.
#[test]
fn a_solution_reaches_no_socket() {
    let source = r#"use std::net::*;
        use std::os::unix::net::*;
        fn main() {
            if TcpListener::bind("127.0.0.1:0").is_ok() { println!("TCP") }
            if UdpSocket::bind("127.0.0.1:0").is_ok() { println!("UDP") }
            if UnixListener::bind("stream").is_ok() { println!("a Unix stream") }
            if UnixDatagram::unbound().is_ok() { println!("Unix datagrams") }
            if UnixDatagram::pair().is_ok() { println!("a pair for datagrams") }
            println!("te koud");
        }"#;
    let report = report_on_rust("rustc".as_ref(), source);
    let summary = if has_seccomp() {
        "accepted: all 1 case passed"
    } else {
        "it prints more than the answer"
    };
    assert!(report.ends_with(summary), "{report}");
}

#[test]
fn a_pair_of_streams_stays() {
    confined(&[], |_| Ok(UnixStream::pair()?)).unwrap();
}

/// The file is one that Landlock would let us empty, so this holds on a new kernel too.
#[test]
fn no_file_is_emptied_without_write_access() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grades");
    fs::write(&file, "Ada 10").unwrap();
    let mode = Mode::empty();
    for access in [OFlags::RDONLY, OFlags::WRONLY | OFlags::RDWR] {
        let flags = access | OFlags::TRUNC;
        let denials = confined(&[folder.path().to_owned()], |_| {
            Ok([
                is_denied(open(&file, flags, mode)),
                is_denied(openat(CWD, &file, flags, mode)),
                is_denied(openat2(CWD, &file, flags, mode, ResolveFlags::empty())),
            ])
        });
        assert_eq!(denials.unwrap(), [has_seccomp(); 3], "{access:?}");
    }
    assert_eq!(fs::read(&file).unwrap() == b"Ada 10", has_seccomp());
}

/// Without Landlock's own rules, so this holds on a new kernel too.
#[test]
fn signals_are_denied_only_where_landlock_cannot_scope_them() {
    for (landlock, is_up_to_the_filter) in [
        (Landlock::Nothing, true),
        (Landlock::Writes, true),
        (Landlock::Truncation, true),
        (Landlock::Signals, false),
    ] {
        let signal = thread::spawn(move || {
            filter::apply(landlock).unwrap();
            test_kill_process(getpid())
        });
        let expected = (is_up_to_the_filter && has_seccomp()).then_some(Errno::PERM);
        assert_eq!(signal.join().unwrap().err(), expected, "{landlock:?}");
    }
}

#[test]
fn a_solution_sets_no_limit_of_another_program() {
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let unchanged = getrlimit(Resource::Nofile);
    let set_limit = |pid| confined(&[], |_| Ok(prlimit(pid, Resource::Nofile, unchanged).err()));
    let of_the_other = set_limit(Some(Pid::from_child(&other))).unwrap();
    other.wait().unwrap();
    assert_eq!(of_the_other, has_seccomp().then_some(Errno::PERM));
    assert_eq!(set_limit(None).unwrap(), None);
}
