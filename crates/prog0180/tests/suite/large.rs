//! Inputs near the size limit, within the statement's memory.

use std::io::{self, Write};

use testkit::{INPUT_LIMIT, assert_both_forms_answer, binary, both_forms};

fn list(stem: &str, length: usize) -> String {
    let words: Vec<_> = (0..length).map(|n| format!("'{stem}{n}'")).collect();
    format!("[{}]", words.join(", "))
}

#[test]
#[ignore = "slow"]
fn a_million_names() {
    let names: String = (0..1_000_000)
        .map(|n| format!("n{n} = ['{n}']\n"))
        .collect();
    assert_both_forms_answer(&(names + "combine(n0, n999999)"), "['a 0 999999']\n");
}

#[test]
#[ignore = "slow"]
fn as_many_statements_as_fit() {
    let count = INPUT_LIMIT / 2 - 3;
    let input = format!("a=[]\n{}", "a\n".repeat(count));
    assert_both_forms_answer(&input, &"[]\n".repeat(count));
}

#[test]
#[ignore = "slow"]
fn a_line_of_60_mb() {
    let input = format!("a = [{}] >>> combine(a, a, 2)", "'',".repeat(20_000_000));
    assert_both_forms_answer(&input, "['a  ', 'a  ']\n");
}

#[test]
#[ignore = "slow"]
fn a_million_opening_brackets() {
    for program in both_forms() {
        for (start, bracket) in [("", "["), ("a = ", "["), ("combine", "(")] {
            let outcome = program.run(start.to_owned() + &bracket.repeat(1_000_000));
            assert!(outcome.refusal(1).unwrap().contains("line 1: expected"));
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_huge_output_takes_little_memory() {
    let line = format!("['{}']\n", "x".repeat(10_000));
    let input = format!("a = {line}{}", "a\n".repeat(10_000));
    for program in both_forms() {
        let mut child = program.within_mib(28).command().spawn().unwrap();
        write!(child.stdin.take().unwrap(), "{input}").unwrap();
        let bytes = io::copy(&mut child.stdout.take().unwrap(), &mut io::sink()).unwrap();
        assert!(child.wait().unwrap().success());
        assert_eq!(bytes, 10_000 * line.len() as u64);
    }
}

/// If a call cost its lists' length, this would take 10^10 steps, twice.
#[test]
#[ignore = "slow"]
fn many_short_calls_on_long_lists_are_answered_and_checked() {
    let colors = list("c", 100_000);
    let fruits = list("f", 100_000);
    let calls = "combine(c, f, 1)\n".repeat(100_000);
    let input = format!("c = {colors}\nf = {fruits}\n{calls}combine(c, f)");
    for program in both_forms() {
        let answer = program.run(&input).answer().unwrap();
        assert_eq!(binary().check(&input, answer).code, Some(0));
    }
}
