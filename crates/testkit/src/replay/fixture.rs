//! One fixture, through the real programs.

use std::fs;
use std::path::Path;

use xtask::fixtures::{Pair, compare, tidy};
use xtask::{Lang, RANDOM_EXERCISE, Result};

use super::inventory::Kind;
use crate::exercise::{self, binary, both_forms};
use crate::program::Program;
use crate::snapshot::assert_snapshot;

pub(super) fn replay(kind: Kind, input: &Path) -> Result {
    match kind {
        Kind::Answered(Lang::Auto) => {
            let pair = Pair::read(input)?;
            let [binary, single_file] = both_forms();
            replay_pair(binary, Lang::Auto, &pair)?;
            replay_pair(single_file, Lang::Auto, &pair).map_err(in_single_file)
        }
        Kind::Answered(lang) => replay_pair(binary(), lang, &Pair::read(input)?),
        Kind::Rejected => replay_refusal(input),
    }
}

pub(crate) fn replay_pair(program: Program, lang: Lang, pair: &Pair) -> Result {
    let fresh = program.with(lang.flags()).run(&pair.input).answer()?;
    if exercise::name() != RANDOM_EXERCISE {
        return compare(&pair.answer, &fresh);
    }
    let checker = binary().with(lang.flags());
    // A stored answer is one that could be right; ours must be random as well.
    for (which, checker, answer) in [
        ("its .out", checker.clone(), &pair.answer),
        ("a fresh answer", checker.with(["--varied"]), &fresh),
    ] {
        let verdict = checker.check(&pair.input, answer).answer();
        verdict.map_err(|outcome| format!("{which} fails the check: {outcome}"))?;
    }
    // The check overlooks line ends and trailing white space; a judge may not.
    compare(&tidy(&fresh), &fresh)
}

fn replay_refusal(path: &Path) -> Result {
    let input = fs::read(path)?;
    let refusal = |program: Program| -> Result<String> {
        let message = program.run(&input).refusal(1);
        message.map_err(|outcome| match outcome.code {
            Some(0) => {
                "expected a refusal; if the answer is right, move this input to auto/".into()
            }
            _ => format!("expected a refusal, found {outcome}").into(),
        })
    };
    let [binary, single_file] = both_forms();
    let message = refusal(binary)?;
    refusal(single_file)
        .and_then(|other| compare(&message, &other))
        .map_err(in_single_file)?;

    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    assert_snapshot(&path.with_file_name(""), &name, &message);
    Ok(())
}

fn in_single_file(error: Box<dyn std::error::Error>) -> Box<dyn std::error::Error> {
    format!("the single file: {error}").into()
}
