//! For the quick tests: a shell script that takes the place of a tool.

use std::path::PathBuf;

use tempfile::TempDir;
use testkit::{scratch, shell};
use xshell::cmd;

pub(crate) struct StandIn {
    pub(crate) path: PathBuf,
    _folder: TempDir,
}

impl StandIn {
    pub(crate) fn new(script: &str) -> StandIn {
        let sh = shell();
        let folder = scratch().unwrap();
        let path = folder.path().join("tool");
        // Another process writes it. If we did, the child of some other test could
        // inherit the open file, and Linux does not start a file that is being written.
        let write = r#"cat >"$0" && chmod +x "$0""#;
        let text = format!("#!/bin/sh\n{script}");
        cmd!(sh, "sh -c {write} {path}").stdin(text).read().unwrap();
        StandIn {
            path,
            _folder: folder,
        }
    }
}
