//! Where the workspace is, and which exercises it has.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::Result;

/// Every other crate is an exercise, so a new one cannot be forgotten.
const SUPPORT_CRATES: [&str; 3] = ["common", "testkit", "xtask"];

/// The exercise whose answers are random, and need its `check` command.
pub const RANDOM_EXERCISE: &str = "prog0180";

/// The workspace's folder. It is not compiled in, since a built checkout may
/// be copied or moved.
pub fn root() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo runs the tasks and the tests");
    let root = Path::new(&package).ancestors().nth(2);
    root.expect("every package is in crates/").to_owned()
}

/// The names of the exercises, in order.
pub fn exercises() -> Result<Vec<String>> {
    exercises_in(&root().join("crates"))
}

pub(crate) fn exercises_in(crates: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(crates)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().join("Cargo.toml").exists() && !SUPPORT_CRATES.contains(&name.as_str()) {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_new_crate_is_an_exercise() {
        let crates = tempfile::tempdir().unwrap();
        for name in ["prog0417", "common", "fourth", "xtask"] {
            fs::create_dir(crates.path().join(name)).unwrap();
            fs::write(crates.path().join(name).join("Cargo.toml"), "").unwrap();
        }
        fs::write(crates.path().join(".DS_Store"), "").unwrap();
        assert_eq!(exercises_in(crates.path()).unwrap(), ["fourth", "prog0417"]);
    }
}
