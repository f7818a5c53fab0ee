//! Inputs near the size limit, within the statement's memory.

use testkit::{INPUT_LIMIT, assert_both_forms_answer, both_forms};

#[test]
#[ignore = "slow"]
fn as_many_cases_as_fit_on_one_line() {
    let case = "kop kop eerste ";
    let count = INPUT_LIMIT / case.len();
    assert_both_forms_answer(&case.repeat(count), &"kop\nmunt\n".repeat(count));
}

#[test]
#[ignore = "slow"]
fn a_word_of_60_mb_is_quoted_in_part() {
    let input = format!("head\n{}\nfirst\n", "x".repeat(60_000_000));
    let start = "x".repeat(40);
    let expected = format!("prog0115: line 2: expected head or tail, found \"{start}\"...");
    for program in both_forms() {
        assert_eq!(program.run(&input).refusal(1).unwrap(), expected);
    }
}
