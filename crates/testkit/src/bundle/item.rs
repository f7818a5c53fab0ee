//! Recognising `mod` and `use` items by their lines.

/// The name in `mod NAME;`.
pub(super) fn declared_module(line: &str) -> Option<&str> {
    let name = without_visibility(without_comment(line)).strip_prefix("mod ")?;
    name.strip_suffix(';')
}

/// What follows `use`.
pub(super) fn import(line: &str) -> Option<&str> {
    without_visibility(line.trim_start()).strip_prefix("use ")
}

/// How many of `lines` the `mod` or `use` item at their start takes. Anything
/// else gives `None`, since only a parser could tell where it ends.
pub(super) fn length(lines: &[&str]) -> Option<usize> {
    let (first, rest) = lines.split_first()?;
    let head = without_visibility(without_comment(first).trim_start());
    if head.starts_with("mod ") && head.ends_with('{') {
        let is_inside = |line: &&str| line.trim().is_empty() || indent(line) > indent(first);
        let last = rest.iter().position(|line| !is_inside(line))?;
        let closes = without_comment(rest[last]) == format!("{}}}", &first[..indent(first)]);
        closes.then_some(last + 2)
    } else if head.starts_with("use ") || (head.starts_with("mod ") && !head.contains('{')) {
        let last = lines
            .iter()
            .position(|line| without_comment(line).contains(';'))?;
        let (_, after) = without_comment(lines[last]).split_once(';')?;
        after.is_empty().then_some(last + 1)
    } else {
        None
    }
}

/// Only for lines that hold no string.
pub(super) fn without_comment(line: &str) -> &str {
    line.split_once("//")
        .map_or(line, |(code, _)| code)
        .trim_end()
}

fn without_visibility(code: &str) -> &str {
    match code.split_once(' ') {
        Some(("pub" | "pub(crate)" | "pub(super)", item)) => item,
        _ => code,
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
