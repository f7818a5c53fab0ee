//! Reading the driver's record.

use super::made_up::*;
use crate::judge::facts::Record;
use crate::judge::run::record;

/// Reads `facts`, which have `|` between their fields.
fn read(facts: &[&str], output: &str) -> anyhow::Result<Record> {
    let text: String = facts.iter().flat_map(|fact| [fact, "\x1e"]).collect();
    record::read(&text.replace('|', "\x1f"), output.as_bytes())
}

#[test]
fn each_call_gets_its_own_output() {
    let facts = [
        "python|3.11.7",
        "defs|combineer",
        "globals|combineer",
        "forgave|function",
        "lookup|found",
        "call|4",
        "return",
        "change|kleuren|[]",
        "call|7",
        "return",
        "call|7",
        "stop|KeyError|KeyError: 1\n",
        "place|mine.py|3|{}[1]",
    ];
    let expected = gives(&["[]\n", ""]).emptying_a_list_in(1).in_next_call();
    let expected = expected.raising_at(3, "{}[1]", "KeyError: 1");
    assert_eq!(read(&facts, "try\n[]\n").unwrap(), expected.record);
}

#[test]
fn each_other_fact_has_its_place() {
    for (fact, expected) in [
        ("namesake|random", prints("").named_after("random")),
        ("forgave|prompt|a\nb", prints("").prompting("a\nb")),
        ("forgave|import|numpy", prints("").importing("numpy")),
        (
            "lookup|missing\x1eforgave|trial import",
            prints("").lacking_the_function(&[]),
        ),
        ("defs|f", prints("").defining("f")),
    ] {
        assert_eq!(read(&["python|3.11.7", fact], "").unwrap(), expected.record);
    }
}

#[test]
fn a_call_may_start_after_the_output_that_was_kept() {
    let record = read(&["call|1", "return", "call|900"], "abc").unwrap();
    let outputs: Vec<_> = record.calls.iter().map(|call| &call.output).collect();
    assert_eq!(outputs, ["bc", ""]);
}

#[test]
fn a_last_fact_that_a_full_disk_has_cut_short_is_left_out() {
    let record = record::read("python\x1f3.11.7\x1eforgave\x1fpro", b"").unwrap();
    assert_eq!(record, prints("").record);
}

#[test]
fn a_damaged_record_is_an_error() {
    for fact in ["nonsense", "return", "call|x", "place|mine.py|1|pass"] {
        assert!(read(&[fact], "").is_err(), "{fact}");
    }
}
