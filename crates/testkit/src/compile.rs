//! Compiling a single file.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use xshell::cmd;

use crate::{scratch, shell, target_folder};

/// A `rustc`, and how it is called.
pub struct Compiler<'a> {
    /// Its name or its path.
    pub rustc: &'a OsStr,
    /// Such as `2021`.
    pub edition: &'a str,
    /// Flags beyond those that make an optimised executable.
    pub flags: &'a [&'a str],
}

/// What a [`Compiler`] makes of a source file.
pub enum Compilation {
    /// The executable is there.
    Done,
    /// What `rustc` has against the source.
    Refused(String),
}

impl Compiler<'_> {
    /// The command that compiles `source` into `executable`, optimised as on a judge.
    pub fn command(&self, source: &Path, executable: &Path) -> Command {
        let sh = shell();
        let Compiler {
            rustc,
            edition,
            flags,
        } = *self;
        cmd!(sh, "{rustc} -O --edition={edition} {flags...}")
            .args(["--crate-name=main", "-Cstrip=symbols", "-o"])
            .args([executable, source])
            .into()
    }

    /// Runs that [`command`](Self::command).
    pub fn compile(&self, source: &Path, executable: &Path) -> Result<Compilation> {
        let output = self.command(source, executable).output();
        let output = output.with_context(|| format!("cannot start {:?}", self.rustc))?;
        if output.status.success() {
            return Ok(Compilation::Done);
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        Ok(Compilation::Refused(errors.into_owned()))
    }

    /// For a person to read, such as `rustc 1.85.0, edition 2021`.
    pub fn name(&self) -> Result<String> {
        let sh = shell();
        let rustc = self.rustc;
        let version = cmd!(sh, "{rustc} --version").read()?;
        let first_words: Vec<_> = version.split(' ').take(2).collect();
        Ok(format!(
            "{}, edition {}",
            first_words.join(" "),
            self.edition
        ))
    }
}

/// The executable of one of our own files, which is compiled only once for
/// each compiler. A newer one may warn about more, and that must stop no user.
pub fn compile_cached(source: &str) -> Result<PathBuf> {
    let sh = shell();
    let version = cmd!(sh, "rustc --version --verbose").read()?;
    // With this file in the key, a change of flags counts too.
    let key = (version, source, include_str!("compile.rs"));
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
    let cache = sh.create_dir(target_folder()?.join("single-files"))?;
    let kept = cache.join(hash.to_string()).with_extension(EXE_EXTENSION);
    if kept.exists() {
        return Ok(kept);
    }

    let file = kept.with_extension("rs");
    sh.write_file(&file, source)?;
    let compiler = Compiler {
        rustc: "rustc".as_ref(),
        edition: "2015",
        flags: &["--allow=warnings", "-Coverflow-checks"],
    };
    let folder = scratch()?;
    let fresh = folder.path().join("main");
    if let Compilation::Refused(errors) = compiler.compile(&file, &fresh)? {
        bail!(errors);
    }
    // A rename, so that no other process sees half a file.
    fs::rename(fresh, &kept)?;
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_source_is_compiled() {
        let made = |source| {
            let path = compile_cached(source).unwrap();
            (path.metadata().unwrap().modified().unwrap(), path)
        };
        let first = made("fn main() {}");
        assert_eq!(made("fn main() {}"), first);
        assert_ne!(made("fn main() { }").1, first.1);
    }

    #[test]
    fn an_error_stops_it_and_a_warning_does_not() {
        assert!(compile_cached("fn main() { let unused = 1; }").is_ok());
        assert!(compile_cached("fn main() { unknown }").is_err());
    }
}
