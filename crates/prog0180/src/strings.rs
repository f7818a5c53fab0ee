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

    pub(crate) fn get(&self, position: usize) -> &str {
        &self.text[self.bounds[position]..self.bounds[position + 1]]
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.bounds.shrink_to_fit();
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
            strings: self,
            start: range.start,
            end: range.end,
        }
    }
}

/// Consecutive strings, much like a `&[&str]`.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    strings: &'a Strings,
    start: usize,
    end: usize,
}

impl<'a> Slice<'a> {
    pub(crate) fn iter(self) -> impl Iterator<Item = &'a str> {
        (self.start..self.end).map(move |position| self.strings.get(position))
    }
}

impl<'a> Words<'a> for Slice<'a> {
    fn len(self) -> usize {
        self.end - self.start
    }

    /// A look-up waits for memory twice, so each half is a batch of its own.
    fn at(self, positions: &[usize]) -> Vec<&'a str> {
        let text = &self.strings.text;
        let bounds = &self.strings.bounds[self.start..];
        let range = |&i: &usize| bounds[i]..bounds[i + 1];
        let ranges: Vec<_> = positions.iter().map(range).collect();
        ranges.into_iter().map(|range| &text[range]).collect()
    }
}
