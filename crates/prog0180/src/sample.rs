//! Unbiased draws from a stream of random `u64`s.
//!
//! The output for a given seed must never change, so neither may the way in
//! which these functions use the stream.

use std::collections::HashSet;
use std::iter::repeat_with;

/// Draws `count` different positions below `length`, every choice and order
/// being as likely as any other. Time and memory are proportional to `count`.
pub(crate) fn sample(length: usize, count: usize, random: &mut impl FnMut() -> u64) -> Vec<usize> {
    if count <= length / 4 {
        // Few out of many: a repeat is rare enough to just draw again.
        let mut seen = HashSet::with_capacity(count);
        repeat_with(|| below(length, random))
            .filter(|&position| seen.insert(position))
            .take(count)
            .collect()
    } else {
        // The first `count` steps of a Fisher-Yates shuffle.
        let mut positions: Vec<usize> = (0..length).collect();
        for step in 0..count {
            positions.swap(step, step + below(length - step, random));
        }
        positions.truncate(count);
        positions
    }
}

fn below(bound: usize, random: &mut impl FnMut() -> u64) -> usize {
    let bound = bound as u64;
    // Values from this multiple of `bound` up would favour the low remainders.
    let fair_limit = u64::MAX - u64::MAX % bound;
    loop {
        let value = random();
        if value < fair_limit {
            return (value % bound) as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(values: &[u64]) -> impl FnMut() -> u64 {
        let mut values = values.iter();
        move || *values.next().expect("no more draws than scripted")
    }

    #[test]
    fn a_value_that_would_bias_the_result_is_drawn_again() {
        // u64::MAX ends in 5, so the last six values make an incomplete ten.
        let mut random = script(&[u64::MAX, u64::MAX - 5, u64::MAX - 6]);
        assert_eq!(below(10, &mut random), 9);
    }

    #[test]
    fn a_repeated_position_is_drawn_again() {
        assert_eq!(sample(8, 2, &mut script(&[3, 11, 5])), [3, 5]);
    }

    #[test]
    fn a_few_draws_never_touch_the_whole_length() {
        assert_eq!(sample(usize::MAX, 2, &mut script(&[7, 1])), [7, 1]);
    }
}
