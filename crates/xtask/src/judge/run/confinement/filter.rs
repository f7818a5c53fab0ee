//! The seccomp filter: the system calls that get past Landlock on some kernel.
//!
//! It knows only this processor's 64-bit calls, so it ends a 32-bit program at once.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io::ErrorKind;

use anyhow::Result;
use libc::{O_ACCMODE, O_RDONLY, O_TRUNC, SOCK_DGRAM, SOCK_RAW, c_int};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// A call is denied if one of its rules fits or, if it has none, always.
type Denied = BTreeMap<i64, Vec<SeccompRule>>;

const ALWAYS: Vec<SeccompRule> = Vec::new();

/// The bits of a socket's type that are no flags.
const SOCKET_TYPE: c_int = 0xf;

/// Holds this thread to the filter, and returns whether the kernel has such filters.
pub(super) fn apply() -> Result<bool> {
    // The same error as Landlock's.
    let deny = SeccompAction::Errno(libc::EACCES.try_into()?);
    let filter = SeccompFilter::new(denied()?, SeccompAction::Allow, deny, ARCH.try_into()?)?;
    match seccompiler::apply_filter(&BpfProgram::try_from(filter)?) {
        Ok(()) => Ok(true),
        // Memory may run out for one run only, which must not go unconfined.
        Err(Error::Seccomp(error)) if error.kind() != ErrorKind::OutOfMemory => Ok(false),
        Err(error) => Err(error.into()),
    }
}

fn denied() -> Result<Denied> {
    // `asyncio` needs a pair of streams. A pair for datagrams could send to any socket.
    let for_datagrams = vec![
        argument_has(1, SOCKET_TYPE, SOCK_DGRAM)?,
        argument_has(1, SOCKET_TYPE, SOCK_RAW)?,
    ];
    // With this, a program types commands into the user's terminal.
    let for_typing = vec![argument_has(1, !0, libc::TIOCSTI.try_into()?)?];
    let denied = Denied::from([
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
    ]);
    #[cfg(target_arch = "x86_64")]
    let denied = with_x32(denied);
    Ok(denied)
}

/// `O_TRUNC` without write access, in the argument with the `flags`. To Linux, the mode
/// with both bits set is for neither reading nor writing.
fn for_emptying(flags: u8) -> Result<Vec<SeccompRule>> {
    Ok(vec![
        argument_has(flags, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDONLY)?,
        argument_has(flags, O_TRUNC | O_ACCMODE, O_TRUNC | O_ACCMODE)?,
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
    for (call, rules) in denied.clone() {
        let number = match call {
            libc::SYS_ioctl => IOCTL_OF_X32,
            _ => call,
        };
        denied.insert(X32 | number, rules);
    }
    denied
}
