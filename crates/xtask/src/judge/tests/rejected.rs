//! The report on a rejected solution, for each kind of failure.

use insta::assert_snapshot;

use super::made_up::*;
use crate::judge::decide::Verdict;
use crate::judge::describe;
use crate::judge::facts::{Ending, Facts, File, Refusal};

/// One case fails, and the next would pass.
fn of_program(run: Facts) -> String {
    let mut right = prints("te koud\n");
    right.kind = run.kind;
    right.record.python = run.record.python.clone();
    report(&judged(&source(""), &goldilocks(), &[run, right]))
}

fn of_function(run: Facts) -> String {
    let right = gives(&[TWO_PAIRS, ONE_PAIR]);
    report(&judged(&source(""), &fruits(), &[run, right]))
}

fn of_no_function(run: Facts) -> String {
    report(&judged(&source(""), &fruits(), &[run.clone(), run]))
}

#[test]
fn no_output() {
    assert_snapshot!(of_program(prints("")));
}

/// Every case goes as this `run`.
fn of_every_case(run: Facts) -> String {
    report(&judged(&source(""), &goldilocks(), &[run.clone(), run]))
}

#[test]
fn no_output_on_any_case() {
    assert_snapshot!(of_every_case(prints("")));
}

#[test]
fn no_output_in_another_language() {
    let report = of_every_case(compiled_prints(""));
    assert_eq!(of_every_case(rust_prints("")), report);
    assert_snapshot!(report);
}

#[test]
fn a_demo_that_never_reads_the_calls() {
    let demo = compiled_prints("[\"een rode appel\"]\n").not_reading();
    assert_snapshot!(of_no_function(demo));
}

#[test]
fn a_denied_write() {
    let code = "log = open('/tmp/log.txt', 'w')";
    let message = "PermissionError: [Errno 13] Permission denied: '/tmp/log.txt'";
    assert_snapshot!(of_every_case(silent().raising_at(1, code, message)));
}

#[test]
fn a_file_that_is_not_there() {
    let code = "lines = open('invoer.txt').readlines()";
    let message = "FileNotFoundError: [Errno 2] No such file or directory: 'invoer.txt'";
    assert_snapshot!(of_every_case(silent().raising_at(1, code, message)));
}

#[test]
fn a_script_that_is_denied() {
    let messages = "ld: cannot open output file a.out: Permission denied";
    let run = compiled_prints("").saying(messages).ending(Ending::Exit(1));
    let runs = [run.clone(), run];
    assert_snapshot!(report(&judged(&File::Executable, &goldilocks(), &runs)));
}

#[test]
fn a_crash_after_a_denial() {
    let without_its_log = compiled_prints("").saying("trace.txt: Permission denied");
    assert_snapshot!(of_every_case(without_its_log.ending(Ending::Signal(11))));
}

#[test]
fn extra_output() {
    assert_snapshot!(of_program(prints("Geef een waarde\nte koud\n")));
}

#[test]
fn a_missing_word() {
    assert_snapshot!(of_program(prints("te\n")));
}

#[test]
fn letter_case() {
    assert_snapshot!(of_program(prints("Te koud\n")));
}

#[test]
fn another_word() {
    assert_snapshot!(of_program(prints("te warm\n")));
}

fn of_comparing_text(prints: fn(&str) -> Facts) -> String {
    report(&judged_on_each(&[
        (goldilocks(), prints("te koud\n")),
        (
            goldilocks_with([100, 20, 99], "te warm"),
            prints("te koud\n"),
        ),
    ]))
}

#[test]
fn compares_as_text() {
    assert_snapshot!(of_comparing_text(prints));
}

#[test]
fn compares_as_text_in_another_language() {
    assert_snapshot!(of_comparing_text(compiled_prints));
}

#[test]
fn a_panic() {
    let code = "let value = line.parse::<i32>().unwrap();";
    let message =
        "called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }";
    assert_snapshot!(of_program(
        compiled_prints("").panicking_at(4, code, message)
    ));
}

#[test]
fn two_arguments_for_input() {
    let message = "TypeError: input expected at most 1 argument, got 2";
    assert_snapshot!(of_program(silent().raising_at(
        1,
        r#"input("a", x)"#,
        message
    )));
}

#[test]
fn an_exception() {
    let run = prints("")
        .raising_at(
            4,
            "main()",
            "RecursionError: maximum recursion depth exceeded",
        )
        .and_at(2, "return main()")
        .and_at(2, "return main()");
    assert_snapshot!(of_program(run));
}

#[test]
fn input_runs_out() {
    let message = "EOFError: EOF when reading a line";
    let run = prints("te koud\n").raising_at(12, "input('Druk op enter')", message);
    assert_snapshot!(of_program(run));
}

#[test]
fn an_exit_code() {
    assert_snapshot!(of_program(prints("te koud\n").exiting(1)));
}

#[test]
fn an_exit_code_after_a_message_gets_no_help() {
    let run = compiled_prints("").saying("java.lang.NumberFormatException");
    let report = of_program(run.ending(Ending::Exit(1)));
    assert!(!report.contains("help:"), "{report}");
}

#[test]
fn an_error_of_node() {
    let messages = "/course/mine.js:2
slip()
^

ReferenceError: slip is not defined
    at Object.<anonymous> (/course/mine.js:2:1)
    at Module._compile (node:internal/modules/cjs/loader:1521:14)
    at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
    at Module.load (node:internal/modules/cjs/loader:1266:32)
    at Module._load (node:internal/modules/cjs/loader:1091:12)
    at node:internal/main/run_main_module:28:49

Node.js v20.20.2
";
    let run = compiled_prints("").saying(messages);
    assert_snapshot!(of_program(run.ending(Ending::Exit(1))));
}

#[test]
fn a_signal() {
    let run = compiled_prints("").saying("\nthread 'main' has overflowed its stack\n");
    assert_snapshot!(of_program(run.ending(Ending::Signal(6))));
}

#[test]
fn a_segmentation_fault() {
    assert_snapshot!(of_program(compiled_prints("").ending(Ending::Signal(11))));
}

/// Such a file may write where it runs, and seldom has pointers.
#[test]
fn a_segmentation_fault_of_a_py_or_rs_file_gets_no_help() {
    for run in [prints(""), rust_prints("")] {
        let report = of_program(run.ending(Ending::Signal(11)));
        assert!(!report.contains("help:"), "{report}");
    }
}

#[test]
fn out_of_time() {
    assert_snapshot!(of_program(prints("").out_of_time()));
}

#[test]
fn too_much_output() {
    assert_snapshot!(of_program(prints("").flooding()));
}

#[test]
fn out_of_time_after_another_failure() {
    let runs = [prints("te warm\n"), prints("").out_of_time(), prints("")];
    assert_snapshot!(report(&judged(&source(""), &goldilocks(), &runs)));
}

#[test]
fn bad_syntax() {
    let messages = "  File \"mine.py\", line 3\n    else\n        ^\nSyntaxError: expected ':'\n";
    let refusal = Refusal {
        compiler: "Python 3.11.7".into(),
        errors: messages.into(),
    };
    assert_snapshot!(report(&Verdict::not_compiled(refusal, 2)));
}

#[test]
fn rust_that_does_not_compile() {
    let refusal = Refusal {
        compiler: "rustc 1.85.0, edition 2021".into(),
        errors: "error: this file contains an unclosed delimiter\n --> mine.rs:1:12\n\n".into(),
    };
    assert_snapshot!(report(&Verdict::not_compiled(refusal, 17)));
}

#[test]
fn no_function() {
    let run = prints(ONE_PAIR).not_reading();
    assert_snapshot!(of_no_function(
        run.lacking_the_function(&["kies", "combineren"])
    ));
}

#[test]
fn no_function_for_the_closing_lines() {
    let run = silent().lacking_the_function(&["combineren"]).raising_at(
        16,
        r#"names = {"combineer": combineer}"#,
        "NameError: name 'combineer' is not defined",
    );
    assert_snapshot!(of_no_function(run));
}

#[test]
fn no_function_and_a_wrong_program() {
    let run = prints(ONE_PAIR).lacking_the_function(&[]);
    assert_snapshot!(of_no_function(run));
}

#[test]
fn stops_before_the_calls() {
    let code = "print(combineer(kleuren, fruitsoorten))";
    let message = "NameError: name 'kleuren' is not defined";
    let with_help = vec![gives(&[]).raising_at(13, code, message); 2];
    let without_help = vec![silent().raising_at(13, code, message); 2];
    let verdict = judged_twice(&source(""), &fruits(), &with_help, &without_help);
    assert_snapshot!(report(&verdict));
}

#[test]
fn a_call_that_does_not_fit() {
    let message = "TypeError: combineer() got an unexpected keyword argument 'aantal'";
    assert_snapshot!(of_function(gives(&[TWO_PAIRS]).refusing_next_call(message)));
}

#[test]
fn exits_in_a_call() {
    assert_snapshot!(of_function(gives(&[]).in_next_call().exiting(0)));
}

#[test]
fn no_result() {
    assert_snapshot!(of_function(gives(&["", ""])));
}

#[test]
fn not_one_line() {
    assert_snapshot!(of_function(gives(&[
        &TWO_PAIRS.repeat(2),
        &ONE_PAIR.repeat(2)
    ])));
}

#[test]
fn a_wrong_list() {
    assert_snapshot!(of_function(gives(&[TWO_PAIRS, TWO_PAIRS])));
}

#[test]
fn missing_spaces() {
    let results = ["['eenrodevijg', 'eengelepeer']\n", "['eengelevijg']\n"];
    assert_snapshot!(of_function(gives(&results)));
}

#[test]
fn keeps_old_pairs() {
    let all_so_far = "['een rode vijg', 'een gele peer', 'een rode peer']\n";
    let run = gives(&[TWO_PAIRS, all_so_far]);
    assert_snapshot!(of_function(run));
}

#[test]
fn changes_a_list() {
    let run = gives(&[TWO_PAIRS, "[]\n"]);
    assert_snapshot!(of_function(run.emptying_a_list_in(1)));
}

#[test]
fn changes_a_list_and_then_never_ends() {
    let run = gives(&[TWO_PAIRS]).emptying_a_list_in(1).in_next_call();
    assert_snapshot!(of_function(run.out_of_time()));
}

#[test]
fn not_random() {
    let case = transcript(&[""; 100], &varied_results());
    let runs = [gives(&[TWO_PAIRS; 100]), gives(&varied_results())];
    assert_snapshot!(report(&judged(&source(""), &case, &runs)));
}

#[test]
fn a_later_edition() {
    let runs = [prints("tails\ntails\n"), prints("tails\ntail\n")];
    assert_snapshot!(report(&judged(&source(""), &towers(), &runs)));
}

#[test]
fn at_most_three_kinds_of_failure() {
    let runs = ["te warm\n", "too koud\n", "", "te\n", "Te koud\n"].map(prints);
    assert_snapshot!(report(&judged(&source(""), &goldilocks(), &runs)));
}

#[test]
fn output_that_a_terminal_would_obey() {
    let output = format!("\x1b[2J\n\n{}\n", "é".repeat(161));
    assert_snapshot!(of_program(prints(&output)));
}

#[test]
fn a_tab_shows_as_spaces_except_in_an_answer() {
    let trace = compiled_prints("te\twarm").saying("Exception\n\tat Main.main");
    let stop = prints("").raising_at(1, "x\t= f()", "Error: a\tb");
    let refusal = Refusal {
        compiler: "Python 3.11.7".into(),
        errors: "y\t= 2".into(),
    };
    for (report, part) in [
        (of_program(trace.clone()), "    at Main.main\n"),
        (of_program(trace), "you gave:  te\\twarm\n"),
        (of_program(stop.clone()), "line 1: x    = f()\n"),
        (of_program(stop), "Error: a    b\n"),
        (report(&Verdict::not_compiled(refusal, 2)), "y    = 2\n"),
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_report_stays_within_50_lines() {
    let nine_lines = "x\n".repeat(9);
    let noisy = |code| {
        compiled_prints(&nine_lines)
            .saying(&nine_lines)
            .ending(code)
    };
    let runs = [
        noisy(Ending::Exit(1)),
        noisy(Ending::Signal(6)),
        noisy(Ending::Exit(0)),
    ];
    let report = describe::in_full(&judged(&File::Executable, &goldilocks(), &runs));
    assert!(report.lines().count() <= 50, "{report}");
    assert!(report.contains("Not shown: 2 more failures."), "{report}");
    assert!(!report.contains("lines in all"), "{report}");
}

#[test]
fn a_failure_in_which_every_row_is_long_stays_within_50_lines() {
    let case = transcript(&[""; 100], &varied_results());
    let flood = "x\n".repeat(100);
    let crash = compiled_prints(&flood).ending(Ending::Signal(11));
    let mut deep_error = prints(&flood).raising("RecursionError");
    deep_error = deep_error.lacking_the_function(&[]);
    for line in 1..100 {
        deep_error = deep_error.and_at(line, "deeper()");
    }
    let lucky = prints(&varied_results().concat()).lacking_the_function(&[]);
    for run in [crash, deep_error] {
        let run = run.saying(&(flood.clone() + "Permission denied"));
        let runs = [run.clone(), run, lucky.clone()];
        let report = describe::in_full(&judged(&source(""), &case, &runs));
        assert!(report.contains("could be:"), "{report}");
        assert!(report.lines().count() <= 50, "{report}");
    }
}
