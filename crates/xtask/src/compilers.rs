//! `just compilers`: every single file, by every compiler, in every edition.

use std::ffi::OsString;

use anyhow::{Context, Result};
use testkit::{Exercise, Lang, bundle, compile_cached, shell};
use xshell::cmd;

use crate::tools::say;

/// Each edition, and the minor version of the first rustc that has it.
const EDITIONS: [(&str, u32); 4] = [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)];

pub(crate) fn run(other_compilers: &[OsString]) -> Result<()> {
    let sh = shell();
    for rustc in [OsString::from("rustc")].iter().chain(other_compilers) {
        let version = cmd!(sh, "{rustc} --version").read()?;
        let minor = version.split('.').nth(1).and_then(|m| m.parse().ok());
        let minor: u32 = minor.with_context(|| format!("expected rustc, found {version:?}"))?;
        for (edition, _) in EDITIONS.into_iter().filter(|&(_, since)| since <= minor) {
            for exercise in Exercise::all()? {
                compile_cached(rustc, edition, &bundle::source(&exercise, Lang::Auto)?)?;
            }
            say(format!("rustc 1.{minor}, edition {edition}: no warnings"));
        }
    }
    Ok(())
}
