//! Inlines a module and those below it, less what a submission leaves out.

use std::fs;
use std::path::{Path, PathBuf};

use super::item::{self, declared_module, import, without_comment};
use crate::Result;

/// A `mod` or `use` item under one of these attributes is left out.
const LEFT_OUT: [&str; 2] = ["#[cfg(test)]", "#[cfg(not(submission))]"];

const NOT_AN_ITEM: &str = "this attribute, unless it stands alone on a whole mod or use item";

/// Code whose meaning depends on Cargo or on other files, or that could hide
/// a line from us.
const UNSUPPORTED: [&str; 10] = [
    "cfg(",
    "cfg!",
    "cfg_attr",
    "env!",
    "extern crate",
    "include!",
    "include_bytes!",
    "include_str!",
    "#[path",
    "/*",
];

const AVAILABLE_CRATES: [&str; 5] = ["std", "common", "crate", "self", "super"];

/// How one crate goes into the single file.
pub(super) struct Crate<'a> {
    /// The start of the imports that the move breaks, and its replacement.
    pub(super) rename: (&'a str, &'a str),
    /// Names of modules that only other exercises need.
    pub(super) left_out: &'a [String],
}

impl Crate<'_> {
    /// The module's own code, and after it its children, so that an
    /// exercise's rule stays at the top.
    pub(super) fn inline(&self, file: &Path) -> Result<String> {
        let text = fs::read_to_string(file).map_err(|e| format!("{}: {e}", file.display()))?;
        let mut own: Vec<String> = Vec::new();
        let mut children = String::new();
        let lines: Vec<_> = text.lines().collect();
        let mut number = 0;
        while let Some(&line) = lines.get(number) {
            number += 1;
            let fault = |cause| format!("{}:{number}: cannot bundle {cause}", file.display());
            let (code, following) = (line.trim_start(), &lines[number..]);
            if code == "/// # Examples" {
                number += following.iter().take_while(|line| is_doc(line)).count();
                drop_trailing(&mut own, |line| line.trim() == "///");
            } else if LEFT_OUT.contains(&code) {
                drop_trailing(&mut own, is_doc);
                number += item::length(following)
                    .filter(|_| !ends_in_preamble(&own))
                    .ok_or_else(|| fault(NOT_AN_ITEM))?;
            } else if !is_supported(code) {
                return Err(fault(code).into());
            } else if let Some(name) = declared_module(line) {
                if ends_in_preamble(&own) {
                    return Err(fault("a module under an attribute or doc comment").into());
                } else if !self.left_out.iter().any(|other| other == name) {
                    let head = without_comment(line).trim_end_matches(';');
                    let body = self.inline(&child(file, name))?;
                    children += &format!("\n{head} {{\n{body}}} // mod {name}\n");
                }
            } else if import(line).is_some_and(|path| path.starts_with(self.rename.0)) {
                own.push(line.replacen(self.rename.0, self.rename.1, 1));
            } else if !(line.is_empty() && leaves_a_gap(&own, &lines[..number - 1])) {
                own.push(line.to_owned());
            }
        }
        Ok(format!("{}\n{children}", own.join("\n").trim_end()))
    }
}

fn drop_trailing(lines: &mut Vec<String>, unwanted: fn(&str) -> bool) {
    while lines.last().is_some_and(|line| unwanted(line)) {
        lines.pop();
    }
}

fn is_doc(line: &str) -> bool {
    line.trim_start().starts_with("///")
}

/// Whether the end of `lines` belongs to the item below it.
fn ends_in_preamble(lines: &[String]) -> bool {
    let is_comment = |line: &str| line.trim_start().starts_with("//") && !is_doc(line);
    let last = lines
        .iter()
        .rfind(|line| !line.is_empty() && !is_comment(line));
    last.is_some_and(|line| is_doc(line) || without_comment(line).ends_with(']'))
}

/// Whether what is `kept` ends in a blank line because the last line that was
/// `read` is gone. Other blank lines may be part of a string.
fn leaves_a_gap(kept: &[String], read: &[&str]) -> bool {
    kept.last().is_some_and(String::is_empty) && read.last().is_some_and(|line| !line.is_empty())
}

fn is_supported(code: &str) -> bool {
    let imported_crate = import(code).and_then(|path| path.split([':', ';']).next());
    code.starts_with("//")
        || (imported_crate.is_none_or(|name| AVAILABLE_CRATES.contains(&name))
            && !UNSUPPORTED.iter().any(|part| code.contains(part)))
}

/// The file of the module `name`, as declared in `parent`.
fn child(parent: &Path, name: &str) -> PathBuf {
    let base = if parent.ends_with("lib.rs") || parent.ends_with("mod.rs") {
        parent.with_file_name(name)
    } else {
        parent.with_extension("").join(name)
    };
    let flat = base.with_extension("rs");
    if flat.exists() {
        flat
    } else {
        base.join("mod.rs")
    }
}
