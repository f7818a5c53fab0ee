//! Seeing that a solution of PROG0417 compares its numbers as text.

use common::wording::prog0417::Wording;

use super::failure::Cause;
use super::trial::{Attempt, Trial};
use super::words;
use crate::judge::case::Case;
use crate::judge::facts::Ending;

/// This cause for a failure on `case`, if it explains every answer in `trial`.
pub(super) fn compared_as_text(trial: &Trial, case: &Case) -> Option<Cause> {
    if !trial.attempts.iter().all(answers_as_for_text) {
        return None;
    }
    let mut in_order: Vec<_> = case.input.lines().take(3).map(String::from).collect();
    in_order.sort();
    Some(Cause::ComparesAsText { in_order })
}

fn answers_as_for_text(attempt: &Attempt) -> bool {
    let Attempt { case, facts, .. } = attempt;
    let lines: Vec<_> = case.input.lines().collect();
    let [value, lower, upper, low_quality, high_quality] = lines[..] else {
        return false;
    };
    let Wording {
        too, just_right, ..
    } = Wording::of(case.language);
    let gives = |answer: &str| words::difference(answer, &facts.output).is_none();

    // As text, a value can be both too low and too high. Then either will do.
    let is_explained = (value < lower && gives(&format!("{too} {low_quality}")))
        || (value > upper && gives(&format!("{too} {high_quality}")))
        || ((lower..=upper).contains(&value) && gives(just_right));
    is_explained && facts.ending == Ending::Exit(0)
}
