//! Seeing that an answer is not random: a call is repeated very often, and yet
//! some colour never meets some fruit.

use common::{InputError, Language, quote};
use hashbrown::{HashMap, HashSet};

use super::line::Line;
use crate::combine::phrase;
use crate::python::List;
use crate::strings::Strings;
use crate::transcript::{Call, Transcript};

/// A fair program fails on a repeated call with a chance below this.
const RISK: f64 = 1e-9;

/// Requires every pair to show, for each call that is repeated often enough.
/// `answer` must have no other fault.
pub(super) fn check(
    transcript: &Transcript,
    language: Option<Language>,
    answer: &str,
) -> Result<(), InputError> {
    for repeats in results(transcript, answer).chunk_by(|a, b| a.0 == b.0) {
        let (_, call, first_line) = repeats[0];
        if chance_of_a_missing_pair(call, repeats.len()) >= RISK {
            continue;
        }
        let mut shown = HashSet::new();
        for (_, _, line) in repeats {
            shown.extend(line.entries(&mut Strings::new())?.iter().map(str::to_owned));
        }
        for color in transcript.entries(&call.colors).iter() {
            for fruit in transcript.entries(&call.fruits).iter() {
                let pair = phrase(language.unwrap_or(call.language), color, fruit);
                if !shown.contains(&pair) {
                    let expected =
                        format!("every pair in the {} results of this call", repeats.len());
                    let error = first_line.error(expected, format!("no {}", quote(&pair)));
                    return Err(error.with_hint("the choice must be random"));
                }
            }
        }
    }
    Ok(())
}

/// An upper bound. Each of the n·m pairs is among the k of a fair call with a
/// chance of at least k/(n·m).
fn chance_of_a_missing_pair(call: &Call, repeats: usize) -> f64 {
    let pairs = call.colors.range.len() as f64 * call.fruits.range.len() as f64;
    pairs * (1.0 - call.pair_count() as f64 / pairs).powf(repeats as f64)
}

/// Equal for calls of the same function with the same words and `number`.
type Key = (u8, [u32; 2], Option<usize>);

/// Each call that makes pairs, and its line; repeats of a call stand together.
fn results<'a>(transcript: &'a Transcript, answer: &'a str) -> Vec<(Key, &'a Call, Line<'a>)> {
    let mut by_start = HashMap::new();
    let mut by_words = HashMap::new();
    // The start of the first list with the same words; each list is read once.
    let mut first_alike = |list: &List| {
        let start = list.range.start as u32;
        *by_start.entry(start).or_insert_with(|| {
            let words: Box<[&str]> = transcript.entries(list).iter().collect();
            *by_words.entry(words).or_insert(start)
        })
    };
    let mut results = Vec::new();
    for (statement, line) in transcript.statements.iter().zip(Line::all(answer)) {
        if let Some(call) = statement.as_call().filter(|call| call.pair_count() > 0) {
            let lists = [&call.colors, &call.fruits].map(&mut first_alike);
            results.push(((call.language as u8, lists, call.number), call, line));
        }
    }
    results.sort_by_key(|&(key, ..)| key);
    results
}
