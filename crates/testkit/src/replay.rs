//! Every fixture as a test of its own.

use std::path::{MAIN_SEPARATOR, Path};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use libtest_mimic::{Arguments, Trial};

use crate::inventory::{Entry, inventory};
use crate::{Lang, Pair, Program, binary, both_forms, exercise, shell, text};

/// The first release wrote PROG0417's message without this ending, and the
/// snapshots that users stored with it must still pass.
const OPTIONAL_HINT: &str = "; a quality of several words needs one value a line";

/// The `main` of an exercise's `tests/fixtures.rs`. A file that is no part of a
/// fixture fails, unless it is among those that are `used_elsewhere`.
pub fn replay_fixtures(used_elsewhere: &[&str]) -> ExitCode {
    let mut entries = inventory(&exercise()).unwrap_or_else(|error| panic!("{error:#}"));
    for file in used_elsewhere {
        entries.remove(&exercise().fixtures().join(file));
    }
    let trials = entries.into_iter().map(|(path, entry)| {
        let name = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let test = move || Ok(replay(&path, entry).map_err(|error| format!("{error:#}"))?);
        Trial::test(name.replacen("fixtures/", "", 1), test)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn replay(path: &Path, entry: Entry) -> Result<()> {
    match entry {
        Entry::Slip(slip) => bail!(slip),
        Entry::Rejected => compare_snapshot(path, &refusal(path)?),
        Entry::Answered(lang) => {
            let pair = Pair::read(&exercise(), lang, path)?;
            pair.replay(binary())?;
            if lang == Lang::Auto {
                let [_, single_file] = both_forms();
                pair.replay(single_file).context("the single file")?;
            }
            Ok(())
        }
    }
}

/// The message with which both forms refuse the input at `path`.
fn refusal(path: &Path) -> Result<String> {
    let input = shell().read_binary_file(path)?;
    let refuse = |program: Program| match program.run(&input).refusal(1) {
        Err(outcome) if outcome.code == Some(0) => {
            bail!("expected a refusal; if the answer is right, move this input to auto/")
        }
        result => result.context("expected a refusal"),
    };
    let [message, other] = both_forms().map(refuse);
    let (message, other) = (message?, other.context("the single file")?);
    ensure!(message == other, "the single file says otherwise: {other}");
    Ok(message)
}

/// A `.snap` has insta's format: a header between two `---`, then the message.
/// insta itself would advise a review that never looks in `fixtures/`.
fn compare_snapshot(input: &Path, message: &str) -> Result<()> {
    let [old, new] = ["snap", "snap.new"].map(|extension| input.with_extension(extension));
    let stored = text(&old).unwrap_or_else(|error| format!("{error:#}"));
    let stored = stored.splitn(3, "---\n").last().unwrap_or_default().trim();
    if stored == message || message.strip_suffix(OPTIONAL_HINT) == Some(stored) {
        return Ok(shell().remove_path(new)?);
    }
    let snapshot = format!("---\nsource: {}\n---\n{message}\n", input.display());
    shell().write_file(&new, snapshot)?;
    let (old, new) = (old.display(), new.display());
    bail!(
        "stored: {stored}\nfound:  {message}\nIf the message found is right, rename {new} to {old}"
    )
}
