//! Which words the lists hold, and how many of each a call may still use.

use std::cell::Cell;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet, HashTable};

use crate::python::List;
use crate::strings::Strings;
use crate::transcript::{Call, Transcript};

/// A map from a list and a word to a count. One table of small items serves all
/// lists: a `HashMap` for each would take gigabytes on millions of short ones.
pub(super) struct Stock<'a> {
    strings: &'a Strings,
    hasher: DefaultHashBuilder,
    items: HashTable<Item>,
    lengths: HashSet<usize>,
}

/// A word of a list. Both go by their position in the transcript's strings.
pub(super) struct Item {
    list: u32,
    word: u32,
    /// How many are left for each [`Side`].
    left: [Cell<u32>; 2],
}

/// A call may use one list on both sides, so each side has its own count.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Color,
    Fruit,
}

impl Item {
    fn key<'a>(&self, strings: &'a Strings) -> (u32, &'a str) {
        (self.list, strings.get(self.word as usize))
    }

    /// Uses one for `side`, and tells whether there was one left.
    pub(super) fn take(&self, side: Side) -> bool {
        let left = &self.left[side as usize];
        left.replace(left.get().saturating_sub(1)) > 0
    }

    pub(super) fn put(&self, side: Side) {
        let left = &self.left[side as usize];
        left.set(left.get() + 1);
    }
}

impl<'a> Stock<'a> {
    /// Counts the words of each list that a call uses.
    pub(super) fn new(transcript: &'a Transcript) -> Self {
        let calls = transcript.statements.iter().filter_map(|s| s.as_call());
        let lists: HashSet<_> = calls
            .flat_map(|call| [&call.colors.range, &call.fruits.range])
            .collect();
        let mut stock = Stock {
            strings: &transcript.strings,
            hasher: DefaultHashBuilder::default(),
            items: HashTable::with_capacity(lists.iter().map(|list| list.len()).sum()),
            lengths: HashSet::new(),
        };
        for list in lists {
            for word in list.clone() {
                stock.add(list.start as u32, word as u32);
            }
        }
        stock
    }

    fn add(&mut self, list: u32, word: u32) {
        let left = Default::default();
        let new = Item { list, word, left };
        let key = new.key(self.strings);
        let is_same = |item: &Item| item.key(self.strings) == key;
        let hash = |item: &Item| self.hasher.hash_one(item.key(self.strings));
        let item = self.items.entry(hash(&new), is_same, hash).or_insert(new);
        item.get().put(Side::Color);
        item.get().put(Side::Fruit);
        self.lengths.insert(key.1.len());
    }

    pub(super) fn word(&self, item: &Item) -> &'a str {
        item.key(self.strings).1
    }

    /// `list` must not be empty, or it may share its position with the next.
    fn find(&self, list: &List, word: &str) -> Option<&Item> {
        let key = (list.range.start as u32, word);
        let is_same = |item: &Item| item.key(self.strings) == key;
        self.items.find(self.hasher.hash_one(key), is_same)
    }

    /// Every way to cut `pair`, such as `dark red passion fruit`, into a colour
    /// and a fruit of `call`. Looking up both halves at every space would take
    /// quadratic time, so their lengths must fit first.
    pub(super) fn splits(&self, call: &Call, pair: &str) -> impl Iterator<Item = [&Item; 2]> {
        pair.match_indices(' ')
            .map(|(at, _)| [&pair[..at], &pair[at + 1..]])
            .filter(|halves| halves.iter().all(|half| self.lengths.contains(&half.len())))
            .filter_map(|[color, fruit]| {
                let color = self.find(&call.colors, color)?;
                Some([color, self.find(&call.fruits, fruit)?])
            })
    }
}
