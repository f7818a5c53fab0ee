//! When an answer is too regular to be random.

use prog0180::{Checker, Verdict};
use testkit::binary;

const LISTS: &str = "c = ['a', 'b', 'c']\nf = ['x', 'y', 'z']\n";
const CALL: &str = "combine(c, f)\n";
/// What `zip` alone makes of the call.
const ZIPPED: &str = "['a a x', 'a b y', 'a c z']\n";
/// With `ZIPPED`, these hold every pair.
const SHIFTED: [&str; 2] = [
    "['a a y', 'a b z', 'a c x']\n",
    "['a a z', 'a b x', 'a c y']\n",
];

fn passes(calls: &str, answer: &str) -> bool {
    let checker = Checker::new(&format!("{LISTS}{calls}"), None).unwrap();
    assert!(matches!(checker.check(answer), Verdict::Right));
    matches!(checker.check_varied(answer), Verdict::Right)
}

#[test]
fn the_message_names_the_call_and_a_missing_pair() {
    let input = format!("{LISTS}f\n{}", CALL.repeat(60));
    let answer = format!("['x', 'y', 'z']\n{}{}", SHIFTED[0], ZIPPED.repeat(59));
    let outcome = binary().check(&input, &answer);
    assert_eq!(
        outcome.refusal(1).unwrap(),
        "prog0180: wrong answer: line 2: expected every pair in the 60 results of this call, \
         found no \"a a z\"; the choice must be random"
    );
}

#[test]
fn a_program_that_only_zips_passes_only_if_the_last_flag_says_so() {
    let input = format!("{LISTS}{}", CALL.repeat(60));
    for (flags, code) in [
        ("", 1),
        ("--varied", 1),
        ("--no-varied", 0),
        ("--varied --no-varied", 0),
        ("--no-varied --varied", 1),
    ] {
        let command = binary().with(flags.split_whitespace());
        let outcome = command.check(&input, ZIPPED.repeat(60));
        assert_eq!(outcome.code, Some(code), "{flags}");
    }
}

/// 9·(2/3)^r falls below 10^-9 at r = 57, and 6·(5/6)^r at r = 124.
#[test]
fn a_call_that_is_repeated_too_seldom_to_tell_passes() {
    for (call, result, enough) in [
        (CALL, ZIPPED, 57),
        ("combine(c, ['x', 'y'], 1)\n", "['a a x']\n", 124),
    ] {
        assert!(passes(&call.repeat(enough - 1), &result.repeat(enough - 1)));
        assert!(!passes(&call.repeat(enough), &result.repeat(enough)));
    }
}

#[test]
fn each_pair_need_show_only_once() {
    let answer = ZIPPED.repeat(58) + &SHIFTED.concat();
    assert!(passes(&CALL.repeat(60), &answer));
}

#[test]
fn a_call_is_the_same_by_its_arguments_however_they_are_written() {
    let same = "combine(fruits=('x', 'y', 'z'), colors=['a', 'b', 'c'])\n";
    let calls = [CALL, "combine([], f)\n", same].concat();
    let answers = [ZIPPED, "[]\n", ZIPPED].concat();
    assert!(!passes(&calls.repeat(30), &answers.repeat(30)));
    for (other, result) in [
        ("combine(c, f, 3)\n", ZIPPED.to_owned()),
        ("combine(c, ['x', 'y', 'w'])\n", ZIPPED.replace('z', "w")),
        ("combineer(c, f)\n", ZIPPED.replace("'a ", "'een ")),
    ] {
        let calls = [CALL, other].concat();
        let answers = [ZIPPED, &result].concat();
        assert!(passes(&calls.repeat(30), &answers.repeat(30)), "{other}");
    }
}

#[test]
fn a_call_with_no_choice_passes() {
    let calls = "combine(c, f, 0)\ncombine(['a'], ['x'])\ncombine(['a', 'a'], ['x'])\n";
    let answers = "[]\n['a a x']\n['a a x']\n";
    assert!(passes(&calls.repeat(100), &answers.repeat(100)));
}

#[test]
fn a_missing_pair_outweighs_an_ambiguous_entry_and_a_plain_fault_outweighs_both() {
    let input = "combine(['dark', 'dark red'], ['red fig', 'fig'], 1)\n".repeat(100);
    let checker = Checker::new(&input, None).unwrap();
    let ambiguous = "['a dark red fig']\n".repeat(98);
    let check = |end| match checker.check_varied(&format!("{ambiguous}{end}")) {
        Verdict::Wrong(error) => error.to_string(),
        Verdict::Undecided(_) => "undecided".to_owned(),
        Verdict::Right => "right".to_owned(),
    };
    assert_eq!(check("['a dark fig']\n['a dark red red fig']"), "undecided");
    assert!(check("['a dark fig']\n['a dark fig']").contains(r#"no "a dark red red fig""#));
    assert!(check("['a dark fig']\n[]").contains("a list of length 1"));
}
