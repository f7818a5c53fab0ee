//! `just compilers`: every single file, by every compiler, in every edition.

use std::ffi::{OsStr, OsString};

use anyhow::{Context, Result};
use testkit::{Exercise, Lang, bundle, compile_cached, shell};
use xshell::cmd;

use crate::tools::say;

struct Edition {
    year: &'static str,
    /// The minor version of the first rustc that has it.
    since: u32,
}

#[rustfmt::skip]
const EDITIONS: [Edition; 4] = [
    Edition { year: "2015", since: 0 },
    Edition { year: "2018", since: 31 },
    Edition { year: "2021", since: 56 },
    Edition { year: "2024", since: 85 },
];

pub(crate) fn run(other_compilers: &[OsString]) -> Result<()> {
    compile_all("rustc".as_ref())?;
    for rustc in other_compilers {
        compile_all(rustc)?;
    }
    Ok(())
}

fn compile_all(rustc: &OsStr) -> Result<()> {
    let minor = minor_version(rustc)?;
    for Edition { year, .. } in EDITIONS.iter().filter(|edition| edition.since <= minor) {
        for exercise in Exercise::all()? {
            compile_cached(rustc, year, &bundle::source(&exercise, Lang::Auto)?)?;
        }
        say(format!("rustc 1.{minor}, edition {year}: no warnings"));
    }
    Ok(())
}

/// The 63 of `rustc 1.63.0`.
fn minor_version(rustc: &OsStr) -> Result<u32> {
    let sh = shell();
    let version = cmd!(sh, "{rustc} --version").read()?;
    let minor = version.split('.').nth(1).unwrap_or_default();
    minor
        .parse()
        .ok()
        .with_context(|| format!("expected rustc, found {version:?}"))
}
