//! Guessing the language of a case. Its qualities are free text, so only a
//! word that is known to be Dutch, or is spelled so, gives it away.

use std::collections::HashSet;

use common::Language;
use common::wording::prog0417::{DUTCH_CLUES, dutch_only_qualities};

pub(crate) struct Vocabulary {
    dutch_only: HashSet<&'static str>,
}

impl Vocabulary {
    pub(crate) fn new() -> Self {
        let dutch_only = dutch_only_qualities().collect();
        Vocabulary { dutch_only }
    }

    pub(crate) fn guess(&self, qualities: &[&str]) -> Language {
        let mut words = qualities
            .iter()
            .flat_map(|quality| quality.split(|c: char| !c.is_alphabetic() && c != '-'));
        if words.any(|word| self.is_dutch(&word.to_lowercase())) {
            Language::Dutch
        } else {
            Language::English
        }
    }

    fn is_dutch(&self, word: &str) -> bool {
        let is_english = |part: &str| part != word && DUTCH_CLUES.english_parts.contains(&part);
        word.split('-').any(|part| {
            (self.dutch_only.contains(part) && !is_english(part)) || has_dutch_spelling(part)
        })
    }
}

fn has_dutch_spelling(word: &str) -> bool {
    let has_any = |pieces: &[&str]| pieces.iter().any(|piece| word.contains(piece));
    let ends_in_any = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    word.chars().count() >= DUTCH_CLUES.shortest
        && (has_any(DUTCH_CLUES.anywhere) || ends_in_any(DUTCH_CLUES.endings))
        && !has_any(DUTCH_CLUES.english_stems)
}
