//! What lies behind the checker's objection to a list of pairs.

use common::wording::prog0180::Wording;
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
    } else if let Some(cause) = pairs.iter().find_map(|pair| missing_spaces(case, pair)) {
        cause
    } else {
        Cause::WrongList(fault.reason.clone())
    }
}

/// Whether `pair` is the article, a colour and a fruit, with fewer than two spaces.
fn missing_spaces(case: &Case, pair: &str) -> Option<Cause> {
    if pair.matches(' ').count() >= 2 {
        return None;
    }
    let transcript = case.transcript.as_ref()?;
    let article = Wording::of(case.language).article;
    let words = pair.strip_prefix(article)?.trim_start();
    let fruits = transcript.fruits();
    transcript.colors().into_iter().find_map(|color| {
        let fruit = words.strip_prefix(color)?.trim_start();
        fruits.contains(&fruit).then(|| Cause::MissingSpaces {
            expected: format!("{article} {color} {fruit}"),
            found: pair.to_owned(),
        })
    })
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
