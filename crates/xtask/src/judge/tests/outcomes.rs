//! What makes a case pass, and what is the cause if it does not.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::decide::{Cause, Failure, Outcome, outcome};
use crate::judge::facts::{Ending, Facts, Limit};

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
        (fruits(), prints(&both_lines).checked()),
        (
            fruits(),
            prints(&both_lines)
                .checked()
                .lacking_the_function(&[])
                .exiting(0),
        ),
    ] {
        assert!(
            matches!(outcome(&case, &facts), Outcome::Passed),
            "{facts:?}"
        );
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
        ("", Cause::NoOutput),
        (" \n", Cause::NoOutput),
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
fn a_bad_ending_fails_a_right_answer() {
    let right = || prints("te koud\n");
    for (facts, cause) in [
        (right().over(Limit::Time), Cause::OverLimit(Limit::Time)),
        (right().over(Limit::Output), Cause::OverLimit(Limit::Output)),
        (right().ending(Ending::Signal(11)), Cause::Signal(11)),
        (right().ending(Ending::Exit(3)), Cause::ExitCode(3)),
        (right().exiting(1), Cause::ExitCode(1)),
        (right().raising("NameError"), Cause::Exception),
        (right().raising("TypeError"), Cause::Exception),
        (right().raising("EOFError"), Cause::InputRunsOut),
        (right().with_bad_syntax(""), Cause::BadSyntax),
    ] {
        let failure = failure(&goldilocks(), &facts);
        assert_eq!(failure.cause, cause);
        assert_eq!(failure.call, None);
    }
}

#[test]
fn the_first_call_that_goes_wrong_is_the_cause() {
    let wrong = || Cause::WrongList("wrong".into());
    let too_long = "['een rode vijg', 'een gele peer', 'een gele vijg']\n";
    let reordered = "['een gele vijg', 'een rode vijg', 'een gele peer']\n";
    let second_call = || gives(&[TWO_PAIRS]).in_next_call();
    #[rustfmt::skip]
    let table = [
        (gives(&["", ""]).wrong_on(1, "wrong"), 1, Cause::NoResult),
        (gives(&[&TWO_PAIRS.repeat(2), ONE_PAIR]), 1, Cause::NotOneLine),
        (gives(&[TWO_PAIRS, ONE_PAIR.trim_end()]), 2, Cause::NotOneLine),
        (gives(&[ONE_PAIR, ""]).wrong_on(1, "wrong"), 1, wrong()),
        (gives(&[TWO_PAIRS, "['a b c']\n"]).wrong_on(2, "wrong"), 2, wrong()),
        (gives(&["['a b c', 'd e f']\n", ONE_PAIR]).wrong_on(1, "wrong"), 1, wrong()),
        (gives(&[TWO_PAIRS, reordered]).wrong_on(2, "wrong"), 2, wrong()),
        (gives(&[TWO_PAIRS, too_long]).wrong_on(2, "wrong"), 2, Cause::KeepsOldPairs { call: 2, expected: 1, found: 3 }),
        (gives(&[ONE_PAIR]).wrong_on(1, "wrong").in_next_call().over(Limit::Output), 1, wrong()),
        (second_call().over(Limit::Time), 2, Cause::OverLimit(Limit::Time)),
        (second_call().raising("TypeError"), 2, Cause::CallDoesNotFit),
        (second_call().raising("TypeError").at(3, "1 + ''"), 2, Cause::Exception),
        (second_call().raising("ValueError"), 2, Cause::Exception),
        (second_call().exiting(0), 2, Cause::ExitsInCall),
        (second_call().checked(), 2, Cause::ExitsInCall),
        (prints(&[TWO_PAIRS, "[]\n"].concat()).wrong_on(2, "wrong"), 2, wrong()),
    ];
    for (facts, call, cause) in table {
        let failure = failure(&fruits(), &facts);
        assert_eq!(failure.cause, cause, "{facts:?}");
        assert_eq!(failure.call, Some(call), "{facts:?}");
    }
}

#[test]
fn a_transcript_can_fail_outside_its_calls() {
    let three_lines = [TWO_PAIRS, ONE_PAIR, ONE_PAIR].concat();
    let before_any_call = || gives(&[]).wrong_on(1, "wrong");
    let as_a_program = || before_any_call().lacking_the_function(&["combineer"]);
    let mut found_after_a_star_import = before_any_call().raising("NameError");
    found_after_a_star_import.record.forgiven.function = false;
    for (facts, cause) in [
        (before_any_call().exiting(0), Cause::StopsBeforeCalls),
        (
            before_any_call().raising("EOFError"),
            Cause::StopsBeforeCalls,
        ),
        (as_a_program().raising("ImportError"), Cause::Exception),
        (found_after_a_star_import, Cause::Exception),
        (answers_wrongly("\n", 1), Cause::NoOutput),
        (answers_wrongly(&three_lines, 3), Cause::ExtraOutput),
    ] {
        let failure = failure(&fruits(), &facts);
        assert_eq!(failure.cause, cause);
        assert_eq!(failure.call, None);
    }
}

#[test]
fn a_pair_is_missed_only_in_the_repeats_of_one_call() {
    let results = [
        ONE_PAIR,
        "['een gele peer']\n",
        TWO_PAIRS,
        TWO_PAIRS,
        TWO_PAIRS,
    ];
    let case = transcript(&[", 1", ", 1", "", "", ""], &results);
    for (line, repeats, fruit) in [(1, 2, "vijg"), (3, 3, "peer")] {
        let cause = Cause::NotRandom {
            repeats,
            color: "rode".into(),
            fruit: fruit.into(),
        };
        assert_eq!(
            failure(&case, &gives(&results).not_random_on(line)).cause,
            cause
        );
    }
}

#[test]
fn the_evidence_is_that_of_the_call_that_failed() {
    let crashes_later = gives(&[ONE_PAIR]).wrong_on(1, "wrong").in_next_call();
    let first = failure(
        &fruits(),
        &crashes_later.raising("IndexError").emptying_a_list_in(1),
    );
    assert_eq!(first.gave, ONE_PAIR);
    assert_eq!(first.stop, None);
    assert!(matches!(first.cause, Cause::WrongList(_)));

    let program = answers_wrongly(&[TWO_PAIRS, "[]\n", "more\n"].concat(), 2);
    assert_eq!(failure(&fruits(), &program).gave, "[]");
}
