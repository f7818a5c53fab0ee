//! The comparison of integers, against arithmetic.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Asserts the answer to `spelled`, which compare as `numbers` do.
fn assert_answer(spelled: [String; 3], numbers: [i128; 3]) {
    let input = spelled.join(" ") + " low high";
    let mut out = Vec::new();
    let result = prog0417::answer(&input, None, &mut out);
    let expected = match numbers {
        [_, lower, upper] if lower > upper => None,
        [value, lower, _] if value < lower => Some("too low\n"),
        [value, _, upper] if value > upper => Some("too high\n"),
        _ => Some("just right\n"),
    };
    let found = result.ok().and(String::from_utf8(out).ok());
    assert_eq!(found.as_deref(), expected, "{input}");
}

/// `magnitude` with the sign of `number`, written in any of the allowed ways.
fn spell(number: i128, magnitude: String, rng: &mut ChaCha8Rng) -> String {
    let signs: &[&str] = match number {
        ..0 => &["-"],
        0 => &["", "+", "-"],
        1.. => &["", "+"],
    };
    let zeros = "0".repeat(rng.random_range(0..4));
    format!("{}{zeros}{magnitude}", signs.choose(rng).unwrap())
}

fn assert_agrees(numbers: [i128; 3], rng: &mut ChaCha8Rng) {
    let spelled = numbers.map(|n| spell(n, n.unsigned_abs().to_string(), rng));
    assert_answer(spelled, numbers);
}

#[test]
fn random_values_of_every_size() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10_000 {
        let numbers = [(); 3].map(|()| rng.random::<i128>() >> rng.random_range(0..128));
        assert_agrees(numbers, &mut rng);
    }
}

#[test]
fn values_next_to_a_boundary() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let powers_of_ten = (0..=38).map(|exponent| 10_i128.pow(exponent));
    for boundary in powers_of_ten.chain([0, 1 << 31, 1 << 53, 1 << 63, 1 << 64, i128::MAX]) {
        for _ in 0..300 {
            let numbers = [(); 3].map(|()| {
                let signed = if rng.random() { boundary } else { -boundary };
                signed.saturating_add(rng.random_range(-1..=1))
            });
            assert_agrees(numbers, &mut rng);
        }
    }
}

/// Putting the same digits before and after equally long magnitudes keeps
/// their order, so small numbers tell what the answer is for the long ones.
#[test]
fn thousands_of_digits() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..300 {
        let [before, after] = [(); 2].map(|()| {
            let digits = (0..rng.random_range(1000..3000)).map(|_| rng.random_range('0'..='9'));
            digits.collect::<String>()
        });
        let numbers = [(); 3].map(|()| *[-100, -99, -1, 1, 9, 10, 11].choose(&mut rng).unwrap());
        let long = |n: i128| format!("{before}{:03}{after}", n.abs());
        let spelled = numbers.map(|n| spell(n, long(n), &mut rng));
        assert_answer(spelled, numbers);
    }
}
