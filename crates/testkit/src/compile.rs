//! Compiling a single file.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use xshell::cmd;

use crate::workspace::build_folder;
use crate::{Strictness, scratch, shell};

/// Compiles `source` into `executable`, optimised as on a judge. The inner
/// error is what `rustc` has against the source.
pub fn compile(
    rustc: &OsStr,
    edition: &str,
    strictness: Strictness,
    [source, executable]: [&Path; 2],
) -> Result<Result<(), String>> {
    let flags: &[&str] = match strictness {
        Strictness::Exact => &["--deny=warnings", "-Coverflow-checks"],
        Strictness::Judge => &["--allow=warnings"],
    };
    let sh = shell();
    let command = cmd!(sh, "{rustc} -O --edition={edition} -o {executable}").args(flags);
    let command = command.args(["--crate-name=main", "-Cstrip=symbols"]);
    let output = command.arg(source).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    Ok(output.status.success().then_some(()).ok_or(errors))
}

/// The executable of one of our own files, which is compiled only once for
/// each compiler and edition.
pub fn compile_cached(rustc: &OsStr, edition: &str, source: &str) -> Result<PathBuf> {
    let sh = shell();
    let version = cmd!(sh, "{rustc} --version --verbose").read()?;
    // With this file in the key, a change of flags above counts too.
    let key = (version, edition, source, include_str!("compile.rs"));
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
    let cache = sh.create_dir(build_folder().join("single-files"))?;
    let kept = cache.join(hash.to_string()).with_extension(EXE_EXTENSION);
    if !kept.exists() {
        let file = kept.with_extension("rs");
        let folder = scratch()?;
        let fresh = folder.path().join("main");
        sh.write_file(&file, source)?;
        compile(rustc, edition, Strictness::Exact, [&file, &fresh])?.map_err(|e| anyhow!(e))?;
        // A rename, so that no other process sees half a file.
        fs::rename(fresh, &kept)?;
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_source_or_edition_is_compiled() {
        let made = |edition, source| {
            let path = compile_cached("rustc".as_ref(), edition, source).unwrap();
            (path.metadata().unwrap().modified().unwrap(), path)
        };
        let first = made("2015", "fn main() {}");
        assert_eq!(made("2015", "fn main() {}"), first);
        assert_ne!(made("2018", "fn main() {}").1, first.1);
        assert_ne!(made("2015", "fn main() { }").1, first.1);
    }
}
