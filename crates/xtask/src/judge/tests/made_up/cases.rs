//! Made-up cases.

use common::Language;

use crate::judge::case::{Case, Function, Transcript};

pub(crate) const CLOSING_LINES: &str = r#"if __name__ == "__main__":
    import sys

    names = {"combineer": combineer}
    for line in sys.stdin:
        exec(compile(line[4:], "input", "single"), names)"#;

/// Right results of the two calls in [`fruits`].
pub(crate) const TWO_PAIRS: &str = "['een rode vijg', 'een gele peer']\n";
pub(crate) const ONE_PAIR: &str = "['een gele vijg']\n";

pub(crate) fn goldilocks() -> Case {
    Case {
        path: "fixtures/prog0417/nl/cold.in".into(),
        language: Language::Dutch,
        input: "10\n20\n30\nkoud\nwarm\n".into(),
        answer: "te koud\n".into(),
        transcript: None,
    }
}

/// The same, with other `numbers` and their `answer`.
pub(crate) fn goldilocks_with(numbers: [i32; 3], answer: &str) -> Case {
    let [value, lower, upper] = numbers;
    Case {
        path: format!("fixtures/prog0417/nl/value-{value}.in"),
        input: format!("{value}\n{lower}\n{upper}\nkoud\nwarm\n"),
        answer: format!("{answer}\n"),
        ..goldilocks()
    }
}

pub(crate) fn towers() -> Case {
    Case {
        path: "fixtures/prog0115/en/statement-1.in".into(),
        language: Language::English,
        input: "head\ntail\nsecond\n".into(),
        answer: "tail\ntail\n".into(),
        transcript: None,
    }
}

/// A call for both pairs, and a call for one.
pub(crate) fn fruits() -> Case {
    transcript(&["", ", aantal=1"], &[TWO_PAIRS, ONE_PAIR])
}

/// A call for each of `last_arguments`, on two colours and two fruits.
pub(crate) fn transcript(last_arguments: &[&str], results: &[&str]) -> Case {
    let mut input =
        ">>> kleuren = ['rode', 'gele']\n>>> fruitsoorten = ['vijg', 'peer']\n".to_owned();
    for argument in last_arguments {
        input += &format!(">>> combineer(kleuren, fruitsoorten{argument})\n");
    }
    let function = Function {
        name: "combineer",
        parameters: "kleuren, fruitsoorten, aantal=None".into(),
        closing_lines: CLOSING_LINES.into(),
    };
    Case {
        path: "fixtures/prog0180/nl/two.in".into(),
        language: Language::Dutch,
        transcript: Some(Transcript::new(&input, function)),
        input,
        answer: results.concat(),
    }
}

/// Between them, these two results have every pair.
pub(crate) fn varied_results() -> Vec<&'static str> {
    [TWO_PAIRS, "['een rode peer', 'een gele vijg']\n"].repeat(50)
}

pub(crate) fn english_fruits() -> Case {
    let input =
        ">>> colors = ['red']\n>>> fruits = ['fig']\n>>> combine(colors, fruits, number=1)\n";
    let function = Function {
        name: "combine",
        parameters: "colors, fruits, number=None".into(),
        closing_lines: String::new(),
    };
    Case {
        path: "fixtures/prog0180/en/one.in".into(),
        language: Language::English,
        input: input.into(),
        answer: "['a red fig']\n".into(),
        transcript: Some(Transcript::new(input, function)),
    }
}
