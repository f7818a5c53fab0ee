//! With a seed the output never changes, and without one it always does.

use prog0180::Language;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use testkit::{binary, both_forms};

const COLORS: [&str; 8] = [
    "red", "blue", "green", "pink", "grey", "brown", "white", "black",
];
const FRUITS: [&str; 4] = ["fig", "pear", "plum", "lime"];

/// Draws in both of the sampler's ways, on either side of the switch.
fn transcript() -> String {
    format!(
        "c = {COLORS:?}
        f = {FRUITS:?}
        combine(c, f)
        combine(c, f, 1)
        combine(c, f, 2)
        combine(c, f, 0)
        combineer(c, f, 3)
        combine(c, f)"
    )
}

fn seeded(seed: u64) -> String {
    let program = binary().with(["--seed", &seed.to_string()]);
    program.run(transcript()).answer().unwrap()
}

/// The snapshot was worked out apart from this code, from the definition of
/// ChaCha20 and the method in the README. Users rely on it: never update it.
#[test]
fn a_seed_fixes_the_output() {
    let outputs = [0, 42, u64::MAX].map(|seed| format!("seed {seed}\n{}", seeded(seed)));
    insta::assert_snapshot!(outputs.concat());
}

#[test]
fn the_library_draws_as_the_binary_does() {
    let mut chacha = ChaCha20Rng::from_seed([0; 32]);
    let pairs = prog0180::combine(&COLORS, &FRUITS, None, Language::English, || {
        chacha.next_u64()
    });
    let printed = format!("{pairs:?}").replace('"', "'");
    assert_eq!(seeded(0).lines().next(), Some(printed.as_str()));
}

#[test]
fn without_a_seed_two_runs_differ() {
    // There are over 10^100 outputs.
    let input = format!("{}\n", transcript()).repeat(10);
    for program in both_forms() {
        let run = || program.run(&input).answer().unwrap();
        assert_ne!(run(), run());
    }
}

#[test]
fn a_seed_must_be_a_u64() {
    for seed in ["-1", "18446744073709551616", "x", ""] {
        let outcome = binary().with(["--seed", seed]).run(transcript());
        assert!(outcome.refusal(2).unwrap().contains("after --seed"));
    }
}
