//! Fitting other people's text into a report.

/// The most characters of a line that are shown.
const WIDTH: usize = 160;

/// Of a long text, these first and last lines are shown.
pub(super) const HEAD: usize = 3;
const TAIL: usize = 5;

const MOST_COMPILER_LINES: usize = 22;

/// The room for a label.
const MARGIN: usize = 13;

/// The lines of `text` beside `label`, or the first and the last of them.
pub(super) fn labelled(label: &str, text: &str) -> String {
    labelled_with_head(label, text, HEAD)
}

pub(super) fn labelled_with_head(label: &str, text: &str, head: usize) -> String {
    let lines: Vec<_> = text.lines().collect();
    let gap = format!("... ({} lines in all)", lines.len());
    let shown = if lines.is_empty() {
        vec!["(nothing)"]
    } else if lines.len() > head + 1 + TAIL {
        let tail = &lines[lines.len() - TAIL..];
        [&lines[..head], &[gap.as_str()], tail].concat()
    } else {
        lines
    };
    let shown: Vec<_> = shown.into_iter().map(visible).collect();
    let label = format!("  {label}:");
    let new_line = format!("\n{:MARGIN$}", "");
    format!("{label:MARGIN$}{}", shown.join(&new_line))
}

/// The start of a compiler's `errors`, with an end to each line.
pub(super) fn first_lines(errors: &str) -> String {
    let errors = without_tabs(errors);
    let lines = errors.trim_end().lines().take(MOST_COMPILER_LINES);
    lines.map(|line| printable(line) + "\n").collect()
}

/// For messages and code, where a tab only indents. In an answer it may be the mistake,
/// so there it shows as `\t`.
pub(super) fn without_tabs(text: &str) -> String {
    text.replace('\t', "    ")
}

fn visible(line: &str) -> String {
    if line.trim().is_empty() {
        "(an empty line)".to_owned()
    } else {
        printable(line)
    }
}

/// The start of `line`, with nothing in it that a terminal would obey.
pub(super) fn printable(line: &str) -> String {
    let mut shown = String::new();
    for (index, character) in line.chars().enumerate() {
        if index == WIDTH {
            return shown + "...";
        } else if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}
