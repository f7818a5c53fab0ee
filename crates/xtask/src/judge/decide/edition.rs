//! Seeing that a solution was written for a later English edition of the exercise.

use common::wording::{Language, prog0115, prog0180};

use super::failure::{Cause, Failure};
use super::trial::Trial;
use crate::judge::facts::File;

/// A word in which the editions differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edition {
    pub(crate) ours: &'static str,
    pub(crate) later: &'static str,
}

/// A difference between the editions that explains a failure in `trial`.
pub(super) fn later_edition(file: &File, trial: &Trial) -> Option<Edition> {
    let code = without_comments(&String::from_utf8_lossy(file.source()));
    trial
        .failures()
        .find_map(|failure| later_coin(&code, failure).or_else(|| later_keyword(&code, failure)))
}

/// It prints a later name for a side of the coin, or its code knows only that name.
fn later_coin(code: &str, failure: &Failure) -> Option<Edition> {
    let ours = prog0115::Wording::of(Language::English);
    let later = prog0115::EDITIONS
        .iter()
        .filter(|edition| edition.language == ours.language)
        .find(|edition| edition.head != ours.head)?;
    let sides = [
        Edition {
            ours: ours.head,
            later: later.head,
        },
        Edition {
            ours: ours.tail,
            later: later.tail,
        },
    ];
    sides.into_iter().find(|side| {
        let is_asked = has_word(&failure.case.answer, side.ours);
        let is_printed = has_word(&failure.gave, side.later);
        let is_all_it_knows = has_string(code, side.later) && !has_string(code, side.ours);
        is_asked && (is_printed || is_all_it_knows)
    })
}

/// Its function refuses our keyword for the number, and its code has the later one.
fn later_keyword(code: &str, failure: &Failure) -> Option<Edition> {
    let wording = prog0180::Wording::of(Language::English);
    let keyword = Edition {
        ours: wording.number,
        later: wording.later_number?,
    };
    let is_refused = failure.cause == Cause::CallDoesNotFit;
    let is_asked = has_word(&failure.case.input, keyword.ours);
    (is_refused && is_asked && has_word(code, keyword.later)).then_some(keyword)
}

/// It may take away too much, as after a `#` in a string. That costs only a hint.
fn without_comments(source: &str) -> String {
    let mut code = String::new();
    for line in source.lines() {
        let before_python_comment = line.split('#').next().unwrap_or_default();
        let before_any_comment = before_python_comment.split("//").next().unwrap_or_default();
        code.extend([before_any_comment, "\n"]);
    }
    code
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic())
        .any(|other| other == word)
}

fn has_string(code: &str, word: &str) -> bool {
    code.contains(&format!("'{word}'")) || code.contains(&format!("\"{word}\""))
}
