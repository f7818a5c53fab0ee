//! Guessing the language of a case. Its qualities are free text, so only a
//! word that is known to be Dutch, or is spelled so, gives it away.

use common::Language;
use common::wording::prog0417::{DUTCH_WITHOUT_A_HYPHEN, DUTCH_WORDS};

use crate::runs::has_dutch_run;

pub(crate) fn guess(qualities: &[&str]) -> Language {
    let mut words = qualities
        .iter()
        .flat_map(|quality| quality.split(|c: char| !c.is_alphabetic() && c != '-'));
    if words.any(|word| is_dutch(&word.to_lowercase())) {
        Language::Dutch
    } else {
        Language::English
    }
}

fn is_dutch(word: &str) -> bool {
    let is_a_clue = |part| has_dutch_run(part) || DUTCH_WORDS.contains(&part);
    word.split('-').any(is_a_clue) || DUTCH_WITHOUT_A_HYPHEN.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_have_only_lower_case_words_that_the_runs_miss() {
        let words = [DUTCH_WORDS, DUTCH_WITHOUT_A_HYPHEN].concat();
        for (index, word) in words.iter().enumerate() {
            assert!(word.chars().all(char::is_lowercase), "{word} cannot match");
            assert!(!has_dutch_run(word), "{word} need not be listed");
            assert!(!words[..index].contains(word), "{word} is listed twice");
        }
    }

    #[test]
    fn a_quality_of_both_languages_is_no_clue() {
        let both = "warm hard glad slim stout mild wild bitter vast open modern recent complex \
            dapper dun somber";
        for word in both.split(' ') {
            assert_eq!(guess(&[word]), Language::English, "{word}");
        }
    }
}
