//! Running somebody's program within limits, and leaving nothing of it behind.
//! This is no sandbox.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{self, Pid, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use testkit::scratch;
use wait_timeout::ChildExt;

use crate::TIME_LIMIT_IN_SECONDS;

/// A package's limit on output, which is its format's default.
pub(super) const OUTPUT_LIMIT_IN_MIB: u64 = 8;

const CANNOT_RUN: &str = "this file cannot be run, so give a .py or .rs file, or compile it \
    and give the program, or an executable script (#!, chmod +x) that starts it";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Exit(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    /// What it wrote on standard error.
    pub(super) messages: String,
}

impl Run {
    /// Whether it ended by itself.
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.ending, Ending::Exit(_))
    }

    pub(super) fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exit(status) if status.success())
    }
}

pub(super) struct Limits {
    is_asked_to_stop: Arc<AtomicBool>,
}

impl Limits {
    /// Sets them on this process, from which every later one inherits.
    pub(super) fn set() -> Result<Limits> {
        let is_asked_to_stop = Arc::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_asked_to_stop))?;
        }
        #[cfg(target_os = "linux")]
        {
            // Not the address space: Java reserves far more than it uses.
            let mut memory = process::getrlimit(process::Resource::Data);
            memory.current = Some(memory.current.unwrap_or(u64::MAX).min(1536 << 20));
            process::setrlimit(process::Resource::Data, memory)?;
            process::set_child_subreaper(Some(process::getpid()))?;
        }
        Ok(Limits { is_asked_to_stop })
    }

    /// Fails after Ctrl-C, or when the terminal has been closed.
    pub(super) fn stop_if_asked(&self) -> Result<()> {
        ensure!(!self.is_asked_to_stop.load(Relaxed), "interrupted");
        Ok(())
    }

    pub(super) fn run(&self, mut command: Command, input: &[u8]) -> Result<Run> {
        // Files, since a pipe fills up, and stays open while any child has it.
        let folder = scratch()?;
        let path = |name| folder.path().join(name);
        fs::write(path("in"), input)?;
        // Readable, because `driver.py` looks at what each call has printed.
        let mut options = File::options();
        options.read(true).append(true).create(true);
        let create = |name| options.open(path(name));
        let (output, messages) = (create("out")?, create("err")?);
        command.stdin(File::open(path("in"))?).process_group(0);
        command.stdout(create("out")?).stderr(create("err")?);

        let mut child = command.spawn().context(CANNOT_RUN)?;
        let ending = self.watch(&mut child, &output, &messages);
        // This fails if all of the group has ended by itself.
        let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
        child.kill()?;
        child.wait()?;
        kill_orphans()?;
        Ok(Run {
            ending: ending?,
            output: fs::read(path("out"))?,
            messages: String::from_utf8_lossy(&fs::read(path("err"))?).into_owned(),
        })
    }

    /// Returns when `child` has ended, or must end.
    fn watch(&self, child: &mut Child, output: &File, messages: &File) -> Result<Ending> {
        let is_full = |file: &File| file.metadata().map(|m| m.len() > OUTPUT_LIMIT_IN_MIB << 20);
        let start = Instant::now();
        while start.elapsed().as_secs() < TIME_LIMIT_IN_SECONDS {
            let exit = child.wait_timeout(Duration::from_millis(20))?;
            self.stop_if_asked()?;
            if is_full(output)? {
                return Ok(Ending::TooMuchOutput);
            } else if let Some(status) = exit {
                return Ok(Ending::Exit(status));
            } else if is_full(messages)? {
                // A judge does not count these, so make room for more.
                messages.set_len(0)?;
            }
        }
        Ok(Ending::OutOfTime)
    }
}

/// Linux hands us the processes that left the group, once their parent is gone.
fn kill_orphans() -> Result<()> {
    let first = || {
        let children = fs::read_to_string("/proc/thread-self/children").ok()?;
        Pid::from_raw(children.split(' ').next()?.parse().ok()?)
    };
    while let Some(orphan) = first() {
        process::kill_process(orphan, Signal::KILL)?;
        process::waitpid(Some(orphan), process::WaitOptions::empty())?;
    }
    Ok(())
}
