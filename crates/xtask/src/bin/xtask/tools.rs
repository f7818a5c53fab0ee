//! What several tasks do with files and with other programs.

use std::fs;
use std::path::Path;
use std::process::Command;

use xtask::{Result, root};

/// Fails with `advice` unless `tool` runs, and otherwise returns its help.
pub(crate) fn require(tool: &str, advice: &str) -> Result<String> {
    xtask::run(Command::new(tool).arg("--help"))
        .map_err(|error| format!("{error}\n{advice}").into())
}

/// `path` as one word of a command that a tool splits as a shell would.
pub(crate) fn shell_quote(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"))
}

/// Makes `folder` an empty folder, whatever it held.
pub(crate) fn fresh_folder(folder: &Path) -> Result {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Prints the size and the path of a file that a task has made.
pub(crate) fn list_file(file: &Path) -> Result {
    let size = fs::metadata(file)?.len();
    println!("{size:>9} bytes  {}", file.strip_prefix(root())?.display());
    Ok(())
}
