//! The seccomp filter: the system calls that get past Landlock on some kernel.
//!
//! It knows only this processor's 64-bit calls, so it ends a 32-bit program at once.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io::ErrorKind;

use anyhow::Result;
use libc::{EACCES, EPERM, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY, SOCK_DGRAM, SOCK_RAW, c_int};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Landlock;

/// A call is denied if one of its rules fits or, if it has none, always.
type Denied = BTreeMap<i64, Vec<SeccompRule>>;

const ALWAYS: Vec<SeccompRule> = Vec::new();

/// The bits of a socket's type that are no flags.
const SOCKET_TYPE: c_int = 0xf;

/// The bits that say how a file is opened. musl's `O_ACCMODE` has `O_PATH` too.
const ACCESS_MODE: c_int = O_WRONLY | O_RDWR;

/// Holds this thread to the filter, and returns whether the kernel has such filters.
pub(crate) fn apply(landlock: Landlock) -> Result<bool> {
    // These are Landlock's errors too, so a report is the same on every kernel.
    Ok(deny(on_files_and_sockets()?, EACCES)? && deny(on_other_programs(landlock)?, EPERM)?)
}

/// Has the `calls` fail with `error`, and returns whether the kernel can do that.
fn deny(calls: Denied, error: c_int) -> Result<bool> {
    #[cfg(target_arch = "x86_64")]
    let calls = with_x32(calls);
    let fail = SeccompAction::Errno(error.try_into()?);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, fail, ARCH.try_into()?)?;
    match seccompiler::apply_filter(&BpfProgram::try_from(filter)?) {
        Ok(()) => Ok(true),
        // Memory may run out for one run only, which must not go unconfined.
        Err(Error::Seccomp(error)) if error.kind() != ErrorKind::OutOfMemory => Ok(false),
        Err(error) => Err(error.into()),
    }
}

fn on_files_and_sockets() -> Result<Denied> {
    // `asyncio` needs a pair of streams. A pair for datagrams could send to any socket.
    let for_datagrams = vec![
        argument_has(1, SOCKET_TYPE, SOCK_DGRAM)?,
        argument_has(1, SOCKET_TYPE, SOCK_RAW)?,
    ];
    // With this, a program types commands into the user's terminal.
    let for_typing = vec![argument_has(1, !0, libc::TIOCSTI.try_into()?)?];
    Ok(Denied::from([
        (libc::SYS_socket, ALWAYS),
        (libc::SYS_socketpair, for_datagrams),
        (libc::SYS_ioctl, for_typing),
        // Its ring makes calls that no filter sees.
        (libc::SYS_io_uring_setup, ALWAYS),
        // Until Linux 6.2, each of these could empty any file.
        (libc::SYS_truncate, ALWAYS),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, for_emptying(1)?),
        (libc::SYS_openat, for_emptying(2)?),
        (libc::SYS_open_by_handle_at, for_emptying(2)?),
        // Its flags are behind a pointer, where no filter sees them.
        (libc::SYS_openat2, ALWAYS),
    ]))
}

fn on_other_programs(landlock: Landlock) -> Result<Denied> {
    // A lower limit on its CPU time would end a program. The pid 0 stands for the caller.
    let pid_is_not_0 = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    let for_another = vec![SeccompRule::new(vec![pid_is_not_0])?];
    let mut denied = Denied::from([(libc::SYS_prlimit64, for_another)]);
    // Unlike Landlock, a filter cannot tell a solution's own child from another program.
    // The calls that signal a thread stay, since `abort` and the runtimes need them.
    if landlock < Landlock::Signals {
        denied.extend([
            (libc::SYS_kill, ALWAYS),
            (libc::SYS_pidfd_send_signal, ALWAYS),
            (libc::SYS_rt_sigqueueinfo, ALWAYS),
        ]);
    }
    Ok(denied)
}

/// `O_TRUNC` without write access, in the argument with the `flags`. To Linux, the mode
/// with both bits set is for neither reading nor writing.
fn for_emptying(flags: u8) -> Result<Vec<SeccompRule>> {
    Ok(vec![
        argument_has(flags, O_TRUNC | ACCESS_MODE, O_TRUNC | O_RDONLY)?,
        argument_has(flags, O_TRUNC | ACCESS_MODE, O_TRUNC | ACCESS_MODE)?,
    ])
}

/// Of the bits in `mask`, the argument at `index` has exactly these `bits`.
fn argument_has(index: u8, mask: c_int, bits: c_int) -> Result<SeccompRule> {
    let comparison = SeccompCmpOp::MaskedEq(mask as u64);
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, bits as u64)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// Some kernels for x86-64 offer each call under a second number, that of "x32".
#[cfg(target_arch = "x86_64")]
fn with_x32(mut denied: Denied) -> Denied {
    const X32: i64 = 0x4000_0000;
    const IOCTL_OF_X32: i64 = 514;
    const SIGQUEUEINFO_OF_X32: i64 = 524;
    for (call, rules) in denied.clone() {
        let number = match call {
            libc::SYS_ioctl => IOCTL_OF_X32,
            libc::SYS_rt_sigqueueinfo => SIGQUEUEINFO_OF_X32,
            _ => call,
        };
        denied.insert(X32 | number, rules);
    }
    denied
}
