//! The causes that show only in a whole trial.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::decide::{Cause, Reason, Silence, Verdict};
use crate::judge::facts::{Ending, Facts};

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
fn a_silent_run_is_explained_by_whether_another_prints() {
    let table = [
        (vec![prints(""), prints("te koud\n")], Silence::NoBranch),
        (vec![prints("te warm\n"), prints("")], Silence::NoBranch),
        (vec![prints(""), prints("\n")], Silence::OnEveryCase),
    ];
    for (runs, silence) in table {
        let last = causes(&goldilocks(), &runs).pop();
        assert_eq!(last, Some(Cause::NoOutput(silence)), "{runs:?}");
    }
}

#[test]
fn a_caught_error_is_the_cause_only_if_no_case_prints() {
    let denied = |output| rust_prints(output).saying("debug.log (Permission denied)");
    let missing = rust_prints("").saying("No such file or directory (os error 2)");
    let compiled = compiled_prints("").saying("debug.log: Permission denied");
    let on_every_case = Cause::NoOutput(Silence::OnEveryCase);
    #[rustfmt::skip]
    let table = [
        (vec![denied(""), denied("")], vec![Cause::Denied]),
        (vec![missing], vec![Cause::NoSuchFile]),
        (vec![denied(""), denied("te koud")], vec![Cause::NoOutput(Silence::NoBranch)]),
        (vec![compiled], vec![on_every_case.clone()]),
        (vec![rust_prints(""), denied("")], vec![on_every_case, Cause::Denied]),
    ];
    for (runs, expected) in table {
        assert_eq!(causes(&goldilocks(), &runs), expected, "{runs:?}");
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
