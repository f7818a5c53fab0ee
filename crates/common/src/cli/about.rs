//! `--help` and `--version`, true for the build that shows them.

use crate::wording::Language;

const SHARED_OPTIONS: &str = "\
Options:
      --lang en|nl  Answer in English or Dutch, whatever the input's language
  -h, --help        Show this help
  -V, --version     Show the version";

pub(super) fn help(text: &str, built_in: Option<Language>) -> String {
    let mut paragraphs: Vec<_> = text.trim_end().split("\n\n").map(String::from).collect();
    if let Some(language) = built_in.map(name) {
        let own_example = format!("Example in {language}:");
        paragraphs.retain(|text| !text.starts_with("Example in") || text.starts_with(&own_example));
        for text in paragraphs
            .iter_mut()
            .filter(|text| text.starts_with("Language:"))
        {
            *text = format!("Language: this build answers in {language}, unless --lang is given.");
        }
    }
    format!("{}\n\n{SHARED_OPTIONS}", paragraphs.join("\n\n"))
}

pub(super) fn version(program: &str, built_in: Option<Language>) -> String {
    let version = format!("{program} {}", env!("CARGO_PKG_VERSION"));
    match built_in.map(name) {
        Some(language) => format!("{version} (answers in {language})"),
        None => version,
    }
}

fn name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Dutch => "Dutch",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_for_one_language_says_so_and_shows_only_that_language() {
        let text =
            "Title\n\nLanguage: a guess.\n\nExample in English:\n  a\n\nExample in Dutch:\n  een\n";
        let expected = format!(
            "Title\n\nLanguage: this build answers in Dutch, unless --lang is given.\n\n\
             Example in Dutch:\n  een\n\n{SHARED_OPTIONS}"
        );
        assert_eq!(help(text, Some(Language::Dutch)), expected);
        assert!(version("p", Some(Language::English)).ends_with(" (answers in English)"));
    }
}
