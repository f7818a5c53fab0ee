//! Every outcome of a call is as likely as any other: a chi-square test.

use std::collections::HashMap;
use std::hash::Hash;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use testkit::both_forms;

/// How often each outcome is expected to occur.
const EXPECTED: usize = 300;

/// Whether `observed` fits a uniform choice among `outcomes` possibilities.
///
/// The single file cannot be seeded, so the threshold is one that chance does
/// not reach: with k degrees of freedom, chi-square exceeds k + 2 sqrt(kx) + 2x
/// with a probability below e^-x, here about one in 10^11.
fn is_uniform<T: Eq + Hash>(observed: impl Iterator<Item = T>, outcomes: usize) -> bool {
    let mut counts = HashMap::new();
    for outcome in observed {
        *counts.entry(outcome).or_insert(0.0) += 1.0;
    }
    let expected = counts.values().sum::<f64>() / outcomes as f64;
    let squares = counts.values().map(|count| (count - expected).powi(2));
    let chi_square = squares.sum::<f64>() / expected;
    let k = outcomes as f64 - 1.0;
    let x = 25.0;
    counts.len() == outcomes && chi_square < k + 2.0 * (k * x).sqrt() + 2.0 * x
}

/// Asserts that a call has `outcomes` results, and that so many `in_a_row`
/// are uniform together, with ChaCha and with the single file's randomness.
fn assert_uniform(call: &str, outcomes: usize, in_a_row: usize) {
    let outcomes = outcomes.pow(in_a_row as u32);
    let input = format!("{call}\n").repeat(EXPECTED * outcomes * in_a_row);
    let [binary, single_file] = both_forms();
    for program in [binary.with(["--seed", "180"]), single_file] {
        let answer = program.run(&input).answer().unwrap();
        let lines: Vec<_> = answer.lines().collect();
        let runs = lines.chunks(in_a_row);
        assert!(is_uniform(runs, outcomes), "{program:?}: {call}");
    }
}

const THREE_BY_THREE: &str = "combine(['a','b','c'], ['x','y','z'])";

/// Two colours out of eight are drawn in one way, two fruits of three in the other.
const UNEQUAL: &str = "combine(['a','b','c','d','e','f','g','h'], ['x','y','z'], number=2)";

#[test]
fn three_colours_and_three_fruits() {
    assert_uniform(THREE_BY_THREE, 6 * 6, 1);
}

#[test]
#[ignore = "slow"]
fn unequal_lists_with_a_number() {
    assert_uniform(UNEQUAL, (8 * 7) * (3 * 2), 1);
}

#[test]
#[ignore = "slow"]
fn one_call_says_nothing_about_the_next() {
    assert_uniform(THREE_BY_THREE, 6 * 6, 2);
    let one_pair = "combine(['a','b','c','d'], ['x','y','z'], number=1)";
    assert_uniform(one_pair, 4 * 3, 2);
}

/// The classic mistake: swapping each entry with any entry, settled or not.
#[test]
fn a_biased_shuffle_would_be_caught() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut passes = |is_biased: bool| {
        let mut shuffle = || {
            let mut order = [0, 1, 2];
            for step in 0..3 {
                let lowest = if is_biased { 0 } else { step };
                order.swap(step, rng.random_range(lowest..3));
            }
            order
        };
        is_uniform((0..EXPECTED * 36).map(|_| (shuffle(), shuffle())), 36)
    };
    assert!(passes(false));
    assert!(!passes(true));
}
