//! Random bits with nothing but the standard library.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// The hashes of 1, 2, 3 and so on, under a key from the operating system.
/// `HashMap` relies on such hashes being unpredictable, and so can we.
pub(crate) fn stream() -> impl FnMut() -> u64 {
    let keyed = RandomState::new().build_hasher();
    let mut counter = 0;
    move || {
        counter += 1;
        let mut hasher = keyed.clone();
        hasher.write_u64(counter);
        hasher.finish()
    }
}
