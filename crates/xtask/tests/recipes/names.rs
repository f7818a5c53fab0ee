//! Looking for the user's name, and for their folders, in what is shipped.

use std::path::PathBuf;

use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::assert_ends;

/// Asserts that no file in `shipped` names a folder that its build has used.
pub(crate) fn assert_names_no_one(sh: &Shell, shipped: &str) {
    let home = sh.var("HOME").unwrap().into();
    for folder in [home, cargo_home(sh), sysroot(sh), sh.current_dir()] {
        let with_slash = folder.join("");
        // That exit code means that nothing matches.
        assert_ends(cmd!(sh, "grep -rlF {with_slash} {shipped}"), 1, &[]);
    }
}

/// `tar` lists a user or a group by number only if the archive has no name for it.
pub(crate) fn assert_has_no_owner_names(sh: &Shell, archive: &str) {
    let list = || cmd!(sh, "tar -tvf {archive}");
    let by_number = list().arg("--numeric-owner");
    assert_eq!(list().read().unwrap(), by_number.read().unwrap());
}

/// Has Cargo use our Rust as if it lay outside the home folder, and had `rust-src`.
/// To rustc, one file shows that the sources of the standard library are there.
pub(crate) fn use_a_rust_with_its_sources(sh: &Shell) -> TempDir {
    let rust = tempfile::tempdir().unwrap();
    let folder = rust.path();
    let library = sysroot(sh).join("lib");
    let link_each_file = cmd!(sh, "cp --recursive --symbolic-link {library} {folder}");
    link_each_file.read().unwrap();
    // If the real sources are there, we must not write through a link to one of them.
    let sources = folder.join("lib/rustlib/src");
    sh.remove_path(&sources).unwrap();
    sh.write_file(sources.join("rust/library/std/src/lib.rs"), "")
        .unwrap();

    let rustc = folder.join("rustc");
    let script = "#!/bin/sh\nexec rustc --sysroot \"${0%/*}\" \"$@\"";
    sh.write_file(&rustc, script).unwrap();
    cmd!(sh, "chmod +x {rustc}").read().unwrap();
    sh.set_var("RUSTC", rustc);
    rust
}

pub(crate) fn cargo_home(sh: &Shell) -> PathBuf {
    let print = r#"echo "${CARGO_HOME:-$HOME/.cargo}""#;
    cmd!(sh, "sh -c {print}").read().unwrap().into()
}

fn sysroot(sh: &Shell) -> PathBuf {
    let print = r#""${RUSTC:-rustc}" --print=sysroot"#;
    cmd!(sh, "sh -c {print}").read().unwrap().into()
}
