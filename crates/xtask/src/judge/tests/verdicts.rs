//! From the outcomes of two trials to one verdict.

use super::made_up::*;
use crate::judge::case::Case;
use crate::judge::decide::{Cause, CutShort, Reason, Rejection, Verdict};
use crate::judge::facts::{Ending, Facts, Limit};

fn right() -> Facts {
    prints("te koud\n")
}

fn wrong() -> Facts {
    prints("te warm\n")
}

/// A run for each letter of `marks`: `R` is right, and `w` is wrong.
fn runs(marks: &str) -> Vec<Facts> {
    let run = |mark| if mark == 'R' { right() } else { wrong() };
    marks.chars().map(run).collect()
}

/// The same, for a file that uses a module if it finds it, and otherwise does without.
fn runs_with_help(marks: &str) -> Vec<Facts> {
    let runs = runs(marks).into_iter();
    runs.map(|run| run.importing("numpy")).collect()
}

#[track_caller]
fn rejection(verdict: Verdict) -> Rejection {
    assert!(!verdict.is_accepted());
    match verdict {
        Verdict::Rejected(rejection) => *rejection,
        other => panic!("{other:?}"),
    }
}

#[test]
fn one_failure_rejects() {
    assert!(judged(&source(""), &goldilocks(), &runs("RRR")).is_accepted());
    for (marks, passed) in [("wRR", 2), ("RRw", 2), ("www", 0)] {
        let rejection = rejection(judged(&source(""), &goldilocks(), &runs(marks)));
        assert_eq!(rejection.passed, passed);
        assert_eq!(rejection.cases, 3);
    }
}

#[test]
fn the_better_trial_counts() {
    let judge = |with_help, without_help| {
        let with_help = runs_with_help(with_help);
        judged_twice(&source(""), &goldilocks(), &with_help, &runs(without_help))
    };
    assert!(judge("RRR", "www").is_accepted());
    assert!(judge("wRR", "RRR").is_accepted());
    assert_eq!(rejection(judge("RRw", "Rww")).passed, 2);
    assert_eq!(rejection(judge("wwR", "wRR")).passed, 2);
    assert_eq!(rejection(judge("www", "wwR")).passed, 1);
}

#[test]
fn on_a_tie_the_trial_with_help_is_shown() {
    let with_help = [wrong().prompting("? ")];
    let verdict = judged_twice(
        &source(""),
        &goldilocks(),
        &with_help,
        &[prints("? te warm")],
    );
    match rejection(verdict).reason {
        Reason::Failures { first, .. } => assert_eq!(first.gave, "te warm\n"),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_trial_without_help_follows_only_if_help_was_used() {
    for (facts, is_needed) in [
        (right(), false),
        (wrong(), false),
        (right().prompting("? "), true),
        (wrong().importing("numpy"), true),
        (wrong().prompting("? ").flooding(), true),
        (wrong().prompting("? ").out_of_time(), false),
    ] {
        let trial = first_trial(&goldilocks(), &[right(), facts.clone()]);
        assert_eq!(
            trial.second_trial().is_some(),
            is_needed,
            "{:?}",
            facts.record
        );
    }
    let of_a_function = first_trial(&fruits(), &[gives(&[TWO_PAIRS, ONE_PAIR])]);
    assert!(of_a_function.second_trial().is_some());
}

#[test]
fn a_trial_without_help_ends_when_it_cannot_count() {
    for (with_help, so_far, is_over) in [
        ("RRRR", "RR", false),
        ("RRRR", "Rw", true),
        ("RRww", "w", false),
        ("RRww", "wRw", true),
        ("wwww", "www", false),
    ] {
        let with_help = first_trial(&goldilocks(), &runs_with_help(with_help));
        let without_help = second_trial(&with_help, &goldilocks(), &runs(so_far));
        assert_eq!(without_help.is_over(), is_over, "{so_far}");
    }
}

#[test]
fn a_loop_without_end_stops_the_trial() {
    let good = || gives(&[TWO_PAIRS, ONE_PAIR]);
    let looping = || gives(&[]).in_next_call();
    let wrong_then_looping = || gives(&[ONE_PAIR]).in_next_call();
    let changing_then_looping = gives(&[TWO_PAIRS]).emptying_a_list_in(1).in_next_call();
    for (second, passed, stopped_by) in [
        (looping().out_of_time(), 1, Some(Limit::Time)),
        (looping().flooding(), 1, Some(Limit::Output)),
        (wrong_then_looping().out_of_time(), 1, Some(Limit::Time)),
        (wrong_then_looping().flooding(), 2, None),
        (changing_then_looping.flooding(), 1, Some(Limit::Output)),
    ] {
        let rejection = rejection(judged(&source(""), &fruits(), &[good(), second, good()]));
        assert_eq!(rejection.passed, passed);
        let expected = stopped_by.map(|limit| CutShort { limit, skipped: 1 });
        assert_eq!(rejection.cut_short, expected);
    }
    let on_the_last_case = [good(), looping().out_of_time()];
    assert_eq!(
        rejection(judged(&source(""), &fruits(), &on_the_last_case)).cut_short,
        None
    );
}

#[test]
fn a_missing_function_is_the_reason_unless_the_file_is_a_program() {
    let lacking = |facts: Facts| facts.lacking_the_function(&["combineren"]);
    let misnamed = || lacking(silent());
    let reading = || lacking(prints(ONE_PAIR));
    let lucky = || lacking(prints(&[TWO_PAIRS, ONE_PAIR].concat()));
    let mut indented = silent().lacking_the_function(&["combineer"]);
    indented.record.globals.clear();
    let mut assigned = misnamed();
    assigned.record.globals.push("combineer".into());
    for (runs, expected) in [
        (vec![misnamed()], "no function"),
        (vec![misnamed(), lucky().not_reading()], "no function"),
        (vec![indented.clone()], "no function"),
        (
            vec![indented.raising("NameError")],
            "no function, nor a program",
        ),
        (vec![assigned.clone()], "no function"),
        (vec![reading()], "no function, nor a program"),
        (
            vec![misnamed().raising("NameError")],
            "no function, nor a program",
        ),
        (vec![reading(), lucky()], "its failures"),
        (vec![assigned.raising("ImportError")], "its failures"),
        (vec![compiled_prints("").not_reading()], "its failures"),
    ] {
        let found = match rejection(judged(&source(""), &fruits(), &runs)).reason {
            Reason::NoFunction {
                as_a_program: None, ..
            } => "no function",
            Reason::NoFunction { .. } => "no function, nor a program",
            Reason::Failures { .. } => "its failures",
            Reason::NotCompiled(_) => "its syntax",
        };
        assert_eq!(found, expected, "{runs:?}");
    }
}

#[test]
fn failures_are_grouped_by_kind() {
    let error = |message, line| {
        gives(&[])
            .in_next_call()
            .raising_at(line, "words[key]", message)
    };
    let wrong = || gives(&[TWO_PAIRS, "[]\n"]);
    let panic = |line| compiled_prints("").panicking_at(line, "todo!()", "not yet");
    let failing = |message| compiled_prints("").saying(message).ending(Ending::Exit(1));
    let nothing = || gives(&[TWO_PAIRS, ""]);
    let changing = |facts: Facts| facts.emptying_a_list_in(1);
    let endless = gives(&[]).in_next_call().out_of_time();
    for (runs, kinds) in [
        (vec![wrong(), gives(&[TWO_PAIRS, "['a gele vijg']\n"])], 1),
        (vec![wrong(), nothing(), nothing(), wrong()], 2),
        (
            vec![error("KeyError: 'a'", 3), error("KeyError: 'b'", 3)],
            1,
        ),
        (
            vec![error("KeyError: 'a'", 3), error("KeyError: 'a'", 4)],
            2,
        ),
        (vec![changing(wrong()), changing(nothing())], 1),
        (vec![changing(wrong()), wrong()], 2),
        (vec![wrong(), changing(wrong())], 2),
        (vec![wrong(), endless], 2),
        (vec![panic(3), panic(3)], 1),
        (vec![panic(3), panic(4)], 2),
        (vec![failing("no number"), failing("Permission denied")], 1),
    ] {
        match rejection(judged(&source(""), &fruits(), &runs)).reason {
            Reason::Failures {
                other_kinds, count, ..
            } => {
                assert_eq!(1 + other_kinds.len(), kinds, "{runs:?}");
                assert_eq!(count, runs.len());
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn comparing_as_text_must_explain_every_answer() {
    // As text, the values are too low, too high, both, and neither.
    let cases = [
        goldilocks_with([100, 20, 99], "te warm"),
        goldilocks_with([9, 10, 20], "te koud"),
        goldilocks_with([5, 9, 10], "te koud"),
        goldilocks_with([20, 10, 20], "juist goed"),
    ];
    let is_blamed = |runs: [Facts; 4]| {
        let runs: Vec<_> = cases.iter().cloned().zip(runs).collect();
        match rejection(judged_on_each(&runs)).reason {
            Reason::Failures { first, .. } => matches!(first.cause, Cause::ComparesAsText { .. }),
            other => panic!("{other:?}"),
        }
    };
    for (answers, expected) in [
        (["te koud", "te warm", "te koud", "juist goed"], true),
        (["te koud", "te warm", "te warm", "juist goed"], true),
        (["te warm", "te warm", "te koud", "juist goed"], false),
        (["te koud", "te koud", "te koud", "juist goed"], false),
        (["te koud", "te warm", "juist goed", "juist goed"], false),
        (["te koud", "te warm", "te koud", "te warm"], false),
        (["too koud", "too warm", "too koud", "just right"], false),
    ] {
        assert_eq!(is_blamed(answers.map(prints)), expected, "{answers:?}");
    }
    let as_for_text = ["te koud", "te warm", "te koud", "juist goed"];
    assert!(!is_blamed(
        as_for_text.map(|answer| prints(answer).exiting(1))
    ));

    let on_the_lower_bound = goldilocks_with([10, 10, 20], "juist goed");
    let verdict = judged_on_each(&[(on_the_lower_bound, prints("te koud"))]);
    assert!(!report(&verdict).contains("as text"));
}

fn later_word(text: &str, case: &Case, facts: Facts) -> Option<&'static str> {
    match rejection(judged(&source(text), case, &[facts])).reason {
        Reason::Failures { edition, .. } => Some(edition?.later),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_later_coin_must_be_in_the_code_or_in_the_output() {
    for (text, output, expected) in [
        ("", "tails\ntails\n", Some("tails")),
        ("if coin == 'tails':", "", Some("tails")),
        (r#"match coin { "tails" => 1 }"#, "", Some("tails")),
        ("# heads or tails", "head\nhead\n", None),
        ("pass # 'heads' or 'tails'", "head\nhead\n", None),
        (r#"// "tails""#, "head\nhead\n", None),
        ("tails = input('heads or tails')", "head\nhead\n", None),
        ("coin in ('tail', 'tails')", "head\nhead\n", None),
    ] {
        assert_eq!(
            later_word(text, &towers(), prints(output)),
            expected,
            "{text}"
        );
    }
    assert_eq!(later_word("'tails'", &goldilocks(), prints("tails")), None);
}

#[test]
fn a_later_keyword_must_be_what_the_call_fails_on() {
    let def = "def combine(colors, fruits, amount=None):";
    let refused = || gives(&[]).refusing_next_call("TypeError");
    let wrong = gives(&["[]\n"]);
    assert_eq!(
        later_word(def, &english_fruits(), refused()),
        Some("amount")
    );
    assert_eq!(
        later_word("def combine(c, f, n):", &english_fruits(), refused()),
        None
    );
    assert_eq!(later_word(def, &english_fruits(), wrong), None);
    assert_eq!(later_word(def, &fruits(), refused()), None);
}
