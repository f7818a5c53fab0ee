//! A bare `just judge`: `oj`'s opinion of all that `just dist` makes.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use testkit::{Exercise, Lang, Pair, compile_cached, shell, text};
use xshell::cmd;

use crate::output::say;
use crate::{TIME_LIMIT_IN_SECONDS, dist};

/// oj passes the input, our answer and the stored one, which need not look random.
const CHECK_SCRIPT: &str = r#"./checker check "$1" "$2" && ./checker check --no-varied "$1" "$3""#;

/// What oj says of a submission.
#[derive(Clone, Copy, PartialEq)]
enum Opinion {
    Accepted,
    Rejected,
}

/// The two submissions of an exercise in one language.
struct Row {
    lang: Lang,
    exercise: Exercise,
    cases: usize,
    binary: Opinion,
    single_file: Opinion,
}

pub(crate) fn run() -> Result<()> {
    let sh = shell();
    let help = cmd!(sh, "oj --help").read();
    help.context("without arguments this needs oj; the README says how to install it")?;
    let mut rows = Vec::new();
    for lang in Lang::ALL {
        let folder = dist::build(lang)?;
        for exercise in Exercise::all()? {
            rows.push(Row::judge(exercise, lang, &folder)?);
        }
    }
    say("\nlang  exercise  cases  binary    single file")?;
    for row in &rows {
        say(row)?;
    }
    ensure!(
        rows.iter().all(Row::is_accepted),
        "oj rejected a submission"
    );
    Ok(())
}

impl Row {
    /// The submissions are in `folder`.
    fn judge(exercise: Exercise, lang: Lang, folder: &Path) -> Result<Row> {
        let pairs = exercise.pairs(lang)?;
        let source = text(&folder.join(&exercise.name).with_extension("rs"))?;
        let single_file = compile_cached(&source)?;
        let binary = exercise.binary_in(folder);
        let checker = exercise.has_checker().then_some(binary.as_path());
        Ok(Row {
            lang,
            exercise,
            cases: pairs.len(),
            binary: ask_oj(&binary, checker, &pairs)?,
            single_file: ask_oj(&single_file, checker, &pairs)?,
        })
    }

    fn is_accepted(&self) -> bool {
        self.binary == Opinion::Accepted && self.single_file == Opinion::Accepted
    }
}

impl Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<4}  {:<8}", self.lang.name(), self.exercise.name)?;
        write!(
            f,
            "  {:>5}  {}  {}",
            self.cases, self.binary, self.single_file
        )
    }
}

impl Display for Opinion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opinion::Accepted => write!(f, "accepted"),
            Opinion::Rejected => write!(f, "REJECTED"),
        }
    }
}

/// Shows oj's report of a program that it rejects.
fn ask_oj(program: &Path, checker: Option<&Path>, pairs: &[Pair]) -> Result<Opinion> {
    // oj trips over a space in a path, so it gets copies, in a plain place.
    let sh = shell();
    let scratch = tempfile::tempdir_in("/tmp")?;
    sh.change_dir(&scratch);
    for (index, pair) in pairs.iter().enumerate() {
        pair.copy(&scratch.path().join("test"), index, "out")?;
    }
    sh.copy_file(program, "program")?;
    let seconds = TIME_LIMIT_IN_SECONDS.to_string();
    let mut oj = cmd!(sh, "oj test -m exact-match --tle {seconds} -c ./program");
    if let Some(checker) = checker {
        sh.copy_file(checker, "checker")?;
        sh.write_file("check.sh", CHECK_SCRIPT)?;
        oj = oj.arg("--judge-command=sh check.sh");
    }
    let report = oj.env_remove("TMPDIR").ignore_status().output()?;
    if report.status.success() {
        return Ok(Opinion::Accepted);
    }
    let printed = [report.stdout, report.stderr].concat();
    say(String::from_utf8_lossy(&printed))?;
    Ok(Opinion::Rejected)
}
