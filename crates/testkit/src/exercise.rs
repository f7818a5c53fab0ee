//! The exercise under test: the package whose tests Cargo is running.
//!
//! Everything is looked up at run time. A path that is compiled in would make
//! a copy of a built checkout test the original.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use xtask::{Lang, bundle, fixtures};

use crate::program::Program;
use crate::single_file;

pub(crate) fn name() -> String {
    env::var("CARGO_PKG_NAME").expect("Cargo runs the tests")
}

/// The input of the statement's first example.
pub(crate) fn example() -> Vec<u8> {
    fs::read(fixtures::example(&name(), "en")).unwrap()
}

/// The exercise's binary, as Cargo has just built it.
pub fn binary() -> Program {
    // Cargo 1.85 gives this variable to the compiler alone.
    let path = env::var_os(format!("CARGO_BIN_EXE_{}", name())).map(PathBuf::from);
    Program::new(path.unwrap_or_else(|| build_folder().join(name() + EXE_SUFFIX)))
}

/// The exercise's [`binary`], and its single file compiled.
pub fn both_forms() -> [Program; 2] {
    static SINGLE_FILE: LazyLock<Result<PathBuf, String>> = LazyLock::new(|| {
        let cache = build_folder().join("single-files");
        bundle::source(&name(), Lang::Auto)
            .and_then(|source| single_file::compile("rustc".as_ref(), &name(), &source, &cache))
            .map_err(|error| error.to_string())
    });
    let single_file = SINGLE_FILE.as_ref().unwrap_or_else(|e| panic!("{e}"));
    [binary(), Program::new(single_file)]
}

/// Asserts the answer of [`both_forms`] to an input too long to show.
#[track_caller]
pub fn assert_both_forms_answer(input: &str, expected: &str) {
    for program in both_forms() {
        let outcome = program.run(input);
        let ending = (outcome.code, outcome.stderr.as_str());
        assert_eq!(ending, (Some(0), ""), "{program:?}");
        let start = common::quote(&outcome.stdout);
        assert!(outcome.stdout == expected, "{program:?}: {start}");
    }
}

/// Such as `target/debug`, above the `deps` folder that holds the running test.
fn build_folder() -> PathBuf {
    let test = env::current_exe().unwrap();
    test.ancestors().nth(2).unwrap().to_owned()
}
