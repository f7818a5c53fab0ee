//! Ctrl-C, a closed terminal, and the other signals that ask us to stop.

use std::error::Error;
use std::fmt::{self, Display};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, bail};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// It only notes such a signal, so that we have the time to end a run and remove its room.
pub(super) struct Listener {
    /// Its number, or 0 if none has come.
    last_signal: Arc<AtomicUsize>,
}

impl Listener {
    pub(super) fn start() -> Result<Listener> {
        let last_signal = Arc::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            let number = signal.try_into()?;
            signal_hook::flag::register_usize(signal, Arc::clone(&last_signal), number)?;
        }
        Ok(Listener { last_signal })
    }

    /// Fails with an [`Interruption`].
    pub(super) fn stop_if_asked(&self) -> Result<()> {
        match self.last_signal.load(Relaxed).try_into()? {
            0 => Ok(()),
            signal => bail!(Interruption { signal }),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Interruption {
    signal: u8,
}

impl Interruption {
    /// That of a shell, so that no script takes it for a rejection.
    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(128 + self.signal)
    }
}

impl Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted")
    }
}

impl Error for Interruption {}
