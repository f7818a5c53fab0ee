//! Keeping somebody's program away from the user's files, programs and network.
//!
//! Linux has two mechanisms for that: Landlock's `rules` and a seccomp `filter`. Each holds
//! a thread for good, and each process that it starts. So every run is started by a thread
//! of its own, and may write only what belongs to that run.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
pub(crate) mod filter;
#[cfg(target_os = "linux")]
mod rules;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{fs, thread};

use anyhow::{Result, anyhow};

use super::Obstacle;
use super::room::Room;

/// What holds a thread, on this kernel and this processor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mechanisms {
    pub(crate) landlock: Landlock,
    pub(crate) has_filter: bool,
}

/// What the kernel's Landlock stops. Each version stops what the one before does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Landlock {
    Nothing,
    /// From Linux 5.13.
    Writes,
    /// From Linux 6.2.
    Truncation,
    /// From Linux 6.12.
    Signals,
}

/// What nothing stops a solution from doing.
pub(crate) enum Gap {
    ChangingFiles,
    EmptyingFiles,
    Network,
    Signals,
}

impl Mechanisms {
    /// Finds them by confining a thread to a room in `tmpdir`. Fails if the thread cannot
    /// even write there, as on 9p: right solutions would be rejected.
    pub(crate) fn try_in(tmpdir: &Path) -> Result<Mechanisms> {
        let room = Room::new(tmpdir, "")?;
        confined(std::slice::from_ref(&room.folder), |mechanisms| {
            let written = fs::write(room.folder.join("trial"), "");
            written.map_err(|error| room.obstacle(error))?;
            Ok(mechanisms)
        })
    }

    pub(crate) fn gaps(self) -> Vec<Gap> {
        let mut gaps = Vec::new();
        if self.landlock < Landlock::Writes {
            gaps.push(Gap::ChangingFiles);
        } else if self.landlock < Landlock::Truncation && !self.has_filter {
            gaps.push(Gap::EmptyingFiles);
        }
        if !self.has_filter {
            gaps.push(Gap::Network);
        }
        if self.landlock < Landlock::Signals && !self.has_filter {
            gaps.push(Gap::Signals);
        }
        gaps
    }
}

/// Starts `command`, which may write only the files and below the folders that are
/// `writable`. Those must exist.
pub(super) fn start(command: &mut Command, writable: &[PathBuf]) -> Result<Child> {
    let program = PathBuf::from(command.get_program());
    confined(writable, |_| {
        let child = command.spawn();
        Ok(child.map_err(|error| Obstacle::CannotStart(program, error))?)
    })
}

/// Does `work` on a new thread, which is denied as much as this machine can deny.
pub(crate) fn confined<T: Send>(
    writable: &[PathBuf],
    work: impl FnOnce(Mechanisms) -> Result<T> + Send,
) -> Result<T> {
    let confine_and_work = || {
        let landlock = rules::apply(writable)?;
        let has_filter = filter::apply(landlock)?;
        work(Mechanisms {
            landlock,
            has_filter,
        })
    };
    let outcome = thread::scope(|scope| scope.spawn(confine_and_work).join());
    outcome.map_err(|_| anyhow!("we could not confine it"))?
}

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod filter {
    pub(super) fn apply(_landlock: super::Landlock) -> anyhow::Result<bool> {
        Ok(false)
    }
}

#[cfg(not(target_os = "linux"))]
mod rules {
    pub(super) fn apply(_writable: &[std::path::PathBuf]) -> anyhow::Result<super::Landlock> {
        Ok(super::Landlock::Nothing)
    }
}
