//! Comparing an output with the one right answer, word by word as a judge does.

use super::failure::{Cause, Silence};

/// Judges know only C's white space.
const WHITE_SPACE: [char; 6] = [' ', '\t', '\n', '\r', '\x0b', '\x0c'];

pub(super) fn difference(answer: &str, output: &str) -> Option<Cause> {
    let expected = words(answer);
    let found = words(output);
    if found == expected {
        return None;
    }
    if found.is_empty() {
        return Some(Cause::NoOutput(Silence::Unexplained));
    }
    if (0..=found.len()).any(|start| found[start..].starts_with(&expected)) {
        return Some(Cause::ExtraOutput);
    }

    let alike = expected
        .iter()
        .zip(&found)
        .take_while(|(a, b)| a == b)
        .count();
    let expected = expected[alike].to_owned();
    let Some(found) = found.get(alike).map(|&word| word.to_owned()) else {
        return Some(Cause::MissingWord { expected });
    };
    if found.to_lowercase() == expected.to_lowercase() {
        Some(Cause::LetterCase { expected, found })
    } else {
        Some(Cause::OtherWord { expected, found })
    }
}

fn words(text: &str) -> Vec<&str> {
    let parts = text.split(WHITE_SPACE);
    parts.filter(|part| !part.is_empty()).collect()
}
