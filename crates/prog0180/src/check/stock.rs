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
    /// How many are left to use as a colour, and as a fruit.
    pub(super) left: [Cell<u32>; 2],
}

impl Item {
    fn word<'a>(&self, strings: &'a Strings) -> &'a str {
        strings.get(self.word as usize)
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
            list.clone()
                .for_each(|word| stock.add(list.start as u32, word as u32));
        }
        stock
    }

    fn add(&mut self, list: u32, word: u32) {
        let key = |item: &Item| (item.list, item.word(self.strings));
        let hash = |item: &Item| self.hasher.hash_one(key(item));
        let new = Item {
            list,
            word,
            left: Default::default(),
        };
        self.lengths.insert(key(&new).1.len());
        let entry = self
            .items
            .entry(hash(&new), |item| key(item) == key(&new), hash);
        for left in &entry.or_insert(new).get().left {
            left.set(left.get() + 1);
        }
    }

    pub(super) fn word(&self, item: &Item) -> &'a str {
        item.word(self.strings)
    }

    /// `list` must not be empty, or it may share its position with the next.
    fn find(&self, list: &List, word: &str) -> Option<&Item> {
        let key = (list.range.start as u32, word);
        self.items.find(self.hasher.hash_one(key), |item| {
            (item.list, self.word(item)) == key
        })
    }

    /// Every way to cut `pair`, such as `dark red passion fruit`, into a colour
    /// and a fruit of `call`. Looking up both halves at every space would take
    /// quadratic time, so their lengths must fit first.
    pub(super) fn splits(&self, call: &Call, pair: &str) -> impl Iterator<Item = [&Item; 2]> {
        pair.match_indices(' ')
            .map(|(at, _)| [&pair[..at], &pair[at + 1..]])
            .filter(|halves| halves.iter().all(|half| self.lengths.contains(&half.len())))
            .filter_map(|[color, fruit]| {
                Some([
                    self.find(&call.colors, color)?,
                    self.find(&call.fruits, fruit)?,
                ])
            })
    }
}
