//! The checker, on answers that are made at random.

use prog0180::Language::{Dutch, English};
use prog0180::{Checker, Verdict, combine};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use testkit::{Lang, binary, damage, exercise};

/// How Python prints words of letters, digits and spaces.
fn printed(words: &[String]) -> String {
    format!("{words:?}").replace('"', "'")
}

fn checker(colors: &[String], fruits: &[String], number: usize) -> Checker {
    let input = format!("combine({colors:?}, {fruits:?}, {number})");
    Checker::new(&input, None).unwrap()
}

#[test]
fn every_answer_passes_and_every_damaged_one_fails() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2000 {
        let [colors, fruits] = ["dark c", "f"].map(|stem| {
            let words = (0..rng.random_range(2..12)).map(|n| format!("{stem}{n}"));
            words.collect::<Vec<_>>()
        });
        let number = rng.random_range(2..14);
        let checker = checker(&colors, &fruits, number);
        let mut draw =
            |language| combine(&colors, &fruits, Some(number), language, || rng.next_u64());
        let right = draw(English);
        let dutch = draw(Dutch);
        assert!(matches!(checker.check(&printed(&right)), Verdict::Right));

        let [first, second] = [0, 1].map(|i| right[i].rsplit_once(' ').unwrap());
        let with_first = |entry: String| [&[entry], &right[1..]].concat();
        for wrong in [
            with_first(format!("{} {}", second.0, first.1)),
            with_first(format!("{} {}", first.0, second.1)),
            with_first(right[0].replacen("a ", "een ", 1)),
            right[1..].to_vec(),
            dutch,
        ] {
            let verdict = checker.check(&printed(&wrong));
            assert!(matches!(verdict, Verdict::Wrong(_)), "{wrong:?}");
        }
    }
}

#[test]
fn entries_with_spaces_split_as_by_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut word = |longest| -> String {
        let length = rng.random_range(0..=longest);
        (0..length)
            .map(|_| ['x', ' '].choose(&mut rng).unwrap())
            .collect()
    };
    let mut seen = [false; 3];
    for _ in 0..5000 {
        let [colors, fruits] = [(); 2].map(|()| [(); 4].map(|()| word(3)));
        let entry = format!("a {}", word(6));
        let mut ways: Vec<_> = (0..16).map(|i| (&colors[i / 4], &fruits[i % 4])).collect();
        ways.retain(|(color, fruit)| entry == format!("a {color} {fruit}"));
        ways.sort();
        ways.dedup();

        let found = match checker(&colors, &fruits, 1).check(&format!("['{entry}']")) {
            Verdict::Wrong(_) => 0,
            Verdict::Right => 1,
            Verdict::Undecided(_) => 2,
        };
        assert_eq!(found, ways.len().min(2), "{entry:?} {colors:?} {fruits:?}");
        seen[found] = true;
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
#[ignore = "slow"]
fn damaged_files_get_a_verdict_or_a_message() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let samples = exercise().pairs(Lang::Auto).unwrap();
    for pair in samples.iter().cycle().take(1000) {
        let mut files = [pair.input.clone(), pair.answer.clone().into_bytes()];
        let victim = &mut files[rng.random_range(0..2)];
        *victim = damage(victim, &mut rng);
        let [input, answer] = &files;
        let outcome = binary().check(input, answer);
        let result = match outcome.code {
            Some(code @ (1 | 2)) => outcome.refusal(code),
            _ => outcome.answer(),
        };
        let input = input.escape_ascii();
        let answer = answer.escape_ascii();
        assert!(result.is_ok(), "{input} / {answer}: {result:?}");
    }
}
