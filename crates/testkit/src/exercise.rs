//! An exercise, and what belongs to it.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use common::wording::prog0180::Wording;
use xshell::cmd;

use crate::{Executable, Lang, Program, cargo, ensure_member, root, shell};

/// Every other crate is an exercise, so a new one cannot be forgotten.
const SUPPORT_CRATES: [&str; 3] = ["common", "testkit", "xtask"];

/// The profile of this build, and so of the tests that want a binary.
const PROFILE: &str = if cfg!(debug_assertions) {
    "dev"
} else {
    "release"
};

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

    /// The same, for a task that builds them all. It fails if one is not in the workspace.
    pub fn all_to_build() -> Result<Vec<Exercise>> {
        let exercises = Exercise::all()?;
        for exercise in &exercises {
            ensure_member(&exercise.name)?;
        }
        Ok(exercises)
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

    /// The terms that must go with each copy of its binary or its single file, if any.
    pub fn notice(&self) -> Option<&'static Path> {
        match self.name.as_str() {
            "prog0417" => Some(Path::new("crates/common/dictionaries/NOTICE")),
            _ => None,
        }
    }

    /// Where its binary is, in a `folder` of ours.
    pub fn binary_in(&self, folder: &Path) -> PathBuf {
        folder.join(self.name.clone() + EXE_SUFFIX)
    }

    /// Where its binary is, among those that Cargo has `built`.
    pub fn binary_among<'a>(&self, built: &'a [Executable]) -> Result<&'a Path> {
        let own = built.iter().find(|binary| binary.package == self.name);
        let own = own.with_context(|| format!("Cargo has built no binary of {}", self.name))?;
        Ok(&own.path)
    }

    /// Its binary, up to date.
    pub fn binary(&self) -> Result<Program> {
        // Only the exercise's own tests have this variable, and not on Cargo 1.85.
        match env::var_os(format!("CARGO_BIN_EXE_{}", self.name)) {
            Some(path) => Ok(Program::new(path)),
            None => self.build_once(),
        }
    }

    /// A second build could replace the binary while another thread runs it.
    fn build_once(&self) -> Result<Program> {
        static BUILT: Mutex<Vec<Executable>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if self.binary_among(&built).is_err() {
            let sh = shell();
            let cargo = cargo();
            let name = &self.name;
            ensure_member(name)?;
            let command = cmd!(sh, "{cargo} build --quiet --locked --package {name}")
                .args(["--profile", PROFILE]);
            built.extend(Executable::build(command)?);
        }
        Ok(Program::new(self.binary_among(&built)?))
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
        for Exercise { name } in Exercise::all_to_build().unwrap() {
            let read = |file| crate::text(&Path::new("crates").join(&name).join(file)).unwrap();
            // With Rust's own harness, the test's `main` would never be called.
            assert!(read("Cargo.toml").contains("name = \"fixtures\"\nharness = false"));
            assert!(read("tests/fixtures.rs").contains("replay_fixtures("));
            assert!(read("tests/suite/main.rs").contains(&format!("shared_tests!({name})")));
        }
    }
}
