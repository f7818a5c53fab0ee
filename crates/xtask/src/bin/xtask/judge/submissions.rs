//! A bare `just judge`: all that `just dist` makes.

use std::fs;
use std::path::Path;
use std::process::Command;

use xtask::{Lang, RANDOM_EXERCISE, Result, exercises, fixtures};

use super::oj::Oj;
use crate::dist;

pub(crate) fn submissions() -> Result {
    Oj::require()?;
    let mut table = vec![row(["lang", "exercise", "cases", "binary", "single file"])];
    let mut all_accepted = true;
    for lang in Lang::ALL {
        let folder = dist::build(lang)?;
        for exercise in &exercises()? {
            let pairs = fixtures::pairs(&fixtures::folder(exercise, lang.name()))?;
            let verdicts = both_forms(&Oj::new(&pairs)?, &folder, exercise, lang)?;
            all_accepted &= verdicts == [true; 2];
            let [binary, single_file] = verdicts.map(|ok| if ok { "accepted" } else { "REJECTED" });
            let cases = pairs.len().to_string();
            table.push(row([lang.name(), exercise, &cases, binary, single_file]));
        }
    }
    println!("\n{}", table.join("\n"));
    if all_accepted {
        Ok(())
    } else {
        Err("not every submission was accepted".into())
    }
}

fn row([lang, exercise, cases, binary, single_file]: [&str; 5]) -> String {
    format!("{lang:<4}  {exercise:<8}  {cases:>5}  {binary:<8}  {single_file}")
}

/// Whether the binary and the single file in `folder` are accepted. Shows the
/// report of one that is not.
fn both_forms(oj: &Oj, folder: &Path, exercise: &str, lang: Lang) -> Result<[bool; 2]> {
    fs::copy(
        dist::binary(folder, exercise),
        dist::binary(oj.folder(), "binary"),
    )?;
    let source = dist::source(folder, exercise);
    xtask::run(Command::new("rustc").arg(source).current_dir(oj.folder()))?;

    let check = format!("./binary check {}", lang.flags().join(" "));
    let checker = (exercise == RANDOM_EXERCISE).then_some(check.as_str());
    let is_accepted = |program| -> Result<bool> {
        let report = oj.test(&format!("./{program}"), checker, &[])?;
        if !report.is_accepted {
            eprint!(
                "./{program} on fixtures/{exercise}/{}:\n{}",
                lang.name(),
                report.log
            );
        }
        Ok(report.is_accepted)
    };
    Ok([is_accepted("binary")?, is_accepted(exercise)?])
}
