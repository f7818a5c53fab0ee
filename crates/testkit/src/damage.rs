//! Spoiling a valid file, for tests of robustness.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// Bytes that mean something to a parser get further than random ones.
const TELLING: &[u8] = b"\n\r\t '\"\\()[],=#.>-+0_xu\0\xc3\xa9";

/// A copy of `original` with a few bytes changed, added or removed.
pub fn damage(original: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..=2));
        let replacement = match rng.random_range(0..4) {
            0 => None,
            1 => Some(rng.random()),
            _ => TELLING.choose(rng).copied(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}
