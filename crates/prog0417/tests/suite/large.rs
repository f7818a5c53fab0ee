//! Inputs near the size limit, within the statement's memory.

use testkit::{INPUT_LIMIT, assert_both_forms_answer};

#[test]
#[ignore = "slow"]
fn as_many_cases_as_fit() {
    let case = "1 2 3 a b\n";
    let count = INPUT_LIMIT / case.len();
    assert_both_forms_answer(&case.repeat(count), &"too a\n".repeat(count));
}

#[test]
#[ignore = "slow"]
fn integers_of_ten_million_digits() {
    let nines = "9".repeat(10_000_000);
    let input = format!("{nines}8 -{nines} {nines}7 small large");
    assert_both_forms_answer(&input, "too large\n");
}

#[test]
#[ignore = "slow"]
fn a_quality_of_60_mb() {
    let quality = "very ".repeat(12_000_000) + "koud";
    let input = format!("1\n2\n3\n{quality}\nwarm\n");
    assert_both_forms_answer(&input, &format!("te {quality}\n"));
}
