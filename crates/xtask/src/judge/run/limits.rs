//! The limits that the kernel holds a program to.

use std::process::{Child, Command};

use anyhow::Result;
use rustix::process::{self, Resource, Rlimit};
use testkit::MEMORY_LIMIT_IN_MIB;

use super::confinement;
use super::room::Room;
use crate::TIME_LIMIT_IN_SECONDS;

pub(super) const MIB: u64 = 1 << 20;

/// No file of a run grows beyond this, so a loop that logs does not fill the disk.
pub(crate) const FILE_LIMIT_IN_MIB: u64 = 256;

/// Far more than an honest file needs, but a file can have rustc work without end.
pub(crate) const COMPILER_LIMITS: Limits = Limits {
    seconds: 60,
    memory_in_mib: 4096,
    stack_in_mib: 8,
};

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) seconds: u64,
    memory_in_mib: u64,
    stack_in_mib: u64,
}

impl Limits {
    /// Those of the statements, which do not name one for the stack.
    pub(super) const fn of_a_case(stack_in_mib: u64) -> Limits {
        Limits {
            seconds: TIME_LIMIT_IN_SECONDS,
            memory_in_mib: MEMORY_LIMIT_IN_MIB,
            stack_in_mib,
        }
    }
}

/// A child can only inherit its limits, so they are ours while we start it.
pub(super) fn start_within_limits(
    command: &mut Command,
    limits: Limits,
    room: &Room,
) -> Result<Child> {
    // This ends a loop even while Ctrl-Z has us asleep. Otherwise our clock is first.
    let cpu = lend(Resource::Cpu, limits.seconds + 1)?;
    // Not the address space: Java reserves far more than it uses.
    let memory = lend(Resource::Data, limits.memory_in_mib * MIB)?;
    let stack = lend(Resource::Stack, limits.stack_in_mib * MIB)?;
    let child = confinement::start(command, &room.writable());
    process::setrlimit(Resource::Stack, stack)?;
    process::setrlimit(Resource::Data, memory)?;
    process::setrlimit(Resource::Cpu, cpu)?;
    child
}

/// Sets one of our limits as far as the system allows, and returns what it was.
fn lend(resource: Resource, limit: u64) -> Result<Rlimit> {
    let ours = process::getrlimit(resource);
    if cfg!(target_os = "linux") {
        let highest = ours.maximum.unwrap_or(u64::MAX);
        let current = Some(limit.min(highest));
        process::setrlimit(resource, Rlimit { current, ..ours })?;
    }
    Ok(ours)
}

/// Every program that we start inherits these, and only root can raise them. We keep them too.
pub(super) fn set_lasting_limits() -> Result<()> {
    // WSL pipes each core dump to a folder of Windows, and only a limit of exactly 1
    // stops a dump into a pipe.
    set_for_good(Resource::Core, 1)?;
    set_for_good(Resource::Fsize, FILE_LIMIT_IN_MIB * MIB)
}

/// In bytes. The user's own limit may be lower than ours.
pub(super) fn largest_file() -> u64 {
    let limit = process::getrlimit(Resource::Fsize);
    limit.current.unwrap_or(u64::MAX)
}

fn set_for_good(resource: Resource, limit: u64) -> Result<()> {
    let highest = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let limit = Some(limit.min(highest));
    let limits = Rlimit {
        current: limit,
        maximum: limit,
    };
    Ok(process::setrlimit(resource, limits)?)
}
