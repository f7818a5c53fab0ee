//! One failed case: what was asked, what was expected, what came, and why.

use super::cause::Words;
use super::layout::{HEAD, labelled, labelled_with_head, printable, without_tabs};
use crate::judge::case::Transcript;
use crate::judge::decide::{Cause, Failure};
use crate::judge::facts::Stop;

pub(super) fn in_full(failure: &Failure) -> String {
    let mut rows = vec![without_help(failure)];
    rows.extend(Words::of(failure).help.map(|help| labelled("help", &help)));
    rows.join("\n")
}

/// Only what we saw.
pub(super) fn without_help(failure: &Failure) -> String {
    let path = printable(&failure.case.path);
    let words = Words::of(failure);
    let mut rows = vec![format!("{path}: {}", words.headline())];
    rows.extend(match (&failure.case.transcript, failure.call) {
        // What it would have answered is beside the point.
        _ if failure.cause == Cause::StopsBeforeCalls => Vec::new(),
        (Some(transcript), Some(call)) => one_call(failure, transcript, call),
        _ => whole_case(failure),
    });
    rows.extend(words.mistake.map(|mistake| labelled("mistake", &mistake)));
    rows.extend(last_words(failure));
    rows.join("\n")
}

fn whole_case(failure: &Failure) -> Vec<String> {
    let label = match failure.case.transcript {
        Some(_) => "could be",
        None => "expected",
    };
    vec![
        labelled("input", &failure.case.input),
        labelled(label, &failure.case.answer),
        labelled("you gave", &failure.gave),
    ]
}

fn one_call(failure: &Failure, transcript: &Transcript, number: usize) -> Vec<String> {
    let index = number - 1;
    let call = transcript.calls().get(index).copied().unwrap_or_default();
    let lists = labelled("lists", &transcript.lists().join("\n"));
    if let Cause::NotRandom { .. } = failure.cause {
        // Each result by itself is right, so none is worth showing.
        return vec![lists, labelled("call", call)];
    }
    let answer = failure.case.answer.lines().nth(index).unwrap_or_default();
    vec![
        lists,
        labelled(&format!("call {number}"), call),
        labelled("could be", answer),
        labelled("you gave", &failure.gave),
    ]
}

/// Where it stopped, with which error, and what it wrote on standard error.
pub(super) fn last_words(failure: &Failure) -> Vec<String> {
    let mut rows = Vec::new();
    if let Some(stop) = &failure.stop {
        if !stop.places.is_empty() {
            rows.push(labelled("stops at", &without_tabs(&places(stop))));
        }
        if !stop.is_exit() {
            rows.push(labelled("error", &without_tabs(&stop.message)));
        }
    }
    let messages = without_tabs(failure.messages.trim());
    // Node puts its error on line 5. A stop has shown the error, in rows that need the room.
    let head = if failure.stop.is_none() { 5 } else { HEAD };
    if !messages.is_empty() {
        rows.push(labelled_with_head("messages", &messages, head));
    }
    rows
}

/// A line for each place, but only one for a function that calls itself.
fn places(stop: &Stop) -> String {
    let mut places = stop.places.clone();
    places.dedup();
    let lines = places
        .iter()
        .map(|place| format!("{}, line {}: {}\n", place.file, place.line, place.code));
    lines.collect()
}
