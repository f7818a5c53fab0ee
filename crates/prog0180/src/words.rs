//! What [`combine()`](crate::combine()) needs of a list, whether it is a caller's
//! slice or part of a transcript.

pub(crate) trait Words<'a>: Copy + 'a {
    fn len(self) -> usize;
    fn at(self, positions: &[usize]) -> Vec<&'a str>;
}

impl<'a, T: AsRef<str>> Words<'a> for &'a [T] {
    fn len(self) -> usize {
        <[T]>::len(self)
    }

    fn at(self, positions: &[usize]) -> Vec<&'a str> {
        positions.iter().map(|&at| self[at].as_ref()).collect()
    }
}

/// The `words` at `positions`. In a long list each look-up waits for memory;
/// made in tight batches, look-ups wait together.
pub(crate) fn pick<'a>(
    words: impl Words<'a>,
    positions: Vec<usize>,
) -> impl Iterator<Item = &'a str> {
    const BATCH: usize = 256;
    (0..positions.len())
        .step_by(BATCH)
        .flat_map(move |start| words.at(&positions[start..positions.len().min(start + BATCH)]))
}
