//! Finding the colour and the fruit in `dark red passion fruit`.
//!
//! Any space may be the one between them. Looking up both halves for every
//! space would take quadratic time, so words are indexed by a hash that grows
//! piece by piece: from the left for colours, from the right for fruits. One
//! pass from each end then leaves only the spaces worth a real look-up.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::from_fn;
use std::ops::Range;

use crate::strings::Slice;
use crate::transcript::{Call, Transcript};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Color,
    Fruit,
}

impl Side {
    /// The hash of each ever longer run of `text`'s pieces, from this side.
    fn hashes(self, text: &str) -> impl Iterator<Item = u64> {
        let mut pieces = text.split(' ');
        let mut hasher = DefaultHasher::new();
        from_fn(move || {
            let piece = match self {
                Side::Color => pieces.next()?,
                Side::Fruit => pieces.next_back()?,
            };
            piece.hash(&mut hasher);
            Some(hasher.finish())
        })
    }

    fn key(self, word: &str) -> (u64, &str) {
        (self.hashes(word).last().unwrap_or_default(), word)
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::Color => "colour",
            Side::Fruit => "fruit",
        })
    }
}

/// The words of one list, for use on one side.
pub(super) struct Stock<'a> {
    side: Side,
    sorted_keys: Box<[(u64, &'a str)]>,
}

impl<'a> Stock<'a> {
    fn new(side: Side, words: Slice<'a>) -> Self {
        let mut sorted_keys: Box<[_]> = words.iter().map(|word| side.key(word)).collect();
        sorted_keys.sort_unstable();
        Stock { side, sorted_keys }
    }

    /// How often `word` is listed.
    pub(super) fn count(&self, word: &str) -> usize {
        let key = self.side.key(word);
        let before = self.sorted_keys.partition_point(|&other| other < key);
        self.sorted_keys.partition_point(|&other| other <= key) - before
    }

    /// For each ever longer run of `text`'s pieces, whether it may be listed.
    fn candidates(&self, text: &str) -> impl Iterator<Item = bool> {
        let is_known = |hash| {
            self.sorted_keys
                .binary_search_by_key(&hash, |key| key.0)
                .is_ok()
        };
        self.side.hashes(text).map(is_known)
    }
}

/// Every way to cut `pair` at a space into a listed colour and a listed fruit.
pub(super) fn splits<'a>(
    pair: &'a str,
    colors: &Stock,
    fruits: &Stock,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let fruit_candidates: Vec<bool> = fruits.candidates(pair).collect();
    // The longest run is all of `pair`, and follows no space.
    let after_each_space = fruit_candidates.into_iter().rev().skip(1);
    pair.match_indices(' ')
        .zip(colors.candidates(pair).zip(after_each_space))
        .filter(|&(_, (before, after))| before && after)
        .map(|((at, _), _)| (&pair[..at], &pair[at + 1..]))
        .filter(|&(color, fruit)| colors.count(color) > 0 && fruits.count(fruit) > 0)
}

/// The stocks of a transcript, each built once however many calls use it.
pub(super) struct Stocks<'a> {
    transcript: &'a Transcript,
    built: HashMap<(Side, Range<usize>), Stock<'a>>,
}

impl<'a> Stocks<'a> {
    pub(super) fn new(transcript: &'a Transcript) -> Self {
        let built = HashMap::new();
        Stocks { transcript, built }
    }

    /// The colours and the fruits of `call`.
    pub(super) fn of(&mut self, call: &Call) -> (&Stock<'a>, &Stock<'a>) {
        let lists = [(Side::Color, &call.colors), (Side::Fruit, &call.fruits)];
        let [colors, fruits] = lists.map(|(side, list)| {
            let key = (side, list.range.clone());
            let build = || Stock::new(side, self.transcript.entries(list));
            self.built.entry(key.clone()).or_insert_with(build);
            key
        });
        (&self.built[&colors], &self.built[&fruits])
    }
}
