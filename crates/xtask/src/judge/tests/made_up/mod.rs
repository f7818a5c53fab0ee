//! Made-up cases and runs, and the judge's verdict on them.

mod cases;
mod possible;
mod runs;

pub(super) use self::cases::*;
pub(super) use self::possible::possible;
pub(super) use self::runs::*;
use crate::judge::case::Case;
use crate::judge::decide::{Trial, Verdict, verdict};
use crate::judge::describe;
use crate::judge::facts::{Facts, File};
use crate::judge::run::Help;

pub(super) fn source(text: &str) -> File {
    File::Source(text.into())
}

/// The trial with help, in which each of `runs` counts as a case.
#[track_caller]
pub(super) fn first_trial(case: &Case, runs: &[Facts]) -> Trial {
    play(Trial::of(runs.len()), case, Help::Given, runs)
}

/// The trial without help that follows the `first`.
#[track_caller]
pub(super) fn second_trial(first: &Trial, case: &Case, runs: &[Facts]) -> Trial {
    play(first.second_trial().unwrap(), case, Help::Withheld, runs)
}

/// Adds `runs` of `case` to `trial`, until it is over.
#[track_caller]
fn play(mut trial: Trial, case: &Case, help: Help, runs: &[Facts]) -> Trial {
    for facts in runs {
        trial.add(case, possible(case, help, facts));
        if trial.is_over() {
            break;
        }
    }
    trial
}

/// The verdict on a file that uses no help, or on a function without closing lines.
#[track_caller]
pub(super) fn judged(file: &File, case: &Case, runs: &[Facts]) -> Verdict {
    let with_help = first_trial(case, runs);
    match with_help.second_trial() {
        Some(_) => judged_twice(file, case, runs, &vec![silent(); runs.len()]),
        None => verdict(file, &with_help, None),
    }
}

/// The verdict on a file that uses no help, and has a run on each of several cases.
#[track_caller]
pub(super) fn judged_on_each(runs: &[(Case, Facts)]) -> Verdict {
    let mut trial = Trial::of(runs.len());
    for (case, facts) in runs {
        trial.add(case, possible(case, Help::Given, facts));
    }
    verdict(&source(""), &trial, None)
}

#[track_caller]
pub(super) fn judged_twice(
    file: &File,
    case: &Case,
    with_help: &[Facts],
    without: &[Facts],
) -> Verdict {
    let with_help = first_trial(case, with_help);
    let without_help = second_trial(&with_help, case, without);
    verdict(file, &with_help, Some(&without_help))
}

/// The verdict on a right function in `text`, which does this `on_a_judge`.
#[track_caller]
pub(super) fn right_function(text: &str, on_a_judge: Facts) -> Verdict {
    let with_help = vec![gives(&[TWO_PAIRS, ONE_PAIR]); 2];
    judged_twice(&source(text), &fruits(), &with_help, &vec![on_a_judge; 2])
}

/// All that a student reads, and then the line that her teacher reads.
pub(super) fn report(verdict: &Verdict) -> String {
    let in_full = describe::in_full(verdict);
    let in_one_line = describe::in_one_line("mine.py", verdict);
    format!("{in_full}\n\n=== in the list of a class ===\n{in_one_line}")
}
