//! The fixtures that other people's programs get, here and in a package.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use testkit::{Exercise, Lang, Pair, shell, text, tidy};
use xshell::cmd;

/// The fixtures in `lang`, with the examples first. The input validator decides
/// which are cases; of each other one there is a complaint.
pub(crate) fn cases(
    exercise: &Exercise,
    lang: Lang,
    python: &Path,
) -> Result<(Vec<Pair>, Vec<String>)> {
    let sh = shell();
    let validator = package_script(exercise, lang, "validate.py")?;
    let mut cases = Vec::new();
    let mut complaints = Vec::new();
    exercise.build()?;
    for pair in exercise.pairs(lang)?.into_iter().map(clean) {
        let validate = cmd!(sh, "{python} -I -S -c {validator}").stdin(&pair.input);
        let verdict = validate.ignore_status().output()?;
        let [reason, errors] =
            [&verdict.stdout, &verdict.stderr].map(|b| String::from_utf8_lossy(b));
        let path = pair.path.display().to_string();
        match verdict.status.code() {
            Some(42) => {
                pair.replay(exercise.binary()).context(path)?;
                cases.push(pair);
            }
            Some(43) => complaints.push(format!("{path}: {}; or move it to auto/", reason.trim())),
            _ => bail!("the input validator broke down on {path}:\n{errors}"),
        }
    }
    ensure!(!cases.is_empty(), "{}", complaints.join("\n"));
    cases.sort_by_key(|pair| !pair.is_example());
    Ok((cases, complaints))
}

/// A Python file of the exercise's `package/`, set to `lang`.
pub(crate) fn package_script(exercise: &Exercise, lang: Lang, name: &str) -> Result<String> {
    let line = format!("LANGUAGE = {:?}", lang.name());
    Ok(text(&exercise.package_file(name))?.replace(r#"LANGUAGE = "en""#, &line))
}

/// A solution may count on the statement, so an input loses its blank lines and
/// the white space around the others. What is not text is left to the validator.
fn clean(mut pair: Pair) -> Pair {
    if let Ok(input) = common::read(&pair.input[..]) {
        let lines = common::lines(&input).map(|line| line.trim().to_owned() + "\n");
        pair.input = String::from_iter(lines.filter(|line| line != "\n")).into();
    }
    pair.answer = tidy(&pair.answer);
    pair
}
