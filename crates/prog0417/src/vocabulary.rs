//! Guessing the language of a case. Its qualities are free text, so only a
//! word that is known to be Dutch gives it away.

use std::collections::HashSet;

use common::Language;
use common::wording::prog0417::dutch_only_qualities;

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
            .flat_map(|quality| quality.split(|c: char| !c.is_alphabetic()));
        if words.any(|word| self.dutch_only.contains(word.to_lowercase().as_str())) {
            Language::Dutch
        } else {
            Language::English
        }
    }
}
