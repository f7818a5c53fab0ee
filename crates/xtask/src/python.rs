//! The `python3` on the `PATH`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use testkit::shell;
use xshell::cmd;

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
