//! `just compilers`: every single file, by every compiler, in every edition.
//!
//! This is for maintainers, so a warning is an error. Nothing is cached: two
//! compilers of one version need not warn alike.

use std::ffi::{OsStr, OsString};
use std::fs;

use anyhow::{Result, bail};
use testkit::{Compilation, Compiler, Exercise, Lang, bundle, scratch};

use crate::output::say;

/// Every rustc has this one.
const FIRST_EDITION: &str = "2015";
const LATER_EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

pub(crate) fn run(other_compilers: &[OsString]) -> Result<()> {
    try_each_edition("rustc".as_ref())?;
    for rustc in other_compilers {
        try_each_edition(rustc)?;
    }
    Ok(())
}

fn try_each_edition(rustc: &OsStr) -> Result<()> {
    compile_all(rustc, FIRST_EDITION)?;
    for edition in LATER_EDITIONS {
        if has_edition(rustc, edition)? {
            compile_all(rustc, edition)?;
        }
    }
    Ok(())
}

fn has_edition(rustc: &OsStr, edition: &str) -> Result<bool> {
    let compiler = Compiler {
        rustc,
        edition,
        flags: &[],
    };
    let compilation = compile(&compiler, "empty", "fn main() {}")?;
    Ok(matches!(compilation, Compilation::Done))
}

fn compile_all(rustc: &OsStr, edition: &str) -> Result<()> {
    let compiler = Compiler {
        rustc,
        edition,
        flags: &["--deny=warnings"],
    };
    let name = compiler.name()?;
    for exercise in Exercise::all()? {
        let source = bundle::source(&exercise, Lang::Auto)?;
        if let Compilation::Refused(errors) = compile(&compiler, &exercise.name, &source)? {
            bail!("{name}, refuses {}.rs:\n{errors}", exercise.name);
        }
    }
    say(format!("{name}: no warnings"))
}

fn compile(compiler: &Compiler, name: &str, source: &str) -> Result<Compilation> {
    let folder = scratch()?;
    let executable = folder.path().join(name);
    let file = executable.with_extension("rs");
    fs::write(&file, source)?;
    let compilation = compiler.compile(&file, &executable)?;
    if matches!(compilation, Compilation::Done) && !executable.exists() {
        bail!("expected rustc, found {:?}", compiler.rustc);
    }
    Ok(compilation)
}
