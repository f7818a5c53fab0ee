//! The hosted statements, against the wording tables.

use common::Language;
use common::wording::{prog0115, prog0180, prog0417};

use crate::{Lang, exercise, text};

pub fn each_statement_has_the_words_of_the_wording_table() {
    for lang in Lang::STATED {
        let path = exercise().statement(lang);
        let statement = text(&path).unwrap();
        for phrase in phrases(&exercise().name, lang.language().unwrap()) {
            assert!(
                statement.contains(&phrase),
                "{} lacks {phrase}, so students would not be told to use it",
                path.display()
            );
        }
    }
}

/// What the statement of an exercise must say, to the letter.
fn phrases(exercise: &str, language: Language) -> Vec<String> {
    match exercise {
        "prog0115" => {
            let words = prog0115::Wording::of(language);
            as_code(&[words.head, words.tail, words.first, words.second])
        }
        "prog0180" => fruit_phrases(prog0180::Wording::of(language)),
        "prog0417" => {
            let words = prog0417::Wording::of(language);
            as_code(&[words.just_right, words.too])
        }
        _ => panic!("list the words of {exercise} in {}", file!()),
    }
}

fn fruit_phrases(words: &prog0180::Wording) -> Vec<String> {
    let prog0180::Wording {
        function,
        colors,
        fruits,
        number,
        article,
        example: (color, fruit),
        ..
    } = words;
    let mut phrases = as_code(&[function, colors, fruits, number, article]);
    phrases.push(format!(r#"{{"{function}": {function}}}"#));
    phrases.push(format!(">>> {function}({colors}, {fruits}, {number}=2)"));
    phrases.push(format!("'{article} {color} {fruit}'"));
    phrases
}

/// With its backticks, a new word cannot pass as a part of the old one.
fn as_code(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| format!("`{word}`")).collect()
}
