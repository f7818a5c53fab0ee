//! Inlines a module and those below it, less what a submission leaves out.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::item::{self, declared_module, import, without_comment};
use crate::{Exercise, shell};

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
    /// The start of the imports that must become `crate::common::`.
    pub(super) moved: &'a str,
    /// The other exercises. A module with such a name is left out.
    pub(super) others: &'a [Exercise],
}

impl Crate<'_> {
    /// The module's own code, and after it its children, so that an
    /// exercise's rule stays at the top.
    pub(super) fn inline(&self, file: &Path) -> Result<String> {
        let text = shell().read_file(file)?;
        let mut own: Vec<String> = Vec::new();
        let mut children = String::new();
        let lines: Vec<_> = text.lines().collect();
        let mut number = 0;
        while let Some(&line) = lines.get(number) {
            number += 1;
            let fault = |cause| anyhow!("{}:{number}: cannot bundle {cause}", file.display());
            let code = line.trim_start();
            if code.starts_with("///") || code.starts_with("//!") {
                continue;
            } else if LEFT_OUT.contains(&code) {
                number += item::length(&lines[number..])
                    .filter(|_| !ends_in_attribute(&own))
                    .ok_or_else(|| fault(NOT_AN_ITEM))?;
            } else if !is_supported(code) {
                return Err(fault(code));
            } else if let Some(name) = declared_module(line) {
                if ends_in_attribute(&own) {
                    return Err(fault("a module under an attribute"));
                } else if !self.others.iter().any(|other| other.name == name) {
                    let head = without_comment(line).trim_end_matches(';');
                    let body = self.inline(&child(file, name))?;
                    children += &format!("\n{head} {{\n{body}}} // mod {name}\n");
                }
            } else if import(line).is_some_and(|path| path.starts_with(self.moved)) {
                own.push(line.replacen(self.moved, "crate::common::", 1));
            } else if !(line.is_empty() && leaves_a_gap(&own, &lines[..number - 1])) {
                own.push(line.to_owned());
            }
        }
        Ok(format!("{}\n{children}", own.join("\n").trim()))
    }
}

fn ends_in_attribute(lines: &[String]) -> bool {
    let mut code = lines.iter().map(|line| without_comment(line));
    code.rfind(|code| !code.is_empty())
        .is_some_and(|code| code.ends_with(']'))
}

/// Whether what is `kept` ends in a blank line because the last line that was
/// `read` is gone. Other blank lines may be part of a string.
fn leaves_a_gap(kept: &[String], read: &[&str]) -> bool {
    kept.last().is_some_and(String::is_empty) && read.last().is_some_and(|line| !line.is_empty())
}

fn is_supported(code: &str) -> bool {
    if code.starts_with("//") {
        return true;
    }
    let imported_crate = import(code).and_then(|path| path.split([':', ';']).next());
    let is_available = imported_crate.is_none_or(|name| AVAILABLE_CRATES.contains(&name));
    let has_unsupported_part = UNSUPPORTED.iter().any(|part| code.contains(part));
    is_available && !has_unsupported_part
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
