//! Keeping somebody's program away from the user's files, with the kernel's Landlock.
//!
//! Landlock confines a thread for good, and each process that it starts. So every run
//! is started by a thread of its own, and may write only what belongs to that run.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::thread;

use anyhow::{Context, Result, anyhow};

use super::Obstacle;

/// Whether this kernel confines anything.
pub(crate) fn is_available() -> Result<bool> {
    on_a_new_thread(|| confine_this_thread(&[]))
}

/// Starts `command`, which may write only the files and below the folders that are
/// `writable`. Those must exist.
pub(super) fn start(command: &mut Command, writable: &[PathBuf]) -> Result<Child> {
    on_a_new_thread(|| {
        confine_this_thread(writable)?;
        command.spawn().context(Obstacle::CannotStart)
    })
}

fn on_a_new_thread<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let outcome = thread::scope(|scope| scope.spawn(work).join());
    outcome.map_err(|_| anyhow!("we could not confine it"))?
}

/// Denies as much as this kernel can, and returns whether that is anything.
#[cfg(target_os = "linux")]
fn confine_this_thread(writable: &[PathBuf]) -> Result<bool> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
        Scope, path_beneath_rules,
    };

    /// The first version with writes, TCP and signals. Later ones deny what we have not tested.
    const VERSION: ABI = ABI::V6;
    /// Programs count on these. Python's `multiprocessing` keeps its locks in the last.
    const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/shm"];

    let any_write = AccessFs::from_write(VERSION);
    // Through a device of its own making, a solution that root runs could reach the disk.
    let harmless_writes = any_write & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let status = Ruleset::default()
        .handle_access(any_write)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(DEVICES, harmless_writes))?
        .add_rules(path_beneath_rules(writable, harmless_writes))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}

#[cfg(not(target_os = "linux"))]
fn confine_this_thread(_writable: &[PathBuf]) -> Result<bool> {
    Ok(false)
}
