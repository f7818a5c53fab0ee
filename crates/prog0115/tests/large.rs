//! Inputs near the size limit, within the statement's memory.

use xtask::harness::{INPUT_LIMIT, Program, assert_both_forms_answer};

const BINARY: &str = env!("CARGO_BIN_EXE_prog0115");

#[test]
fn as_many_cases_as_fit_on_one_line() {
    let case = "kop kop eerste ";
    let count = INPUT_LIMIT / case.len();
    assert_both_forms_answer(BINARY, &case.repeat(count), &"kop\nmunt\n".repeat(count));
}

#[test]
fn a_word_of_60_mb_is_quoted_in_part() {
    let input = format!("head\n{}\nfirst\n", "x".repeat(60_000_000));
    let start = "x".repeat(40);
    let expected = format!("prog0115: line 2: expected head or tail, found \"{start}\"...");
    for program in Program::both_forms(BINARY) {
        assert_eq!(program.run(&input).refusal(1).unwrap(), expected);
    }
}
