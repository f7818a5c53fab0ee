//! Turns an exercise's library and `common` into one source file.
//!
//! It works line by line, on source as rustfmt lays it out. It refuses what
//! it knows it cannot carry over, and rustc has the last word on every file
//! that is written.

mod item;
mod module;

use std::path::Path;

use anyhow::{Result, ensure};

use self::module::Crate;
use crate::{Exercise, Lang, compile_cached, root, shell, text};

/// The statements' limit on source code, in bytes.
pub const SOURCE_LIMIT: usize = 50_000;

/// Writes the single file of `exercise` into `folder`, if it compiles.
pub fn write(exercise: &Exercise, lang: Lang, folder: &Path) -> Result<()> {
    let source = source(exercise, lang)?;
    compile_cached(&source)?;
    Ok(shell().write_file(folder.join(&exercise.name).with_extension("rs"), source)?)
}

/// The text of the single file of `exercise`, which no compiler has seen yet.
pub fn source(exercise: &Exercise, lang: Lang) -> Result<String> {
    source_from(&root().join("crates"), &exercise.name, lang)
}

fn source_from(crates: &Path, name: &str, lang: Lang) -> Result<String> {
    let mut others = Exercise::all_in(crates)?;
    others.retain(|other| other.name != name);
    let library = |name| crates.join(name).join("src/lib.rs");
    let solution = Crate {
        moved: "common::",
        others: &others,
    };
    let common = Crate {
        moved: "crate::",
        others: &others,
    };
    let solution = solution.inline(&library(name))?;
    let common = common.inline(&library("common"))?;
    let documented = text(&library(name))?;
    let title = documented
        .lines()
        .find_map(|line| line.strip_prefix("//! "));
    let title = title.unwrap_or(name);
    let language = match lang.language() {
        Some(language) => format!("Some(common::Language::{language:?})"),
        None => "None".to_owned(),
    };
    let source = format!(
        r#"// {title}
// Generated from the crates {name} and common. Edit those, not this file.

{solution}
pub mod common {{
{common}}} // mod common

fn main() -> std::process::ExitCode {{
    let language = {language};
    common::run("{name}", |input, out| answer(input, language, out))
}}
"#
    );
    let size = source.len();
    ensure!(
        size <= SOURCE_LIMIT,
        "{name}.rs is {size} bytes; judges take {SOURCE_LIMIT}"
    );
    Ok(source)
}

#[cfg(test)]
mod tests;
