//! `just judge`: `oj test` on all that `just dist` makes.

use std::fs;
use std::path::Path;
use std::process::Command;

use xtask::{Lang, RANDOM_EXERCISE, Result, exercises, fixtures};

use crate::{dist, require};

const TIME_LIMIT_IN_SECONDS: &str = "10";

pub(crate) fn run() -> Result {
    require(
        "oj",
        "Install it with: pip install online-judge-tools setuptools",
    )?;
    let mut table = vec![row(["lang", "exercise", "cases", "binary", "single file"])];
    let mut all_accepted = true;
    for lang in Lang::ALL {
        let folder = dist::build(lang)?;
        for exercise in &exercises()? {
            let scratch = tempfile::tempdir()?;
            let scratch = scratch.path();
            let cases = copy_fixtures(exercise, lang, &scratch.join("test"))?;
            fs::copy(
                dist::binary(&folder, exercise),
                dist::binary(scratch, "binary"),
            )?;
            let source = dist::source(&folder, exercise);
            xtask::run(Command::new("rustc").arg(source).current_dir(scratch))?;

            let binary = is_accepted("binary", exercise, lang, scratch)?;
            let single_file = is_accepted(exercise, exercise, lang, scratch)?;
            all_accepted &= binary && single_file;
            let [binary, single_file] =
                [binary, single_file].map(|ok| if ok { "accepted" } else { "REJECTED" });
            let cases = cases.to_string();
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

/// `oj` gets copies, and their number is returned. On the originals it would
/// accept half a pair, reject a `.out` without its final newline, and trip
/// over a space in a path.
fn copy_fixtures(exercise: &str, lang: Lang, to: &Path) -> Result<usize> {
    let pairs = fixtures::pairs(&fixtures::folder(exercise, lang.name()))?;
    fs::create_dir(to)?;
    for (index, pair) in pairs.iter().enumerate() {
        let name = pair.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = name.replace(|c: char| !c.is_alphanumeric(), "-");
        fs::write(to.join(format!("{index:03}-{name}.in")), &pair.input)?;
        fs::write(to.join(format!("{index:03}-{name}.out")), &pair.answer)?;
    }
    Ok(pairs.len())
}

/// Judges `program` in `folder`, and shows the report if it is not accepted.
fn is_accepted(program: &str, exercise: &str, lang: Lang, folder: &Path) -> Result<bool> {
    let mut oj = Command::new("oj");
    oj.current_dir(folder);
    oj.args([
        "test",
        "--tle",
        TIME_LIMIT_IN_SECONDS,
        "--compare-mode=exact-match",
    ]);
    oj.arg(format!("--command=./{program}"));
    if exercise == RANDOM_EXERCISE {
        oj.arg(format!(
            "--judge-command=./binary check {}",
            lang.flags().join(" ")
        ));
    }
    let report = oj.output()?;
    if !report.status.success() {
        eprintln!("./{program} on fixtures/{exercise}/{}:", lang.name());
        eprint!(
            "{}",
            String::from_utf8_lossy(&[report.stdout, report.stderr].concat())
        );
    }
    Ok(report.status.success())
}
