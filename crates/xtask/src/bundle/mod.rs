//! Turns an exercise's library and `common` into one source file.
//!
//! It works line by line, on source as rustfmt lays it out. It refuses what
//! it knows it cannot carry over, and rustc, with warnings denied, has the
//! last word on every file that is written.

mod item;
mod module;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use self::module::Crate;
use crate::workspace::exercises_in;
use crate::{Lang, Result, root, run};

/// The statements' limit on source code, in bytes.
const SOURCE_LIMIT: usize = 50_000;

/// Writes the single file of `exercise` into `folder`, and returns its path.
pub fn write(exercise: &str, lang: Lang, folder: &Path) -> Result<PathBuf> {
    let path = folder.join(format!("{exercise}.rs"));
    fs::write(&path, source(exercise, lang)?)?;
    let scratch = tempfile::tempdir()?;
    run(Command::new("rustc")
        .args(["--deny=warnings", "--emit=metadata", "--out-dir"])
        .args([scratch.path(), &path]))?;
    Ok(path)
}

/// The text of the single file of `exercise`, which no compiler has seen yet.
pub fn source(exercise: &str, lang: Lang) -> Result<String> {
    source_from(&root().join("crates"), exercise, lang)
}

fn source_from(crates: &Path, exercise: &str, lang: Lang) -> Result<String> {
    let mut left_out = exercises_in(crates)?;
    left_out.retain(|other| other != exercise);
    let inline = |name: &str, rename| {
        let library = crates.join(name).join("src/lib.rs");
        let left_out = &left_out;
        Crate { rename, left_out }.inline(&library)
    };
    let solution = inline(exercise, ("common::", "crate::common::"))?;
    let common = inline("common", ("crate::", "crate::common::"))?;
    let language = match lang {
        Lang::Auto => "None",
        Lang::En => "Some(common::Language::English)",
        Lang::Nl => "Some(common::Language::Dutch)",
    };
    let source = format!(
        r#"// Generated from the crates {exercise} and common. Edit those, not this file.

{solution}
pub mod common {{
{common}}} // mod common

fn main() -> std::process::ExitCode {{
    let language = {language};
    common::run("{exercise}", |input, out| answer(input, language, out))
}}
"#
    );
    match source.len() {
        ..=SOURCE_LIMIT => Ok(source),
        size => Err(format!("{exercise}.rs is {size} bytes; judges take {SOURCE_LIMIT}").into()),
    }
}

#[cfg(test)]
mod tests;
