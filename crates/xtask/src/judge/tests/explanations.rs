//! The causes that show only in a whole trial.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::decide::{Cause, Reason, Silence, Verdict};
use crate::judge::facts::{Ending, Facts, File};

/// The cause of each kind of failure that a report would show.
#[track_caller]
fn causes(case: &Case, runs: &[Facts]) -> Vec<Cause> {
    let Verdict::Rejected(rejection) = judged(&source(""), case, runs) else {
        panic!("{runs:?}");
    };
    let Reason::Failures {
        first, other_kinds, ..
    } = rejection.reason
    else {
        panic!("{rejection:?}");
    };
    let failures = [first].into_iter().chain(other_kinds);
    failures.map(|failure| failure.cause).collect()
}

#[test]
fn we_speak_of_functions_only_if_no_case_prints() {
    let function = || prints("").defining("f");
    #[rustfmt::skip]
    let table = [
        (vec![prints(""), prints("te koud\n")], Silence::NoBranch),
        (vec![prints("te warm\n").defining("f"), function()], Silence::NoBranch),
        (vec![function(), function()], Silence::HasAFunction),
        (vec![compiled_prints("")], Silence::Unexplained),
        (vec![prints(""), prints("\n")], Silence::Unexplained),
    ];
    for (runs, silence) in table {
        let last = causes(&goldilocks(), &runs).pop();
        assert_eq!(last, Some(Cause::NoOutput(silence)), "{runs:?}");
    }
}

#[test]
fn a_program_ignores_the_calls_only_if_nothing_shows_that_it_reads() {
    let demo = || compiled_prints(ONE_PAIR).not_reading();
    let longer = compiled_prints(&ONE_PAIR.repeat(2)).not_reading();
    for (runs, ignores) in [
        (vec![demo(), demo()], true),
        (vec![compiled_prints("").not_reading()], true),
        (vec![demo(), compiled_prints(ONE_PAIR)], false),
        (vec![demo(), longer], false),
        (vec![demo().ending(Ending::Exit(1))], false),
        (vec![gives(&[ONE_PAIR, ONE_PAIR])], false),
    ] {
        let causes = causes(&fruits(), &runs);
        assert_eq!(causes == [Cause::IgnoresTheCalls], ignores, "{runs:?}");
    }
    assert_ne!(causes(&goldilocks(), &[demo()]), [Cause::IgnoresTheCalls]);
}

#[test]
fn a_program_that_passes_no_case_is_told_once_where_it_may_write() {
    let wrong = || compiled_prints("te warm\n");
    let crash = || compiled_prints("").ending(Ending::Signal(11));
    let denied = || wrong().saying("debug.log: Permission denied");
    for (file, runs, times) in [
        (File::Executable, [wrong(), wrong()], 1),
        (File::Executable, [crash(), denied()], 1),
        (File::Executable, [denied(), compiled_prints("te koud")], 0),
        (source(""), [rust_prints(""), rust_prints("")], 0),
        (source(""), [prints(""), prints("")], 0),
    ] {
        let report = report(&judged(&file, &goldilocks(), &runs));
        assert_eq!(report.matches("$TMPDIR").count(), times, "{report}");
        assert!(!report.contains("plain name"), "{report}");
    }
}
