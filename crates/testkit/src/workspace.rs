//! Where things are. No path is compiled in, or a copy of a built checkout
//! would test the original.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

/// The workspace's folder.
pub fn root() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs the tasks and the tests");
    let root = Path::new(&package).ancestors().nth(2);
    root.expect("every package is in crates/").to_owned()
}

/// Runs tools and handles files, in the workspace's folder.
pub fn shell() -> Shell {
    let shell = Shell::new().expect("Cargo needs a current folder too");
    shell.change_dir(root());
    shell
}

/// The text at `path` as a program prints it: every line ends in LF.
pub fn text(path: &Path) -> Result<String> {
    let bytes = shell().read_binary_file(path)?;
    let saved = common::read(&bytes[..]).with_context(|| path.display().to_string())?;
    let mut text = common::lines(&saved).collect::<Vec<_>>().join("\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_may_be_saved_in_any_way() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for saved in ["a\nb\n", "a\r\nb\r\n", "a\nb", "\u{feff}a\rb"] {
            std::fs::write(&file, saved).unwrap();
            assert_eq!(text(file.path()).unwrap(), "a\nb\n");
        }
    }
}
