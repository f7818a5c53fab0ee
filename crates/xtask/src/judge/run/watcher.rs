//! Running somebody's program to its end or to a limit, and leaving nothing of it behind.
//! This is the only way in which we start such a program, or its compiler.

use std::fs::{self, File, FileTimes};
use std::io::{Read, Seek};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use rustix::process::{self, Pid, Signal};
use signal_hook::consts::{SIGXCPU, SIGXFSZ};
use wait_timeout::ChildExt;

use super::clock::Clock;
use super::interruption::Listener;
use super::limits::{Limits, MIB, set_lasting_limits, start_within_limits};
use super::room::Room;
use crate::judge::facts::{Ending, Limit};

/// A package's limit on output, which is its format's default.
pub(crate) const OUTPUT_LIMIT_IN_MIB: u64 = 8;

/// With these, a user's own settings would change a program's messages.
const UNWANTED_VARIABLES: [&str; 4] = [
    "CLICOLOR_FORCE",
    "FORCE_COLOR",
    "PYTHON_COLORS",
    "RUST_BACKTRACE",
];

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    /// What it wrote on standard error.
    pub(super) messages: String,
    pub(super) has_read_input: bool,
}

pub(super) struct Watcher {
    listener: Listener,
}

impl Watcher {
    pub(super) fn new() -> Result<Watcher> {
        let listener = Listener::start()?;
        // The limit on CPU time must not end us, in the moment that it is ours.
        signal_hook::flag::register(SIGXCPU, Arc::default())?;
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        set_lasting_limits()?;
        Ok(Watcher { listener })
    }

    pub(super) fn stop_if_asked(&self) -> Result<()> {
        self.listener.stop_if_asked()
    }

    /// Runs `command` on the input of `room`, which has all that it may write.
    pub(super) fn run(&self, mut command: Command, limits: Limits, room: &Room) -> Result<Run> {
        // Files, since a pipe fills up, and stays open while any child has it.
        let mut input = File::open(&room.input)?;
        let output = open_emptied(&room.output)?;
        let messages = open_emptied(&room.messages)?;
        command.stdin(input.try_clone()?);
        command.stdout(output.try_clone()?);
        command.stderr(messages.try_clone()?);
        command.process_group(0);
        set_the_environment(&mut command, room);
        let unread = mark_as_unread(&input)?;

        let mut child = start_within_limits(&mut command, limits, room)?;
        let ending = self.watch(&mut child, limits, &output, &messages);
        // This fails if all of the group has ended by itself.
        let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
        child.kill()?;
        child.wait()?;
        kill_orphans()?;
        Ok(Run {
            ending: ending?,
            output: read_back(&output)?,
            messages: String::from_utf8_lossy(&read_back(&messages)?).into_owned(),
            has_read_input: input.stream_position()? > 0 || input.metadata()?.accessed()? != unread,
        })
    }

    /// Returns when `child` has ended, or must end.
    fn watch(
        &self,
        child: &mut Child,
        limits: Limits,
        output: &File,
        messages: &File,
    ) -> Result<Ending> {
        let mut clock = Clock::start(Instant::now());
        loop {
            let status = child.wait_timeout(Duration::from_millis(20))?;
            self.stop_if_asked()?;
            if is_full(output)? {
                return Ok(Ending::OverLimit(Limit::Output));
            }
            if let Some(status) = status {
                return Ok(ending(status));
            }
            if clock.look(Instant::now()).as_secs() >= limits.seconds {
                return Ok(Ending::OverLimit(Limit::Time));
            }
            if is_full(messages)? {
                // A judge does not count these, so make room for more.
                messages.set_len(0)?;
            }
        }
    }
}

fn set_the_environment(command: &mut Command, room: &Room) {
    command.env("TMPDIR", &room.folder);
    // Otherwise .NET maps its code through one huge sparse file, which is over our limit.
    command.env("DOTNET_EnableWriteXorExecute", "0");
    for name in UNWANTED_VARIABLES {
        command.env_remove(name);
    }
}

/// A program that opens `/dev/stdin` does not move our position in the `input`. But
/// on most file systems it changes the time of the last access, which we return.
fn mark_as_unread(input: &File) -> Result<SystemTime> {
    input.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok(input.metadata()?.accessed()?)
}

fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        Some(SIGXCPU) => Ending::OverLimit(Limit::Time),
        Some(SIGXFSZ) => Ending::OverLimit(Limit::FileSize),
        Some(signal) => Ending::Signal(signal),
        None => Ending::Exit(status.code().unwrap_or_default()),
    }
}

fn open_emptied(path: &Path) -> Result<File> {
    fs::write(path, "")?;
    Ok(File::options().read(true).append(true).open(path)?)
}

fn is_full(file: &File) -> Result<bool> {
    Ok(file.metadata()?.len() > OUTPUT_LIMIT_IN_MIB * MIB)
}

fn read_back(mut file: &File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT_IN_MIB * MIB)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Linux hands us the processes that left the group, once their parent is gone.
fn kill_orphans() -> Result<()> {
    while let Some(orphan) = first_child() {
        process::kill_process(orphan, Signal::KILL)?;
        process::waitpid(Some(orphan), process::WaitOptions::empty())?;
    }
    Ok(())
}

fn first_child() -> Option<Pid> {
    let children = fs::read_to_string("/proc/thread-self/children").ok()?;
    let first = children.split(' ').next()?;
    Pid::from_raw(first.parse().ok()?)
}
