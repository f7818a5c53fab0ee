//! The checker on files near the size limit, within the statement's memory.

use testkit::{INPUT_LIMIT, binary};

/// The `n`th word of four characters, of which there are 64^4.
fn word(n: usize) -> String {
    let alphabet = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-";
    let characters = [0, 6, 12, 18].map(|shift| char::from(alphabet[(n >> shift) % 64]));
    characters.iter().collect()
}

fn list(length: usize) -> String {
    let words: String = (0..length).map(|n| format!("'{}',", word(n))).collect();
    format!("[{words}]")
}

fn empty_words(length: usize) -> String {
    format!("[{}]", "'',".repeat(length))
}

#[track_caller]
fn assert_exit(code: i32, input: &str, answer: &str) {
    assert!(input.len().max(answer.len()) <= INPUT_LIMIT);
    let outcome = binary().check(input, answer);
    assert_eq!(outcome.code, Some(code), "{outcome}");
}

#[track_caller]
fn assert_our_answer_passes(input: &str) {
    assert_exit(0, input, &binary().run(input).answer().unwrap());
}

#[test]
#[ignore = "slow"]
fn as_many_different_words_as_fit() {
    assert_our_answer_passes(&format!("c = {}\ncombine(c, c, 4400000)", list(9_500_000)));
}

#[test]
#[ignore = "slow"]
fn as_many_different_lists_as_fit() {
    let call = |n| format!("combine(['{}'],['{}'])\n", word(2 * n), word(2 * n + 1));
    assert_our_answer_passes(&(0..INPUT_LIMIT / 27).map(call).collect::<String>());
}

#[test]
#[ignore = "slow"]
fn as_many_entries_as_fit() {
    let words = empty_words(INPUT_LIMIT / 3 - 10);
    let input = format!("c={words}\ncombine(c,c,9500000)");
    assert_our_answer_passes(&input);
    assert_exit(1, &input, &empty_words(INPUT_LIMIT / 3 - 1));
}

/// Just enough entries to double the checker's table, and statements for the rest.
#[test]
#[ignore = "slow"]
fn the_costliest_mix_of_entries_and_statements() {
    let mut input = format!("c={}\ncombine(c,c)\n", empty_words(14_700_000));
    input += &"c\n".repeat((INPUT_LIMIT - input.len()) / 2);
    assert_exit(1, &input, &empty_words(INPUT_LIMIT / 3 - 1));
}

#[test]
#[ignore = "slow"]
fn as_many_calls_as_fit() {
    let input = format!("c=['']\n{}", "combine(c,c)\n".repeat(INPUT_LIMIT / 13 - 1));
    assert_our_answer_passes(&input);
}

#[test]
#[ignore = "slow"]
fn as_many_statements_as_fit_against_the_costliest_lines() {
    let input = format!("a=[]\ncombine(a,a)\n{}", "a\n".repeat(INPUT_LIMIT / 2 - 10));
    assert_exit(1, &input, &empty_words(INPUT_LIMIT / 3 - 1));
    let escaped = format!("['{}']", "\x01".repeat(INPUT_LIMIT - 4));
    assert_exit(1, &input, &escaped);
}

#[test]
#[ignore = "slow"]
fn the_checker_splits_an_entry_with_a_million_spaces() {
    let color = "c ".repeat(500_000) + "c";
    let fruit = "f ".repeat(500_000) + "f";
    let input = format!("combine(['c', 'c c', '{color}'], ['f', '{fruit}'], 1)");
    let check = |answer| binary().check(&input, answer).code;
    assert_eq!(check(format!("['a {color} {fruit}']")), Some(0));
    assert_eq!(check(format!("['a {color} c {fruit}']")), Some(1));
}

#[test]
#[ignore = "slow"]
fn the_checker_cannot_judge_an_oversized_file() {
    let input = "combine([], [])";
    let answer = "[]";
    let pad = |text: &str| text.to_owned() + &" ".repeat(INPUT_LIMIT);
    for (input, answer, limit) in [
        (&*pad(input), answer, "at most 64 MiB of input"),
        (input, &pad(answer), "an answer of at most 64 MiB"),
    ] {
        let message = binary().check(input, answer).refusal(2).unwrap();
        let expected = format!("line 1: expected {limit}, found more");
        assert!(message.ends_with(&expected), "{message}");
    }
}
