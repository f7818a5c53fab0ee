//! Who hears the rule on denials, and how often.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::describe;
use crate::judge::facts::{Ending, Facts};

const RULE: &str = "gets no sockets, and may write only in the folder $TMPDIR";
const COMPLAINT: &str = "trace.txt: Permission denied";

fn report_on(case: &Case, runs: &[Facts]) -> String {
    describe::in_full(&judged(&source(""), case, runs))
}

/// A compiled program complains of its log, and prints `output`.
fn denied(output: &str) -> Facts {
    compiled_prints(output).saying(COMPLAINT)
}

fn failing(messages: &str) -> Facts {
    compiled_prints("").saying(messages).ending(Ending::Exit(1))
}

fn crashing(run: Facts) -> Facts {
    run.saying(COMPLAINT).ending(Ending::Signal(6))
}

#[test]
fn whoever_gives_up_while_speaking_of_a_denial_hears_it_once() {
    for runs in [
        vec![failing(COMPLAINT)],
        vec![failing("PERMISSION DENIED")],
        vec![compiled_prints("").panicking_at(1, "open().unwrap();", COMPLAINT)],
        vec![denied(""), denied("")],
        vec![crashing(compiled_prints(""))],
        vec![crashing(rust_prints(""))],
        vec![crashing(prints(""))],
        // The report shows only the first of these.
        vec![failing("no number"), failing(COMPLAINT)],
    ] {
        let report = report_on(&goldilocks(), &runs);
        assert_eq!(report.matches(RULE).count(), 1, "{report}");
    }
}

#[test]
fn three_ways_to_fail_hear_it_once() {
    let runs = [
        denied("").ending(Ending::Signal(11)),
        denied("").ending(Ending::Exit(2)),
        denied("").ending(Ending::Exit(3)),
        denied(""),
    ];
    let report = report_on(&goldilocks(), &runs);
    assert_eq!(report.matches(COMPLAINT).count(), 3, "{report}");
    assert_eq!(report.matches(RULE).count(), 1, "{report}");
}

#[test]
fn a_file_without_its_function_hears_it_too() {
    let run = crashing(prints("")).lacking_the_function(&[]);
    let report = report_on(&fruits(), &[run]);
    assert!(report.starts_with("There is no function"), "{report}");
    assert_eq!(report.matches(RULE).count(), 1, "{report}");
}

#[test]
fn nobody_else_hears_it() {
    for runs in [
        // It speaks of no denial.
        vec![compiled_prints("too cold\n")],
        vec![compiled_prints("Waarde: te koud\n")],
        vec![compiled_prints("")],
        vec![failing("java.lang.NumberFormatException")],
        vec![compiled_prints("").panicking_at(1, "open().unwrap();", "No such file or directory")],
        // It has gone on, and has failed for another reason.
        vec![denied("te warm\n")],
        vec![denied("").out_of_time()],
        vec![denied("").panicking_at(1, "lines[5];", "index out of bounds")],
        vec![denied(""), denied("te koud\n")],
        vec![denied("te warm\n"), failing("no number")],
        // A script starts a file that is not executable.
        vec![denied("").ending(Ending::Exit(126))],
        // The denial is the cause, which has a help of its own.
        vec![rust_prints("").saying(COMPLAINT)],
        vec![rust_prints("").saying(COMPLAINT).ending(Ending::Exit(1))],
    ] {
        let report = report_on(&goldilocks(), &runs);
        assert!(!report.contains(RULE), "{report}");
    }
}

#[test]
fn a_report_leaves_room_for_it_beside_every_other_remark() {
    let printing = |lines| denied(&"tails\n".repeat(lines));
    for lines in 1..=9 {
        let runs = [
            printing(lines).ending(Ending::Exit(1)),
            printing(6).ending(Ending::Signal(6)),
            printing(6),
            printing(6),
        ];
        let report = report_on(&towers(), &runs);
        for remark in [RULE, "SPOJ's edition", "Not shown"] {
            assert!(report.contains(remark), "{report}");
        }
        assert!(report.lines().count() <= 50, "{report}");
    }
}
