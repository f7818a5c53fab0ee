//! The fixtures must find each slip, show it on a plain case, and pass a clumsy solution.

use testkit::Lang;

use crate::solution::*;

#[test]
fn the_data_find_each_mistake_in_a_program() {
    let changed = |old, new| goldilocks().with(old, new);
    let right_if = |condition| high_if(&format!("not ({condition})"));
    let in_type = |name| {
        let reading = goldilocks().with("int(input())", &format!("{name}(int(input())).value"));
        reading.after("from ctypes import *\n")
    };
    for (solution, report) in [
        (changed("+ low", "+ low.lower()"), "wrong letter case"),
        (changed("+ high", "+ high.lower()"), "wrong letter case"),
        (
            changed("+ high", "+ high.split()[0]"),
            "several-words.in: its answer is too short",
        ),
        (
            changed("goed')", "goed'); 1 / 0"),
            "ZeroDivisionError on line 3",
        ),
        (
            changed("int(input())", "input()"),
            "it compares the numbers as text",
        ),
        (low_if("value <= lower"), "passed; wrong answer"),
        (low_if("value <= lower"), "/on-lower-bound.in: wrong answer"),
        (
            high_if("value >= upper"),
            "/on-upper-bound.in: wrong answer",
        ),
        // Just inside a bound.
        (
            right_if("value in (lower, upper) or value in range(lower + 1, upper - 1)"),
            "range-of-three-within.in",
        ),
        (
            right_if("value in (lower, upper) or value in range(lower + 2, upper + 1)"),
            "range-of-three-within.in",
        ),
        // A sign is lost.
        (high_if("value > abs(upper)"), "/negative-above.in"),
        (
            right_if("0 <= value - lower <= abs(abs(upper) - abs(lower))"),
            "range-of-three-within.in",
        ),
        (
            right_if(
                "abs(value) <= max(-lower, upper) if lower < 0 < upper \
                 else lower <= value <= upper",
            ),
            "range-around-zero-above.in",
        ),
        // Python takes 0 for false.
        (low_if("value < lower and upper"), "range-to-zero-below.in"),
        (
            low_if("lower and value < lower"),
            "range-from-zero-below.in",
        ),
        (low_if("value and value < lower"), "value-zero-below.in"),
        (
            high_if("value > upper and lower"),
            "range-from-zero-above.in",
        ),
        (high_if("upper and value > upper"), "range-to-zero-above.in"),
        (
            high_if("value > (lower and upper)"),
            "range-from-zero-within.in",
        ),
        (
            right_if("value and lower <= value <= upper"),
            "range-from-zero-on-lower-bound.in",
        ),
        (
            right_if("lower and value == lower or lower < value <= upper"),
            "range-from-zero-on-lower-bound.in",
        ),
        (
            right_if("upper and value == upper or lower <= value < upper"),
            "range-to-zero-on-upper-bound.in",
        ),
        // Only small numbers that are equal are one object, as with Java's `Integer`.
        (
            right_if("lower < value <= upper or value is lower"),
            "very-negative-on-lower-bound.in",
        ),
        (
            right_if("lower <= value < upper or value is upper"),
            "very-negative-on-upper-bound.in",
        ),
        // The middle of the bounds need not be an integer.
        (
            right_if("abs(value - (lower + upper) // 2) <= (upper - lower) // 2"),
            "very-negative-on-upper-bound.in",
        ),
        // It misses that middle, by which it tells too low from too high.
        (
            choosing_a_side_at("(lower + upper) / 3"),
            "with-ten-digits.in",
        ),
        // It guesses how large a number can be.
        (
            high_if("value in range(upper + 1, 1000)"),
            "with-five-digits.in",
        ),
        (
            high_if("value in range(upper + 1, 1000000)"),
            "with-ten-digits-above.in",
        ),
        (
            low_if("value in range(-1000, lower)"),
            "with-five-negative-digits.in",
        ),
        (
            low_if("value in range(-1000000, lower)"),
            "with-ten-negative-digits.in",
        ),
        (in_type("c_short"), "with-five-digits.in"),
        (in_type("c_float"), "with-ten-digits-above.in"),
    ] {
        is_rejected_in_both_languages(&solution, report);
    }
}

/// With a quality such as `HOT` or `hot to touch`, `too hot` would look like another mistake.
#[test]
fn a_quality_that_is_copied_from_the_examples_is_only_a_wrong_answer() {
    let fixed_low = goldilocks().with("+ low", "+ 'koud'");
    let fixed_high = goldilocks().with("+ high", "+ 'warm'");
    let both_fixed = fixed_low.clone().with("+ high", "+ 'warm'");
    for solution in [fixed_low, fixed_high, both_fixed] {
        for lang in Lang::STATED.map(Lang::name) {
            let solution = solution.clone().translated(lang);
            let report = solution.is_not_accepted(&["passed; wrong answer"]);
            assert!(!report.contains("/statement-"), "{report}");
            // A report has a heading for each kind of failure.
            assert_eq!(report.matches(".in: ").count(), 1, "{report}");
        }
    }
}

#[test]
fn the_data_find_each_mistake_in_a_function() {
    let changed = |old, new| function("nl").with(old, new);
    for (solution, report) in [
        (changed("=None", "=3"), "expected a list of length"),
        (changed("=None", "=10"), "expected a list of length 12,"),
        (changed("=None", "=100"), "expected a list of length 110"),
        (changed("=None", ""), "a call does not fit its parameters"),
        (changed("+ k +", "+ k.lower() +"), "capital-letters.in"),
        (
            changed(" ' + k + ' ' + f", "' + k + f"),
            "spaces are missing",
        ),
        (changed("return", "print(paren); return"), "but not both"),
        // How many pairs there are.
        (counting("min(n, f)"), "IndexError"),
        (counting("min(n, c)"), "IndexError"),
        (counting("min(n or c, c, f)"), "number-zero.in"),
        (
            counting("c if c < f else min(n, f)"),
            "range-of-numbers-with-more-fruits.in",
        ),
        (
            counting("c if n > c else f if n > f else n"),
            "range-of-numbers-with-more-colors.in",
        ),
        (
            counting("c if c < f and c < n else n if n < c and n < f else f"),
            "range-of-numbers-with-more-fruits.in",
        ),
        // It picks a word before it looks whether there is one.
        (counting("min(n, c or 1, f)"), "with-no-colors.in"),
        (counting("min(n, c, f or 1)"), "with-no-fruits.in"),
        (
            counting("min(n, c or 1) if c == f else min(n, c, f)"),
            "with-no-words.in",
        ),
        // Some pairs never come.
        (
            changed("random.shuffle(kleuren)", "pass"),
            "not random enough",
        ),
        (
            changed("random.shuffle(fruitsoorten)", "pass"),
            "we made this call 100 times",
        ),
        (before_it_shuffles("random.seed(1)"), "not random enough"),
        (
            before_it_shuffles("if aantal == 1: del kleuren[len(fruitsoorten):]"),
            "repeated-numbers-with-more-colors.in",
        ),
        (
            before_it_shuffles("if aantal == 1: del fruitsoorten[len(kleuren):]"),
            "repeated-numbers-with-more-fruits.in",
        ),
        (
            before_it_shuffles("if (aantal or 0) > len(kleuren): del fruitsoorten[len(kleuren):]"),
            "repeated-numbers-with-more-fruits.in",
        ),
        (
            before_it_shuffles("if aantal == len(kleuren) == len(fruitsoorten): random.seed(1)"),
            "repeated-numbers-with-two-of-each.in",
        ),
        (
            keeping_used_words_in_a_string("kleuren"),
            "word-within-another.in",
        ),
        (
            keeping_used_words_in_a_string("fruitsoorten"),
            "word-within-another.in",
        ),
    ] {
        is_rejected_in_both_languages(&solution, report);
    }
}

#[test]
fn a_common_slip_is_shown_on_at_most_four_words_a_list() {
    let changed = |old, new| function("nl").with(old, new);
    let both_shuffles = "random.shuffle(kleuren)\n    random.shuffle(fruitsoorten)";
    for solution in [changed("=None", "=3"), changed(both_shuffles, "pass")] {
        for lang in Lang::STATED.map(Lang::name) {
            let report = solution.clone().translated(lang).is_not_accepted(&[]);
            let lists = report.lines().filter(|line| line.contains(" = ["));
            let longest = lists.map(|list| list.split(", ").count()).max();
            assert!(longest.is_some_and(|words| words <= 4), "{report}");
        }
    }
}

#[test]
fn the_data_pass_a_clumsy_solution() {
    let lists_the_range = "value not in list(range(lower, upper + 1))";
    let adds_in_32_bits = "c_int32(value + value).value > c_int32(upper + upper).value";
    for solution in [
        high_if(lists_the_range),
        high_if(adds_in_32_bits).after("from ctypes import *\n"),
        choosing_a_side_at("(lower + upper) / 2"),
        counting("c if c <= f and c <= n else n if n <= f else f"),
    ] {
        for lang in Lang::STATED.map(Lang::name) {
            solution.clone().translated(lang).is_accepted(&[]);
        }
    }
}

fn low_if(condition: &str) -> Solution {
    goldilocks().with("value < lower", condition)
}

fn high_if(condition: &str) -> Solution {
    goldilocks().with("value > upper", condition)
}

/// A value outside the bounds is too low if it lies below `middle`, and otherwise too high.
fn choosing_a_side_at(middle: &str) -> Solution {
    let is_outside = "not lower <= value <= upper";
    low_if(&format!("{is_outside} and value < {middle}")).with("value > upper", is_outside)
}

/// Given the number `n`, with `c` colours and `f` fruits, it makes `count` pairs.
fn counting(count: &str) -> Solution {
    let pairs = format!(
        "c, f, n = len(kleuren), len(fruitsoorten), aantal
    count = min(c, f) if n is None else {count}
    return ['een ' + kleuren[i] + ' ' + fruitsoorten[i] for i in range(count)]"
    );
    function("nl").with("return paren", &pairs)
}

fn before_it_shuffles(line: &str) -> Solution {
    let shuffle = "random.shuffle(kleuren)";
    function("nl").with(shuffle, &format!("{line}\n    {shuffle}"))
}

fn keeping_used_words_in_a_string(list: &str) -> Solution {
    let unused = format!("[w for i, w in enumerate({list}) if w not in ' '.join({list}[:i])]");
    function("nl").with("paren =", &format!("{list} = {unused}\n    paren ="))
}

#[track_caller]
fn is_rejected_in_both_languages(in_dutch: &Solution, report: &str) {
    for lang in Lang::STATED.map(Lang::name) {
        let solution = in_dutch.clone().translated(lang);
        solution.is_not_accepted(&["rejected: ", report]);
    }
}
