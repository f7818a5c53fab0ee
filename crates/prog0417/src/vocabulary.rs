//! Guessing the language of a case. Its qualities are free text, so only a
//! word that is known to be Dutch, or is spelled so, gives it away.

use common::Language;
use common::wording::prog0417::{DUTCH_WHEN_ALONE, DUTCH_WORDS};

use crate::runs::has_dutch_run;

pub(crate) fn guess(qualities: &[&str]) -> Language {
    if qualities.iter().any(|quality| is_dutch(quality)) {
        Language::Dutch
    } else {
        Language::English
    }
}

fn is_dutch(quality: &str) -> bool {
    let quality = spell_like_the_runs(quality);
    let mut words = quality.split(|c| !is_part_of_a_word(c));
    let whole = quality.trim_matches(|c| !is_part_of_a_word(c) && !c.is_numeric());
    words.any(|word| has_dutch_run(word) || DUTCH_WORDS.contains(&word))
        || DUTCH_WHEN_ALONE.contains(&whole)
}

/// In lower case, but with a capital before each loose accent. So no run takes the
/// first half of a decomposed `é` for an `e`, and both spellings get the same answer.
fn spell_like_the_runs(text: &str) -> String {
    if text.is_ascii() {
        // Most text is, and this is quicker.
        return text.to_ascii_lowercase();
    }
    let mut spelled = String::with_capacity(text.len());
    let mut characters = text.chars().flat_map(char::to_lowercase).peekable();
    while let Some(character) = characters.next() {
        match characters.peek() {
            Some(&next) if is_loose_accent(next) => spelled.push(character.to_ascii_uppercase()),
            _ => spelled.push(character),
        }
    }
    spelled
}

fn is_part_of_a_word(character: char) -> bool {
    character.is_alphabetic() || is_loose_accent(character)
}

/// Unicode's combining diacritical marks. Some PDFs and file names write `é` as `e` and a mark.
fn is_loose_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_have_only_lower_case_words_that_the_runs_miss() {
        let words = [DUTCH_WORDS, DUTCH_WHEN_ALONE].concat();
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
