//! Inlines a module and those below it, less what a submission leaves out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

/// An item under one of these attributes is left out.
const LEFT_OUT: [&str; 2] = ["#[cfg(test)]", "#[cfg(not(submission))]"];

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
        let mut lines = (1..).zip(text.lines()).peekable();
        while let Some((number, line)) = lines.next() {
            let fault = |cause| format!("{}:{number}: cannot bundle {cause}", file.display());
            let code = line.trim_start();
            if code == "/// # Examples" {
                while lines.next_if(|(_, line)| is_doc(line)).is_some() {}
                drop_trailing(&mut own, |line| line.trim() == "///");
            } else if LEFT_OUT.contains(&code) {
                let indent = line.len() - code.len();
                lines
                    .find(|(_, line)| ends_item(line, indent))
                    .ok_or_else(|| fault("an item with no end"))?;
                drop_trailing(&mut own, is_preamble);
            } else if !is_supported(code) {
                return Err(fault(code).into());
            } else if let Some(name) = declared_module(line) {
                if own.last().is_some_and(|line| is_preamble(line)) {
                    return Err(fault("a module under an attribute or doc comment").into());
                } else if !self.left_out.iter().any(|other| other == name) {
                    let (head, body) =
                        (line.trim_end_matches(';'), self.inline(&child(file, name))?);
                    children += &format!("\n{head} {{\n{body}}} // mod {name}\n");
                }
            } else if without_visibility(code).starts_with(self.rename.0) {
                own.push(line.replacen(self.rename.0, self.rename.1, 1));
            } else {
                own.push(line.to_owned());
            }
        }
        own.dedup_by(|a, b| a.is_empty() && b.is_empty());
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

/// Whether `line` belongs to the item below it.
fn is_preamble(line: &str) -> bool {
    is_doc(line) || line.trim_start().starts_with("#[")
}

fn ends_item(line: &str, indent: usize) -> bool {
    let code = line.trim_start();
    line.len() - code.len() == indent && !code.starts_with("//") && code.ends_with([';', '}'])
}

fn is_supported(code: &str) -> bool {
    let import = without_visibility(code).strip_prefix("use ");
    let imported_crate = import.and_then(|path| path.split([':', ';']).next());
    code.starts_with("//")
        || (imported_crate.is_none_or(|name| AVAILABLE_CRATES.contains(&name))
            && !UNSUPPORTED.iter().any(|part| code.contains(part)))
}

fn without_visibility(code: &str) -> &str {
    match code.split_once(' ') {
        Some(("pub" | "pub(crate)" | "pub(super)", item)) => item,
        _ => code,
    }
}

fn declared_module(line: &str) -> Option<&str> {
    without_visibility(line)
        .strip_prefix("mod ")?
        .strip_suffix(';')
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
