//! The function that the exercise asks for.

use std::iter::zip;

use common::Language;
use common::wording::prog0180::Wording;

use crate::sample::sample;
use crate::words::{Words, pick};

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
/// use prog0180::Language::English;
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
    random: impl FnMut() -> u64,
) -> Vec<String> {
    pairs(colors, fruits, number, language, random).collect()
}

/// The rule itself. It gives one pair at a time, so that millions of them can
/// be printed in little memory.
pub(crate) fn pairs<'a>(
    colors: impl Words<'a>,
    fruits: impl Words<'a>,
    number: Option<usize>,
    language: Language,
    mut random: impl FnMut() -> u64,
) -> impl Iterator<Item = String> + 'a {
    let count = pair_count(colors.len(), fruits.len(), number);
    let colors = pick(colors, sample(colors.len(), count, &mut random));
    let fruits = pick(fruits, sample(fruits.len(), count, &mut random));
    zip(colors, fruits).map(move |(color, fruit)| phrase(language, color, fruit))
}

pub(crate) fn pair_count(colors: usize, fruits: usize, number: Option<usize>) -> usize {
    colors.min(fruits).min(number.unwrap_or(usize::MAX))
}

pub(crate) fn phrase(language: Language, color: &str, fruit: &str) -> String {
    [Wording::of(language).article, color, fruit].join(" ")
}
