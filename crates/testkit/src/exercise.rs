//! An exercise, and what belongs to it.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::wording::prog0180::Wording;
use xshell::cmd;

use crate::workspace::build_folder;
use crate::{Lang, Program, root, shell};

/// Every other crate is an exercise, so a new one cannot be forgotten.
const SUPPORT_CRATES: [&str; 3] = ["common", "testkit", "xtask"];

/// An exercise. Its paths start in the workspace's folder, as does [`shell`].
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// The name of its crate, its binary and its folder of fixtures.
    pub name: String,
}

impl Exercise {
    /// Every exercise, in order.
    pub fn all() -> Result<Vec<Exercise>> {
        Exercise::all_in(&root().join("crates"))
    }

    pub(crate) fn all_in(crates: &Path) -> Result<Vec<Exercise>> {
        let folders = shell().read_dir(crates)?;
        let names = folders
            .iter()
            .filter(|folder| folder.join("Cargo.toml").exists())
            .filter_map(|folder| folder.file_name()?.to_str())
            .filter(|name| !SUPPORT_CRATES.contains(name));
        Ok(names.map(|name| Exercise { name: name.into() }).collect())
    }

    /// The folder of its fixtures.
    pub fn fixtures(&self) -> PathBuf {
        Path::new("fixtures").join(&self.name)
    }

    /// The `.in` file of the statement's first example.
    pub fn example(&self, lang: Lang) -> PathBuf {
        self.fixtures().join(lang.name()).join("statement-1.in")
    }

    /// One of the files from which its packages are made.
    pub fn package_file(&self, name: &str) -> PathBuf {
        ["crates", &self.name, "package", name].iter().collect()
    }

    /// Our retelling of its statement.
    pub fn statement(&self, lang: Lang) -> PathBuf {
        self.package_file(&format!("statement.{}.md", lang.name()))
    }

    /// Whether many answers are right, so that its binary has a `check` command.
    pub fn has_checker(&self) -> bool {
        root().join(self.package_file("check")).is_dir()
    }

    /// The words of the Python function that it asks for, if it asks for one.
    pub fn function(&self, lang: Lang) -> Option<&'static Wording> {
        match self.name.as_str() {
            "prog0180" => lang.language().map(Wording::of),
            _ => None,
        }
    }

    /// Where its binary is, in `folder`.
    pub fn binary_in(&self, folder: &Path) -> PathBuf {
        folder.join(self.name.clone() + EXE_SUFFIX)
    }

    /// Builds its [`binary`](Self::binary), as Cargo does for its own tests.
    pub fn build(&self) -> Result<()> {
        let sh = shell();
        let name = &self.name;
        let cargo = cmd!(sh, "cargo build --quiet --locked --package {name}");
        Ok(cargo.quiet().run()?)
    }

    /// Its binary, as Cargo built it last.
    pub fn binary(&self) -> Program {
        // Cargo 1.85 gives this variable to the compiler alone.
        let path = env::var_os(format!("CARGO_BIN_EXE_{}", self.name)).map(PathBuf::from);
        Program::new(path.unwrap_or_else(|| self.binary_in(&build_folder())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_new_crate_is_an_exercise() {
        let sh = shell();
        let crates = tempfile::tempdir().unwrap();
        sh.change_dir(&crates);
        for name in ["prog0417", "common", "fourth", "xtask"] {
            sh.write_file(format!("{name}/Cargo.toml"), "").unwrap();
        }
        sh.write_file(".DS_Store", "").unwrap();
        let found = Exercise::all_in(crates.path()).unwrap();
        assert!(found.iter().map(|e| &e.name).eq(["fourth", "prog0417"]));
    }

    #[test]
    fn every_exercise_runs_its_fixtures_and_the_shared_tests() {
        for Exercise { name } in Exercise::all().unwrap() {
            let read = |file| crate::text(&Path::new("crates").join(&name).join(file)).unwrap();
            // With Rust's own harness, the test's `main` would never be called.
            assert!(read("Cargo.toml").contains("name = \"fixtures\"\nharness = false"));
            assert!(read("tests/suite/main.rs").contains(&format!("shared_tests!({name})")));
        }
    }
}
