//! PROG0180, "Colorful fruits", an exercise by Peter Dawyndt.
//!
//! Colours and fruits are paired at random, each at most once. The exercise
//! asks for a Python function, so the input is a Python transcript that calls
//! it, and the output is what Python would print.

#[cfg(not(submission))]
mod check;
mod entropy;
mod python;
mod sample;
mod strings;
mod transcript;

use std::io::Write;
use std::iter::zip;

use common::wording::prog0180::Wording;
use common::{Error, Language};

#[cfg(not(submission))]
pub use crate::check::{Checker, Verdict};
use crate::python::{Brackets, print};
use crate::sample::sample;
use crate::transcript::{Statement, Transcript};

/// Pairs `colors` with `fruits`, as `a COLOUR FRUIT` or its Dutch form, until
/// either list is used up or there are `number` pairs.
///
/// Each entry of a list is used at most once. Which entries, their pairing and
/// their order are uniformly random, given that `random` returns uniformly
/// random bits. The cost follows the number of pairs, not the lists' lengths.
///
/// # Examples
///
/// ```
/// use common::Language::English;
/// use rand::{Rng, SeedableRng};
///
/// let mut chacha = rand_chacha::ChaCha20Rng::seed_from_u64(7);
/// let random = || chacha.next_u64();
/// let pairs = prog0180::combine(&["red", "orange"], &["fig"], None, English, random);
/// assert!(pairs == ["a red fig"] || pairs == ["a orange fig"]);
/// ```
pub fn combine(
    colors: &[impl AsRef<str>],
    fruits: &[impl AsRef<str>],
    number: Option<usize>,
    language: Language,
    mut random: impl FnMut() -> u64,
) -> Vec<String> {
    let (left, right) = draw(colors.len(), fruits.len(), number, &mut random);
    zip(left, right)
        .map(|(color, fruit)| phrase(language, colors[color].as_ref(), fruits[fruit].as_ref()))
        .collect()
}

/// The rule itself: for lists of these lengths, the positions of the colours
/// and those of the fruits that go with them.
fn draw(
    colors: usize,
    fruits: usize,
    number: Option<usize>,
    random: &mut impl FnMut() -> u64,
) -> (Vec<usize>, Vec<usize>) {
    let count = pair_count(colors, fruits, number);
    (sample(colors, count, random), sample(fruits, count, random))
}

fn pair_count(colors: usize, fruits: usize, number: Option<usize>) -> usize {
    colors.min(fruits).min(number.unwrap_or(usize::MAX))
}

fn phrase(language: Language, color: &str, fruit: &str) -> String {
    [Wording::of(language).article, color, fruit].join(" ")
}

/// Like [`answer_with`], on random bits from the standard library.
pub fn answer(input: &str, language: Option<Language>, out: &mut impl Write) -> Result<(), Error> {
    answer_with(input, language, entropy::stream(), out)
}

/// Writes what the transcript `input` prints, each call in `language` or else
/// in that of its function's name. Bad input writes nothing.
pub fn answer_with(
    input: &str,
    language: Option<Language>,
    mut random: impl FnMut() -> u64,
    out: &mut impl Write,
) -> Result<(), Error> {
    let transcript = Transcript::parse(input)?;
    for statement in &transcript.statements {
        match statement {
            Statement::Show(list) => print(out, list.brackets, transcript.entries(list).iter()),
            Statement::Call(call) => {
                let language = language.unwrap_or(call.language);
                let colors = transcript.entries(&call.colors);
                let fruits = transcript.entries(&call.fruits);
                let (left, right) = draw(colors.len(), fruits.len(), call.number, &mut random);
                let phrases = zip(colors.pick(&left), fruits.pick(&right))
                    .map(|(color, fruit)| phrase(language, color, fruit));
                print(out, Brackets::Square, phrases)
            }
        }
        .map_err(Error::Write)?;
    }
    Ok(())
}
