//! Many strings in one buffer. A transcript may hold twenty million, too many
//! to allocate one by one.

use std::ops::Range;

use crate::words::Words;

pub(crate) struct Strings {
    text: String,
    /// String `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl Strings {
    pub(crate) fn new() -> Self {
        Strings {
            text: String::new(),
            bounds: vec![0],
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Adds the string that `write` appends to the buffer.
    pub(crate) fn push_with<E>(
        &mut self,
        write: impl FnOnce(&mut String) -> Result<(), E>,
    ) -> Result<(), E> {
        write(&mut self.text)?;
        self.bounds.push(self.text.len());
        Ok(())
    }

    pub(crate) fn slice(&self, range: &Range<usize>) -> Slice<'_> {
        Slice {
            text: &self.text,
            bounds: &self.bounds[range.start..=range.end],
        }
    }
}

/// Consecutive strings, much like a `&[&str]`.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    text: &'a str,
    bounds: &'a [usize],
}

impl<'a> Slice<'a> {
    pub(crate) fn iter(self) -> impl Iterator<Item = &'a str> {
        self.bounds
            .windows(2)
            .map(move |ends| &self.text[ends[0]..ends[1]])
    }
}

impl<'a> Words<'a> for Slice<'a> {
    fn len(self) -> usize {
        self.bounds.len() - 1
    }

    /// A look-up waits for memory twice, so each half is a batch of its own.
    fn at(self, positions: &[usize]) -> Vec<&'a str> {
        let range = |&i: &usize| self.bounds[i]..self.bounds[i + 1];
        let ranges: Vec<_> = positions.iter().map(range).collect();
        ranges.into_iter().map(|range| &self.text[range]).collect()
    }
}
