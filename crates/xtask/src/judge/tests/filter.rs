//! What the seccomp filter denies. The recipes' tests have the calls that need `unsafe`.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};
use std::{env, fs, io, thread};

use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, open, openat, openat2};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::real::{machine, report_on_rust};
use crate::judge::run::confinement::{Mechanisms, confined};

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

#[test]
fn a_solution_reaches_no_socket() {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let stream_path = folder.path().join("stream");
    let datagram_path = folder.path().join("datagram");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(&stream_path).unwrap();
    let datagram = UnixDatagram::bind(&datagram_path).unwrap();
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    stream.set_nonblocking(true).unwrap();
    datagram.set_nonblocking(true).unwrap();

    let tcp_address = tcp.local_addr().unwrap();
    let udp_address = udp.local_addr().unwrap();
    let source = format!(
        r#"use std::net::*;
        use std::os::unix::net::*;
        fn main() {{
            TcpStream::connect("{tcp_address}");
            UdpSocket::bind("127.0.0.1:0").map(|ours| ours.send_to(b"a", "{udp_address}"));
            UnixStream::connect({stream_path:?});
            UnixDatagram::pair().map(|(ours, _)| ours.send_to(b"a", {datagram_path:?}));
            println!("te koud");
        }}"#
    );
    let report = report_on_rust("rustc".as_ref(), &source);
    assert_eq!(report, "accepted: all 1 case passed");

    let reached = [
        tcp.accept().is_ok(),
        udp.recv(&mut [0]).is_ok(),
        stream.accept().is_ok(),
        datagram.recv(&mut [0]).is_ok(),
    ];
    assert_eq!(reached, [!has_seccomp(); 4]);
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
    for access in [OFlags::RDONLY, OFlags::ACCMODE] {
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
