//! What makes a case pass, and what is the cause if it does not.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::decide::{self, Cause, Failure, Outcome, Silence};
use crate::judge::facts::{Ending, Facts, Limit};
use crate::judge::run::Help;

#[track_caller]
fn outcome(case: &Case, facts: &Facts) -> Outcome {
    decide::outcome(case, &possible(case, Help::Given, facts))
}

#[track_caller]
fn failure(case: &Case, facts: &Facts) -> Failure {
    match outcome(case, facts) {
        Outcome::Failed(failure) => *failure,
        passed => panic!("{passed:?} for {facts:?}"),
    }
}

fn other_word(expected: &str, found: &str) -> Cause {
    Cause::OtherWord {
        expected: expected.into(),
        found: found.into(),
    }
}

#[test]
fn a_right_answer_passes() {
    let both_lines = [TWO_PAIRS, ONE_PAIR].concat();
    let mut after_its_own_prints = gives(&[TWO_PAIRS, ONE_PAIR]);
    after_its_own_prints.output.insert_str(0, "a try\n");
    for (case, facts) in [
        (goldilocks(), prints("te koud\n")),
        (goldilocks(), prints("te koud")),
        (goldilocks(), prints("te koud \r\n\n")),
        (goldilocks(), prints("te koud\n").saying("a warning")),
        (goldilocks(), prints("te koud\n").exiting(0)),
        (
            fruits(),
            gives(&["['een gele vijg', 'een rode peer']\n", ONE_PAIR]),
        ),
        (
            fruits(),
            gives(&[TWO_PAIRS, ONE_PAIR]).emptying_a_list_in(2),
        ),
        (fruits(), after_its_own_prints),
        (fruits(), compiled_prints(&both_lines)),
        (
            fruits(),
            prints(&both_lines).lacking_the_function(&[]).exiting(0),
        ),
    ] {
        assert!(
            matches!(outcome(&case, &facts), Outcome::Passed),
            "{facts:?}"
        );
    }
}

#[test]
fn a_file_may_exit_before_our_calls_if_it_has_answered_them() {
    let answering = |output: &[&str], exit_code| {
        let mut facts = gives(&[]).exiting(exit_code);
        facts.has_read_input = true;
        facts.output = output.concat();
        facts
    };
    let right = outcome(&fruits(), &answering(&[TWO_PAIRS, ONE_PAIR], 0));
    assert!(matches!(right, Outcome::Passed), "{right:?}");
    for facts in [
        answering(&[TWO_PAIRS], 0),
        answering(&[TWO_PAIRS, ONE_PAIR], 1),
    ] {
        assert_eq!(failure(&fruits(), &facts).cause, Cause::StopsBeforeCalls);
    }
}

#[test]
fn right_words_pass_in_any_layout() {
    for output in [
        "te  koud\n",
        " te koud\n",
        "\nte koud\n",
        "te\nkoud\n",
        "te\x0b\x0c\t\rkoud",
    ] {
        let outcome = outcome(&goldilocks(), &prints(output));
        assert!(
            matches!(outcome, Outcome::PassedInOtherLayout(_)),
            "{output:?}"
        );
    }
}

#[test]
fn other_words_fail() {
    let letter_case = Cause::LetterCase {
        expected: "koud".into(),
        found: "Koud".into(),
    };
    for (output, cause) in [
        ("", Cause::NoOutput(Silence::Unexplained)),
        (" \n", Cause::NoOutput(Silence::Unexplained)),
        ("te koud\njuist goed\n", Cause::ExtraOutput),
        ("Waarde?\nte koud\n", Cause::ExtraOutput),
        (
            "te\n",
            Cause::MissingWord {
                expected: "koud".into(),
            },
        ),
        ("te Koud\n", letter_case),
        ("te warm\n", other_word("koud", "warm")),
        ("too koud\n", other_word("te", "too")),
        ("te\u{a0}koud\n", other_word("te", "te\u{a0}koud")),
    ] {
        assert_eq!(failure(&goldilocks(), &prints(output)).cause, cause);
    }
}

#[test]
fn we_go_by_the_systems_words_only_if_they_end_the_run() {
    let denied = "PermissionError: [Errno 13] Permission denied: '/log'";
    let missing = "FileNotFoundError: [Errno 2] No such file or directory: 'words.json'";
    let denied_in_rust = r#"Os { code: 13, kind: PermissionDenied, message: "Permission denied" }"#;
    let missing_in_rust = r#"Os { code: 2, kind: NotFound, message: "No such file or directory" }"#;
    let panicking = |facts: Facts, message| facts.panicking_at(1, "open().unwrap();", message);
    let failing = |facts: Facts, message| facts.saying(message).ending(Ending::Exit(1));
    #[rustfmt::skip]
    let table = [
        (prints("").raising_at(1, "open('/log', 'w')", denied), Cause::Denied),
        (prints("").raising_at(1, "open('words.json')", missing), Cause::NoSuchFile),
        (panicking(rust_prints(""), denied_in_rust), Cause::Denied),
        (panicking(rust_prints(""), missing_in_rust), Cause::NoSuchFile),
        (failing(rust_prints(""), denied_in_rust), Cause::Denied),
        (failing(rust_prints(""), missing_in_rust), Cause::NoSuchFile),
        // It has gone on, and has failed for another reason.
        (prints("te warm\n").saying(denied), other_word("koud", "warm")),
        (prints("").saying(denied).out_of_time(), Cause::OverLimit(Limit::Time)),
        (prints("").saying(denied).raising("ValueError"), Cause::Exception),
    ];
    for (facts, cause) in table {
        assert_eq!(failure(&goldilocks(), &facts).cause, cause, "{facts:?}");
    }
    let right = outcome(&goldilocks(), &prints("te koud\n").saying(denied));
    assert!(matches!(right, Outcome::Passed));
}

#[test]
fn any_other_program_keeps_its_cause_whatever_it_says() {
    for words in ["trace.txt: Permission denied", "No such file or directory"] {
        let run = || compiled_prints("te warm\n").saying(words);
        for (facts, cause) in [
            (run().ending(Ending::Exit(4)), Cause::ExitCode(4)),
            (run().panicking_at(1, "open();", words), Cause::Panic),
            (run().out_of_time(), Cause::OverLimit(Limit::Time)),
            (run(), other_word("koud", "warm")),
        ] {
            assert_eq!(failure(&goldilocks(), &facts).cause, cause, "{facts:?}");
        }
    }
}

#[test]
fn a_signal_is_the_cause_in_every_language_whatever_was_said_before() {
    for words in ["trace.txt: Permission denied", "No such file or directory"] {
        for run in [prints(""), rust_prints(""), compiled_prints("")] {
            let facts = run.saying(words).ending(Ending::Signal(6));
            let cause = failure(&goldilocks(), &facts).cause;
            assert_eq!(cause, Cause::Signal(6), "{facts:?}");
        }
    }
}

#[test]
fn a_bad_ending_fails_a_right_answer() {
    let right = || prints("te koud\n");
    let compiled = || compiled_prints("te koud\n");
    for (facts, cause) in [
        (right().out_of_time(), Cause::OverLimit(Limit::Time)),
        (right().flooding(), Cause::OverLimit(Limit::Output)),
        (right().ending(Ending::Signal(11)), Cause::Signal(11)),
        (right().ending(Ending::Exit(3)), Cause::ExitCode(3)),
        (right().exiting(1), Cause::ExitCode(1)),
        (right().raising("NameError"), Cause::Exception),
        (right().raising("TypeError"), Cause::Exception),
        (right().raising("EOFError"), Cause::InputRunsOut),
        (compiled().ending(Ending::Exit(101)), Cause::ExitCode(101)),
        (
            compiled().panicking_at(9, "todo!()", "not yet"),
            Cause::Panic,
        ),
    ] {
        let failure = failure(&goldilocks(), &facts);
        assert_eq!(failure.cause, cause);
        assert_eq!(failure.call, None);
    }
}

#[test]
fn the_first_call_that_goes_wrong_is_the_cause() {
    let length = |expected, found| {
        let reason = format!("expected a list of length {expected}, found one of length {found}");
        Cause::WrongList(reason)
    };
    let unlisted = || {
        Cause::WrongList(r#"expected a listed colour and a listed fruit, found "een b c""#.into())
    };
    let too_long = "['een rode vijg', 'een gele peer', 'een gele vijg']\n";
    let reordered = "['een gele vijg', 'een rode vijg', 'een gele peer']\n";
    let second_call = || gives(&[TWO_PAIRS]).in_next_call();
    #[rustfmt::skip]
    let table = [
        (gives(&["", ""]), 1, Cause::NoResult),
        (gives(&[&TWO_PAIRS.repeat(2), ONE_PAIR]), 1, Cause::NotOneLine),
        (gives(&[TWO_PAIRS, ONE_PAIR.trim_end()]), 2, Cause::NotOneLine),
        (gives(&[ONE_PAIR, ""]), 1, length(2, 1)),
        (gives(&[TWO_PAIRS, "['een b c']\n"]), 2, unlisted()),
        (gives(&["['een b c', 'een e f']\n", ONE_PAIR]), 1, unlisted()),
        (gives(&[TWO_PAIRS, reordered]), 2, length(1, 3)),
        (gives(&[TWO_PAIRS, too_long]), 2, Cause::KeepsOldPairs { call: 2, expected: 1, found: 3 }),
        (gives(&[ONE_PAIR]).in_next_call().flooding(), 1, length(2, 1)),
        (second_call().out_of_time(), 2, Cause::OverLimit(Limit::Time)),
        (gives(&[TWO_PAIRS]).refusing_next_call("TypeError"), 2, Cause::CallDoesNotFit),
        (second_call().raising("TypeError"), 2, Cause::Exception),
        (second_call().raising("ValueError"), 2, Cause::Exception),
        (second_call().raising("EOFError"), 2, Cause::InputRunsOut),
        (second_call().exiting(0), 2, Cause::ExitsInCall),
        // As by `os._exit(0)`, which our driver does not see.
        (second_call(), 2, Cause::ExitsInCall),
        (compiled_prints(&[TWO_PAIRS, "[]\n"].concat()), 2, length(1, 0)),
    ];
    for (row, (facts, call, cause)) in table.into_iter().enumerate() {
        let failure = failure(&fruits(), &facts);
        assert_eq!(failure.cause, cause, "row {row}");
        assert_eq!(failure.call, Some(call), "row {row}");
    }
}

#[test]
fn spaces_are_missing_only_between_the_right_words() {
    let cause = |pair| failure(&fruits(), &gives(&[TWO_PAIRS, &format!("['{pair}']\n")])).cause;
    for pair in ["eengelepeer", "een gelepeer", "eengele peer"] {
        let missing = Cause::MissingSpaces {
            expected: "een gele peer".into(),
            found: pair.into(),
        };
        assert_eq!(cause(pair), missing);
    }
    for pair in [
        "gele peer",
        "eenpeergele",
        "een gele",
        "agelepeer",
        "een  gele peer",
    ] {
        assert!(matches!(cause(pair), Cause::WrongList(_)), "{pair}");
    }
}

#[test]
fn a_transcript_can_fail_outside_its_calls() {
    let three_lines = [TWO_PAIRS, ONE_PAIR, ONE_PAIR].concat();
    let before_its_def = gives(&[]).lacking_the_function(&["combineer"]);
    let mut found_under_the_main_guard = gives(&[]);
    found_under_the_main_guard.record.forgiven.function = false;
    for (facts, cause) in [
        (gives(&[]).exiting(0), Cause::StopsBeforeCalls),
        (gives(&[]).raising("EOFError"), Cause::StopsBeforeCalls),
        (before_its_def.raising("ImportError"), Cause::Exception),
        (
            found_under_the_main_guard.raising("NameError"),
            Cause::Exception,
        ),
        (compiled_prints("\n"), Cause::NoOutput(Silence::Unexplained)),
        (compiled_prints(&three_lines), Cause::ExtraOutput),
    ] {
        let failure = failure(&fruits(), &facts);
        assert_eq!(failure.cause, cause);
        assert_eq!(failure.call, None);
    }
}

#[test]
fn a_pair_is_missed_only_in_the_repeats_of_one_call() {
    // The pair that the second call never gives is the only one of the first.
    let results = [vec!["['een rode peer']\n"; 2], vec![TWO_PAIRS; 60]].concat();
    let case = transcript(&[vec![", 1"; 2], vec![""; 60]].concat(), &results);
    let cause = Cause::NotRandom {
        repeats: 60,
        color: "rode".into(),
        fruit: "peer".into(),
    };
    assert_eq!(failure(&case, &gives(&results)).cause, cause);
}

#[test]
fn the_evidence_is_that_of_the_call_that_failed() {
    let crashes_later = gives(&[ONE_PAIR]).in_next_call().raising("IndexError");
    let first = failure(&fruits(), &crashes_later.emptying_a_list_in(1));
    assert_eq!(first.gave, ONE_PAIR);
    assert_eq!(first.stop, None);
    assert!(matches!(first.cause, Cause::WrongList(_)));

    let program = compiled_prints(&[TWO_PAIRS, "[]\n", "more\n"].concat());
    assert_eq!(failure(&fruits(), &program).gave, "[]");
}
