//! What several tasks need from the world outside.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use testkit::{root, shell};
use xshell::cmd;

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

/// The `python3` on the `PATH`.
pub(crate) struct Python {
    /// The interpreter itself: a version manager's wrapper would slow every run.
    pub(crate) path: PathBuf,
    /// Such as `3.11.7`.
    pub(crate) version: String,
    /// The 11 of that.
    pub(crate) minor_version: u32,
    /// The folders of its own library, joined as in `PYTHONPATH`.
    pub(crate) library: String,
}

pub(crate) fn python() -> Result<Python> {
    let sh = shell();
    let script = "import sys; v = sys.version_info
print(v.minor, v.micro, sys.executable, ':'.join(sys.path), sep='\\n')";
    // Under -I and -S, the path has only Python's own library.
    let printed = cmd!(sh, "python3 -I -S -X utf8 -c {script}").read();
    let printed = printed.context("this recipe needs Python 3")?;
    let [minor, micro, path, library] = printed.lines().collect::<Vec<_>>()[..] else {
        bail!("python3 names no path");
    };
    Ok(Python {
        path: path.into(),
        version: format!("3.{minor}.{micro}"),
        minor_version: minor.parse()?,
        library: library.into(),
    })
}
