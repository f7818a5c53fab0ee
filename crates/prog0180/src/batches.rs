//! Speed on long lists. Each random look-up waits for memory, and look-ups
//! that are made back to back wait together.

use std::iter::from_fn;

/// The same items in the same order, but computed a batch at a time.
pub(crate) fn in_batches<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    from_fn(move || {
        let batch: Vec<T> = items.by_ref().take(256).collect();
        (!batch.is_empty()).then_some(batch)
    })
    .flatten()
}
