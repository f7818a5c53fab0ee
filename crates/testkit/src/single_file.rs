//! Compiling a single file, once for each source and compiler.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::{Result, run};

const FLAGS: [&str; 4] = [
    "--deny=warnings",
    "-O",
    "-Coverflow-checks",
    "-Cstrip=symbols",
];

/// The executable of `source`, which is made only if `cache` lacks it.
pub(crate) fn compile(rustc: &Path, name: &str, source: &str, cache: &Path) -> Result<PathBuf> {
    let compiler = run(Command::new(rustc).args(["--version", "--verbose"]))?;
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((compiler, FLAGS, source));
    let kept = cache.join(format!("{name}-{key:016x}{EXE_SUFFIX}"));
    if !kept.exists() {
        fs::create_dir_all(cache)?;
        let scratch = tempfile::tempdir_in(cache)?;
        let file = format!("{name}.rs");
        fs::write(scratch.path().join(&file), source)?;
        run(Command::new(rustc)
            .args(FLAGS)
            .arg(file)
            .current_dir(&scratch))?;
        // A rename, so that no other test process sees half a file.
        fs::rename(scratch.path().join(format!("{name}{EXE_SUFFIX}")), &kept)?;
    }
    Ok(kept)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Reports the version in the file beside it, and logs what it compiles.
    const COMPILER: &str = r#"#!/bin/sh
[ "$1" = --version ] && exec cat "$0.version"
cat a.rs | tee a >> "$0.log"
"#;

    #[test]
    fn only_a_new_source_or_a_new_compiler_is_compiled() {
        let folder = tempfile::tempdir().unwrap();
        let rustc = folder.path().join("rustc");
        fs::write(&rustc, COMPILER).unwrap();
        fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
        for (version, source) in [("1", "A"), ("1", "A"), ("1", "B"), ("2", "B"), ("2", "B")] {
            fs::write(rustc.with_extension("version"), version).unwrap();
            let executable = compile(&rustc, "a", source, folder.path()).unwrap();
            assert_eq!(fs::read_to_string(executable).unwrap(), source);
        }
        let compiled = fs::read_to_string(rustc.with_extension("log")).unwrap();
        assert_eq!(compiled, "ABB");
    }
}
