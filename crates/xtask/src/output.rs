//! What the tasks print.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use testkit::root;

/// Prints a line. Unlike `println!`, it does not panic when the reader has left.
pub(crate) fn say(line: impl Display) {
    progress("");
    let _ = writeln!(io::stdout(), "{line}");
}

/// As [`say`], on standard error.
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
    say(format!("{size:>9} bytes  {}", name.display()));
    Ok(())
}
