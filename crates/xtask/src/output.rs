//! What the tasks print.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};
use testkit::root;

/// Prints a line of a task's result, or fails, as on a full disk.
pub(crate) fn say(line: impl Display) -> Result<()> {
    progress("");
    write_line(io::stdout(), line)
}

fn write_line(mut out: impl Write, line: impl Display) -> Result<()> {
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        // The reader has seen all it wants, as in `| head -1`. The task goes on to its verdict.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that fails.
pub(crate) fn remark(line: impl Display) {
    progress("");
    let _ = writeln!(io::stderr(), "{line}");
}

/// At a terminal, shows `text` until the next thing is printed.
pub(crate) fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\x1b[K{text}\r");
    }
}

/// "1 test", or "2 tests".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints the size and the path of a file that a task has made.
pub(crate) fn list_file(file: &Path) -> Result<()> {
    let size = file.metadata()?.len();
    let name = file.strip_prefix(root())?;
    say(format!("{size:>9} bytes  {}", name.display()))
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_line_is_written_with_its_end() {
        let mut written = Vec::new();
        write_line(&mut written, "accepted").unwrap();
        assert_eq!(written, b"accepted\n");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_an_error_even_behind_a_buffer() {
        let full = io::BufWriter::new(std::fs::File::create("/dev/full").unwrap());
        let message = format!("{:#}", write_line(full, "accepted").unwrap_err());
        let expected = "cannot write the output: No space left on device";
        assert!(message.starts_with(expected), "{message}");
    }

    #[test]
    fn a_closed_pipe_is_no_error() {
        let mut reader = Command::new("true").stdin(Stdio::piped()).spawn().unwrap();
        let pipe = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        write_line(pipe, "accepted").unwrap();
    }
}
