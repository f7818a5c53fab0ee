//! Which words the lists hold, and how often.

use foldhash::{HashMap, HashSet};

use crate::python::List;
use crate::transcript::{Call, Transcript};

/// One stock serves all lists: a map for each would take gigabytes on millions
/// of short ones. For the same reason words and lists go by `u32` numbers.
#[derive(Default)]
pub(super) struct Stock<'a> {
    ids: HashMap<&'a str, u32>,
    /// By the start of a list, and the id of a word.
    counts: HashMap<(u32, u32), u32>,
    lengths: HashSet<usize>,
}

/// A word that is in a list.
pub(super) struct Listed<'a> {
    pub(super) text: &'a str,
    pub(super) id: u32,
    pub(super) count: u32,
}

impl<'a> Stock<'a> {
    /// Counts the words of each list that a call uses.
    pub(super) fn new(transcript: &'a Transcript) -> Self {
        let mut stock = Stock::default();
        let mut counted = HashSet::default();
        let calls = transcript.statements.iter().filter_map(|s| s.as_call());
        for list in calls.flat_map(|call| [&call.colors, &call.fruits]) {
            if counted.insert(&list.range) {
                transcript
                    .entries(list)
                    .iter()
                    .for_each(|word| stock.add(list, word));
            }
        }
        stock
    }

    fn add(&mut self, list: &List, word: &'a str) {
        let unused = self.ids.len() as u32;
        let id = *self.ids.entry(word).or_insert(unused);
        *self.counts.entry(key(list, id)).or_default() += 1;
        self.lengths.insert(word.len());
    }

    fn find<'w>(&self, list: &List, text: &'w str) -> Option<Listed<'w>> {
        let id = *self.ids.get(text)?;
        let count = *self.counts.get(&key(list, id))?;
        Some(Listed { text, id, count })
    }

    /// Every way to cut `pair`, such as `dark red passion fruit`, into a colour
    /// and a fruit of `call`. Looking up both halves at every space would take
    /// quadratic time, so their lengths must fit first.
    pub(super) fn splits<'w>(
        &self,
        call: &Call,
        pair: &'w str,
    ) -> impl Iterator<Item = [Listed<'w>; 2]> {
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

/// An empty list may share its start with the next, but is never searched: a
/// call on it has no pairs.
fn key(list: &List, id: u32) -> (u32, u32) {
    (list.range.start as u32, id)
}
