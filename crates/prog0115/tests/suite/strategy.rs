//! What the strategy promises, and the language that it is told in.

use testkit::binary;

fn guesses(flags: &[&str], input: &str) -> Vec<String> {
    let program = binary().with(flags);
    let answer = program.run(input).answer().unwrap();
    answer.lines().map(str::to_owned).collect()
}

#[test]
fn exactly_one_scientist_guesses_the_others_coin() {
    for (sides, scientists) in [
        (["head", "tail"], ["first", "second"]),
        (["kop", "munt"], ["eerste", "tweede"]),
    ] {
        for case in 0..8 {
            let coins = [sides[case / 4], sides[case / 2 % 2]];
            let repeater = case % 2;
            let input = [coins[0], coins[1], scientists[repeater]].join("\n");
            let guesses = guesses(&[], &input);
            assert!(guesses.iter().all(|guess| sides.contains(&guess.as_str())));
            assert_eq!(guesses[repeater], coins[repeater], "{input}");
            assert_ne!(guesses[0] == coins[1], guesses[1] == coins[0], "{input}");
        }
    }
}

#[test]
fn a_given_language_overrides_any_input() {
    for (lang, input, expected) in [
        ("nl", "heads heads first", ["kop", "munt"]),
        ("nl", "head kop first", ["kop", "munt"]),
        ("en", "kop heads eerste", ["head", "tail"]),
        ("en", "heads kop eerste", ["heads", "tails"]),
    ] {
        assert_eq!(guesses(&["--lang", lang], input), expected, "{input}");
    }
}
