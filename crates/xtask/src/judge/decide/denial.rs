//! Seeing that a run has failed on something that it may not do.

use crate::judge::facts::Facts;

/// In lower case: the system's words, those of Java, and those of its compiler.
const WORDS_FOR_IT: [&str; 3] = [
    "permission denied",
    "accessdeniedexception",
    "error while writing",
];

/// Whether its last words say so. Landlock itself tells us nothing.
pub(super) fn is_denied(facts: &Facts) -> bool {
    let last_words = match facts.stop() {
        Some(stop) => &stop.message,
        None => &facts.messages,
    };
    let last_words = last_words.to_lowercase();
    WORDS_FOR_IT.iter().any(|words| last_words.contains(words))
}
