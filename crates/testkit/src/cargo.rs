//! Asking Cargo where things are. It does not promise the layout of its folders.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use tempfile::TempDir;
use xshell::{Cmd, cmd};

use crate::{root, shell};

/// The Cargo that has started this program.
pub fn cargo() -> OsString {
    env::var_os("CARGO").expect("Cargo runs the tasks and the tests")
}

/// The folder for what is built: `target`, unless the user has chosen another.
pub fn target_folder() -> Result<&'static Path> {
    static FOLDER: LazyLock<Result<PathBuf>> = LazyLock::new(find_the_target_folder);
    FOLDER.as_deref().map_err(|error| anyhow!("{error:#}"))
}

fn find_the_target_folder() -> Result<PathBuf> {
    match env::var_os("CARGO_TARGET_DIR").map(PathBuf::from) {
        Some(folder) if folder.is_absolute() => Ok(folder),
        _ => ask_for_the_target_folder(),
    }
}

fn ask_for_the_target_folder() -> Result<PathBuf> {
    let folder = our_metadata()?["target_directory"].as_str();
    Ok(folder.context("Cargo names no target folder")?.into())
}

/// A new folder that removes itself. Unlike `TMPDIR`, Cargo's folder is sure to
/// let programs run.
pub fn scratch() -> Result<TempDir> {
    let parent = shell().create_dir(target_folder()?.join("scratch"))?;
    Ok(tempfile::tempdir_in(parent)?)
}

/// What Cargo knows of our workspace, and of its members.
pub(crate) fn our_metadata() -> Result<&'static Value> {
    // Cargo is asked only once, however many threads want to know.
    static METADATA: LazyLock<Result<Value>> = LazyLock::new(|| metadata(&root()));
    METADATA.as_ref().map_err(|error| anyhow!("{error:#}"))
}

/// The same, of the workspace in any `folder`.
pub(crate) fn metadata(folder: &Path) -> Result<Value> {
    let sh = shell();
    let cargo = cargo();
    let manifest = folder.join("Cargo.toml");
    let command = cmd!(sh, "{cargo} metadata --format-version=1 --no-deps");
    let printed = output(command.arg("--manifest-path").arg(manifest))?;
    Ok(serde_json::from_str(&printed)?)
}

/// What this machine's binaries are built for, such as `x86_64-unknown-linux-gnu`.
pub fn platform() -> Result<String> {
    ask_rustc("host-tuple")
}

/// The folder in which Rust is installed.
pub fn sysroot() -> Result<PathBuf> {
    Ok(ask_rustc("sysroot")?.into())
}

/// Asks the compiler that Cargo uses.
fn ask_rustc(question: &str) -> Result<String> {
    let sh = shell();
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Ok(cmd!(sh, "{rustc} --print={question}").read()?)
}

/// A program that Cargo has built.
#[derive(Clone, Debug, PartialEq)]
pub struct Executable {
    /// The name of its crate's folder.
    pub package: String,
    /// Where it is.
    pub path: PathBuf,
}

impl Executable {
    /// With this flag, Cargo prints a message in JSON for each thing that it builds.
    pub const MESSAGE_FORMAT: &str = "--message-format=json-render-diagnostics";

    /// The one that a `message` of Cargo's names, if it names one.
    pub fn in_message(message: &str) -> Option<Executable> {
        let message: Value = serde_json::from_str(message).ok()?;
        let manifest = Path::new(message["manifest_path"].as_str()?);
        Some(Executable {
            package: manifest.parent()?.file_name()?.to_str()?.to_owned(),
            path: message["executable"].as_str()?.into(),
        })
    }

    /// Runs a `cargo build`, and returns all that it has built.
    pub fn build(command: Cmd) -> Result<Vec<Executable>> {
        let printed = output(command.arg(Executable::MESSAGE_FORMAT))?;
        Ok(printed.lines().filter_map(Executable::in_message).collect())
    }
}

/// What a command of Cargo's prints. Its warnings show only if it fails.
fn output(command: Cmd) -> Result<String> {
    let output = command.ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_message_about_an_executable_names_one() {
        let message = |executable| {
            format!(r#"{{"manifest_path":"/crates/mine/Cargo.toml","executable":{executable}}}"#)
        };
        let expected = Executable {
            package: "mine".into(),
            path: "/any \"where\"/é".into(),
        };
        let named = Executable::in_message(&message(r#""/any \"where\"/\u00e9""#));
        assert_eq!(named, Some(expected));
        for other in [&message("null"), r#"{"success":true}"#, "{ chatter"] {
            assert_eq!(Executable::in_message(other), None, "{other}");
        }
    }
}
