//! The input validators, which hold a fixture to its statement.

use xshell::cmd;

use crate::{assert_ends, built};

#[test]
fn the_input_validators_name_the_first_line_that_the_statement_forbids() {
    let lists = |colors| format!(">>> colors = {colors}\n>>> fruits = []\n");
    let call = |number| format!(">>> combine(colors, fruits, {number})\n");
    for (exercise, input, reason) in [
        (
            "prog0417",
            "1\n2\n2\ncold\nhot\n",
            "3: expected more than the lower",
        ),
        (
            "prog0417",
            "1\n10\n9\ncold\nhot\n",
            "3: expected more than the lower",
        ),
        (
            "prog0417",
            "1\n+2\n3\ncold\nhot\n",
            "2: expected an integer",
        ),
        ("prog0417", "1\n2\n3\ncold\n", "5: expected a quality"),
        ("prog0417", "1\n2\n3\ncold\nhot\n4\n", "6: expected the end"),
        (
            "prog0115",
            "kop\nmunt\ntweede\n",
            "1: expected head or tail",
        ),
        ("prog0115", "head\ntail\n", "3: expected first or second"),
        (
            "prog0115",
            "head\ntail\nfirst\nhead\n",
            "4: expected the end",
        ),
        (
            "prog0180",
            &(lists("['red', 'red']") + &call(1)),
            "1: expected different words",
        ),
        (
            "prog0180",
            &(lists("['dark red']") + &call(1)),
            "1: expected >>> colors =",
        ),
        (
            "prog0180",
            &(lists("[]") + &call(1) + &call(-1)),
            "4: expected >>> combine(",
        ),
        ("prog0180", &lists("[]"), "3: expected >>> combine("),
    ] {
        let sh = built();
        let validate = cmd!(sh, "python3 crates/{exercise}/package/validate.py");
        assert_ends(validate.stdin(input), 43, &[&format!("line {reason}")]);
    }
}

#[test]
fn the_numbers_of_prog0417_must_fit_in_32_bits() {
    let sh = built();
    let validate = |numbers: [&str; 3]| {
        let input = numbers.join("\n") + "\ncold\nhot\n";
        cmd!(sh, "python3 crates/prog0417/package/validate.py").stdin(input)
    };
    let (least, greatest) = ("-2147483648", "2147483647");
    for value in [least, greatest] {
        assert_ends(validate([value, least, greatest]), 42, &[]);
    }
    // Python's `int` refuses to read this many digits.
    let endless = "9".repeat(5000);
    for beyond in [
        "-2147483649",
        "2147483648",
        &endless,
        &format!("-{endless}"),
    ] {
        for line in 1..=3 {
            let mut numbers = ["1", "2", "3"];
            numbers[line - 1] = beyond;
            let reason = format!("line {line}: expected an integer of 32 bits");
            assert_ends(validate(numbers), 43, &[&reason]);
        }
    }
}
