//! The exercise under test: the package whose tests Cargo is running.

use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;

use crate::{Exercise, Lang, Program, bundle, compile_cached, shell};

/// The exercise under test.
pub fn exercise() -> Exercise {
    let name = std::env::var("CARGO_PKG_NAME").expect("Cargo runs the tests");
    Exercise { name }
}

/// The input of the statement's first example.
pub(crate) fn example() -> Vec<u8> {
    let path = exercise().example(Lang::En);
    shell().read_binary_file(path).unwrap()
}

/// The exercise's binary, as Cargo has just built it.
pub fn binary() -> Program {
    exercise().binary().unwrap_or_else(|e| panic!("{e:#}"))
}

/// The exercise's [`binary`], and its single file compiled.
pub fn both_forms() -> [Program; 2] {
    static SINGLE_FILE: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
        let source = bundle::source(&exercise(), Lang::Auto)?;
        compile_cached(&source)
    });
    let single_file = SINGLE_FILE.as_ref().unwrap_or_else(|e| panic!("{e:#}"));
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
