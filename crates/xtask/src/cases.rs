//! The fixtures that other people's programs get, here and in a package.

use std::path::Path;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use testkit::{Exercise, Fault, Lang, Pair, Program, shell, text, tidy};
use xshell::cmd;

/// The exit codes of an input validator.
const VALID: i32 = 42;
const INVALID: i32 = 43;

/// The fixtures of an exercise in one language.
pub(crate) struct Fixtures {
    /// Those that the statement allows, with its examples first.
    pub(crate) cases: Vec<Pair>,
    /// What the input validator has against each of the others.
    pub(crate) complaints: Vec<String>,
}

impl Fixtures {
    /// Fails if there is no case, or if `binary` disagrees with the answer of one.
    pub(crate) fn read(
        exercise: &Exercise,
        lang: Lang,
        binary: &Program,
        python: &Path,
    ) -> Result<Fixtures> {
        let validator = package_script(exercise, lang, "validate.py")?;
        let examine = |saved: &Pair| examine(saved, python, &validator, binary);
        let mut cases = Vec::new();
        let mut complaints = Vec::new();
        for fixture in side_by_side(&exercise.pairs(lang)?, examine) {
            match fixture? {
                Fixture::Case(case) => cases.push(case),
                Fixture::Complaint(complaint) => complaints.push(complaint),
            }
        }
        ensure!(!cases.is_empty(), "{}", complaints.join("\n"));
        cases.sort_by_key(|pair| !pair.is_example());
        Ok(Fixtures { cases, complaints })
    }
}

enum Fixture {
    Case(Pair),
    Complaint(String),
}

/// Fails if the statement allows the fixture, but its answer is wrong.
fn examine(saved: &Pair, python: &Path, validator: &str, binary: &Program) -> Result<Fixture> {
    let path = saved.path.display().to_string();
    let case = clean(saved);
    match validate(python, validator, &case.input).context(path.clone())? {
        None => {
            case.replay(binary.clone()).context(path)?;
            Ok(Fixture::Case(case))
        }
        Some(mut fault) => {
            fault.line = line_as_saved(&saved.input, fault.line);
            let complaint = format!("{path}: {fault}; mend it, or move it to auto/");
            Ok(Fixture::Complaint(complaint))
        }
    }
}

/// The results of `work`, in order. A student waits for this, so each half has a thread.
fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (first, second) = items.split_at(items.len() / 2);
    let mut results = Vec::new();
    let mut later_results = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| later_results.extend(second.iter().map(&work)));
        results.extend(first.iter().map(&work));
    });
    results.append(&mut later_results);
    results
}

/// A Python file of the exercise's `package/`, set to `lang`.
pub(crate) fn package_script(exercise: &Exercise, lang: Lang, name: &str) -> Result<String> {
    let line = format!("LANGUAGE = {:?}", lang.name());
    Ok(text(&exercise.package_file(name))?.replace(r#"LANGUAGE = "en""#, &line))
}

/// The first line of `input` that the statement does not allow, if there is one.
fn validate(python: &Path, validator: &str, input: &[u8]) -> Result<Option<Fault>> {
    let sh = shell();
    let command = cmd!(sh, "{python} -I -S -X utf8 -c {validator}").stdin(input);
    let output = command.ignore_status().output()?;
    let reason = String::from_utf8_lossy(&output.stdout);
    let errors = String::from_utf8_lossy(&output.stderr);
    match (output.status.code(), Fault::in_message(&reason)) {
        (Some(VALID), _) => Ok(None),
        (Some(INVALID), Some(fault)) => Ok(Some(fault)),
        (Some(INVALID), None) => bail!("the input validator names no line: {reason}"),
        _ => bail!("the input validator broke down:\n{errors}"),
    }
}

/// A solution may count on the statement, so an input loses its blank lines and
/// the white space around the others. What is not text is left to the validator.
fn clean(saved: &Pair) -> Pair {
    let mut pair = saved.clone();
    if let Ok(input) = common::read(&saved.input[..]) {
        let lines = common::lines(&input).map(str::trim);
        let filled = lines.filter(|line| !line.is_empty());
        pair.input = String::from_iter(filled.flat_map(|line| [line, "\n"])).into();
    }
    pair.answer = tidy(&saved.answer);
    pair
}

/// The number that a `line` of the [`clean`] input has in the `saved` one.
fn line_as_saved(saved: &[u8], line: usize) -> usize {
    let Ok(saved) = common::read(saved) else {
        return line;
    };
    let mut filled_lines = 0;
    let mut number = 0;
    for text in common::lines(saved.trim_end()) {
        number += 1;
        filled_lines += usize::from(!text.trim().is_empty());
        if filled_lines == line {
            return number;
        }
    }
    // The line is missing, and belongs after the last.
    number + usize::from(filled_lines > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_side_by_side_keeps_its_order() {
        assert_eq!(side_by_side(&[1, 2, 3, 4, 5], |n| n * 2), [2, 4, 6, 8, 10]);
    }

    #[test]
    fn a_complaint_counts_the_blank_lines_of_the_file() {
        for (saved, line, expected) in [
            (&b"a\nb\n"[..], 2, 2),
            (b"\r\na\r\n \r\nb\r\n", 1, 2),
            (b"\r\na\r\n \r\nb\r\n", 2, 4),
            (b"a\n\nb\n\n\n", 3, 4),
            (b"", 1, 1),
            (b"\n\xff\n", 1, 1),
        ] {
            assert_eq!(line_as_saved(saved, line), expected, "{saved:?}");
        }
    }
}
