//! `just compilers`: every single file, by every compiler, in every edition.

use std::ffi::{OsStr, OsString};
use std::process::Command;

use xtask::{Lang, Result, bundle, exercises};

/// Each edition, and the minor version of the first rustc that has it.
const EDITIONS: [(&str, u32); 4] = [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)];

pub(crate) fn run(other_compilers: &[OsString]) -> Result {
    let scratch = tempfile::tempdir()?;
    let mut sources = Vec::new();
    for exercise in &exercises()? {
        sources.push(bundle::write(exercise, Lang::Auto, scratch.path())?);
    }
    for rustc in [OsString::from("rustc")].iter().chain(other_compilers) {
        let minor = minor_version(rustc)?;
        for (edition, _) in EDITIONS.into_iter().filter(|&(_, since)| since <= minor) {
            for source in &sources {
                xtask::run(
                    Command::new(rustc)
                        .args(["--deny=warnings", "--edition", edition, "--out-dir"])
                        .args([scratch.path(), source]),
                )?;
            }
            println!("rustc 1.{minor}, edition {edition}: no warnings");
        }
    }
    Ok(())
}

fn minor_version(rustc: &OsStr) -> Result<u32> {
    let version = xtask::run(Command::new(rustc).arg("--version"))?;
    let minor = version.split('.').nth(1).and_then(|m| m.parse().ok());
    minor.ok_or_else(|| format!("expected a version of rustc, found {version:?}").into())
}
