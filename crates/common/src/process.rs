//! The standard streams and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use crate::error::Error;
use crate::input::read;

/// Standard output, buffered.
pub type Output = BufWriter<StdoutLock<'static>>;

/// The whole life of the program `name`: has `answer` turn standard input
/// into standard output, and reports what goes wrong.
pub fn run(name: &str, answer: impl FnOnce(&str, &mut Output) -> Result<(), Error>) -> ExitCode {
    print(name, |out| answer(&read(io::stdin().lock())?, out))
}

pub(crate) fn print(name: &str, write: impl FnOnce(&mut Output) -> Result<(), Error>) -> ExitCode {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    // Dropping `out` would flush it too, but would hide a full disk.
    match write(&mut out).and_then(|()| out.flush().map_err(Error::Write)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen all it wants, as in `| head -1`.
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(name, error);
            ExitCode::FAILURE
        }
    }
}

/// Writes a line on standard error. Unlike `eprintln!`, never panics.
pub(crate) fn tell(name: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{name}: {message}");
}
