//! What lies behind the checker's objection to a list of pairs.

use testkit::Fault;

use super::failure::Cause;
use crate::judge::case::{Case, Transcript, quoted_words};
use crate::judge::facts::Facts;

/// The checker's `fault`, or what lies behind it if we can tell.
pub(super) fn wrong_list(case: &Case, facts: &Facts, fault: &Fault) -> Cause {
    let answer = facts.answer();
    let expected = pairs_on_line(&case.answer, fault.line).len();
    let pairs = pairs_on_line(&answer, fault.line);
    let old_pairs = pairs_on_line(&answer, fault.line.saturating_sub(1));
    let found = pairs.len();
    if found > expected && pairs[..found - expected] == old_pairs {
        Cause::KeepsOldPairs {
            call: fault.line,
            expected,
            found,
        }
    } else {
        Cause::WrongList(fault.reason.clone())
    }
}

fn pairs_on_line(answer: &str, number: usize) -> Vec<&str> {
    let mut lines = (1..).zip(answer.lines());
    match lines.find(|&(at, _)| at == number) {
        Some((_, line)) => quoted_words(line),
        None => Vec::new(),
    }
}

/// A colour and a fruit that never meet, in all the repeats of a call.
pub(super) fn missing_pair(transcript: &Transcript, facts: &Facts, number: usize) -> Option<Cause> {
    let calls = transcript.calls();
    let repeated_call = calls.get(number.checked_sub(1)?)?;
    let answer = facts.answer();
    let results: Vec<_> = calls
        .iter()
        .zip(answer.lines())
        .filter(|(call, _)| *call == repeated_call)
        .map(|(_, result)| result)
        .collect();
    for color in transcript.colors() {
        for fruit in transcript.fruits() {
            let end_of_pair = format!(" {color} {fruit}'");
            if !results.iter().any(|result| result.contains(&end_of_pair)) {
                return Some(Cause::NotRandom {
                    repeats: results.len(),
                    color: color.to_owned(),
                    fruit: fruit.to_owned(),
                });
            }
        }
    }
    None
}
