//! Whatever the bytes, a program answers or refuses, and both forms agree.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Lang, Outcome, binary, both_forms, damage, exercise};

pub fn a_few_random_and_damaged_inputs() {
    random_bytes(20);
    damaged_inputs(40);
}

pub fn many_random_and_damaged_inputs() {
    random_bytes(600);
    damaged_inputs(600);
}

fn assert_answered_or_refused(input: &[u8]) {
    let shown = input.escape_ascii().to_string();
    let [from_binary, from_single_file] = both_forms().map(|program| {
        let refusal = |outcome: Outcome| outcome.refusal(1).expect(&shown);
        program.run(input).answer().map_err(refusal)
    });
    match (from_binary, from_single_file) {
        (Ok(first), Ok(second)) if exercise().has_checker() => {
            for answer in [first, second] {
                let outcome = binary().check(input, answer);
                let is_undecided = outcome.stderr.contains("in one way only");
                let is_right = outcome.code == Some(0);
                assert!(is_right || is_undecided, "{shown}: {outcome}");
            }
        }
        (first, second) => assert_eq!(first, second, "{shown}"),
    }
}

fn random_bytes(trials: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for trial in 0..trials {
        // Half are ASCII, to get past the check for UTF-8.
        let largest = if trial % 2 == 0 { 127 } else { 255 };
        let bytes: Vec<u8> = (0..trial % 50)
            .map(|_| rng.random_range(0..=largest))
            .collect();
        assert_answered_or_refused(&bytes);
    }
}

fn damaged_inputs(trials: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let samples = exercise().pairs(Lang::Auto).unwrap();
    for pair in samples.iter().cycle().take(trials) {
        assert_answered_or_refused(&damage(&pair.input, &mut rng));
    }
}
