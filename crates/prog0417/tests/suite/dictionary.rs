//! The guess of the language, against English dictionaries.

use std::fs;

use common::wording::prog0417::{DUTCH_WHEN_ALONE, DUTCH_WORDS};

/// Those of `qualities` that get an answer in Dutch.
fn taken_for_dutch<'a>(qualities: &[&'a str]) -> Vec<&'a str> {
    let case = |quality: &&str| format!("1\n2\n3\n{quality}\nx\n");
    let input: String = qualities.iter().map(case).collect();
    let answers = testkit::binary().run(input).answer().unwrap();
    assert_eq!(answers.lines().count(), qualities.len());
    let answered = qualities.iter().zip(answers.lines());
    let dutch = answered.filter(|(_, answer)| answer.starts_with("te "));
    dutch.map(|(&quality, _)| quality).collect()
}

#[test]
#[ignore = "needs Debian's wordnet-base"]
fn no_adjective_of_an_english_dictionary_is_dutch() {
    let files = ["index.adj", "adj.exc"];
    let text = files.map(|file| fs::read_to_string(format!("/usr/share/wordnet/{file}")).unwrap());
    let lines = text.iter().flat_map(|file| file.lines());
    let adjectives: Vec<_> = lines
        .filter_map(|line| line.split(' ').next())
        .filter(|word| !word.is_empty())
        .collect();
    assert!(adjectives.len() > 20_000);
    assert_eq!(taken_for_dutch(&adjectives), [""; 0]);
}

#[test]
#[ignore = "needs Debian's wamerican-large and wbritish"]
fn no_word_of_an_english_dictionary_is_dutch_by_its_spelling() {
    for file in ["american-english-large", "british-english"] {
        let text = fs::read_to_string(format!("/usr/share/dict/{file}")).unwrap();
        // A capital marks a name, which may well be Dutch.
        let words: Vec<_> = text
            .lines()
            .filter(|word| !word.contains(char::is_uppercase))
            .collect();
        assert!(words.len() > 80_000);
        let mut dutch = taken_for_dutch(&words);
        // The lists have English nouns and verbs on purpose: nothing is "too arm".
        let listed = [DUTCH_WORDS, DUTCH_WHEN_ALONE].concat();
        dutch.retain(|word| !listed.contains(&word.trim_end_matches("'s")));
        assert_eq!(dutch, [""; 0]);
    }
}
