//! Every fixture, through the real programs.

use std::fs;

use xtask::Lang;
use xtask::fixtures::{self, Pair};
use xtask::harness::{Outcome, Program};

use crate::{EXERCISE, binary, both_forms, is_random};

#[test]
fn english_fixtures() {
    replay(&binary(), Lang::En);
}

#[test]
fn dutch_fixtures() {
    replay(&binary(), Lang::Nl);
}

#[test]
fn auto_fixtures() {
    for program in both_forms() {
        replay(&program, Lang::Auto);
    }
}

#[test]
fn rejected_fixtures() {
    let folder = fixtures::folder(EXERCISE, "rejected");
    for path in fixtures::inputs(&folder, "snap").unwrap_or_else(|e| panic!("{e}")) {
        let input = fs::read(&path).unwrap();
        let [binary, single_file] = both_forms().map(|program| {
            let refusal = program.run(&input).refusal(1);
            refusal.unwrap_or_else(|outcome| panic!("{}: {outcome:#?}", path.display()))
        });
        assert_eq!(single_file, binary, "{}", path.display());
        insta::with_settings!({
            snapshot_path => &folder,
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(&*path.file_stem().unwrap().to_string_lossy(), binary);
        });
    }
}

fn replay(program: &Program, lang: Lang) {
    let pairs = fixtures::pairs(&fixtures::folder(EXERCISE, lang.name()));
    let mut failures = String::new();
    for pair in pairs.unwrap_or_else(|e| panic!("{e}")) {
        if let Err(difference) = replay_pair(program, lang, &pair) {
            failures += &format!("\n{}\n{difference}\n", pair.path.display());
        }
    }
    assert!(
        failures.is_empty(),
        "{}:\n{failures}",
        program.path().display()
    );
}

fn replay_pair(program: &Program, lang: Lang, pair: &Pair) -> Result<(), String> {
    let outcome = program.clone().with(lang.flags()).run(&pair.input);
    let fresh = outcome.answer().map_err(describe)?;
    if !is_random() {
        return compare(&pair.answer, &fresh);
    }
    for (which, answer) in [("its .out", &pair.answer), ("a fresh answer", &fresh)] {
        let outcome = binary().with(lang.flags()).check(&pair.input, answer);
        let explain = |outcome| format!("{which} fails the check: {}", describe(outcome));
        outcome.answer().map_err(explain)?;
    }
    // The check overlooks line ends and trailing white space; a judge may not.
    let tidy: String = fresh
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect();
    compare(&tidy, &fresh)
}

fn describe(outcome: Outcome) -> String {
    match outcome.code {
        Some(code) => format!("exit {code}, {}", outcome.stderr.trim_end()),
        None => format!("killed, {}", outcome.stderr.trim_end()),
    }
}

/// Shows the first line that differs.
fn compare(expected: &str, found: &str) -> Result<(), String> {
    let [mut expected, mut found] = [expected, found].map(|text| text.split_inclusive('\n'));
    let show = |line: Option<&str>| line.map_or("no line".to_owned(), |line| format!("{line:?}"));
    let mut number = 1;
    loop {
        match (expected.next(), found.next()) {
            (None, None) => return Ok(()),
            (a, b) if a == b => number += 1,
            (a, b) => {
                return Err(format!(
                    "line {number}: expected {}, found {}",
                    show(a),
                    show(b)
                ));
            }
        }
    }
}

#[test]
fn a_wrong_fixture_fails() {
    let pair = Pair {
        path: "wrong.in".into(),
        input: crate::example(),
        answer: "wrong\n".to_owned(),
    };
    let difference = replay_pair(&binary(), Lang::Auto, &pair).unwrap_err();
    assert!(difference.contains("line 1: expected"), "{difference}");
    assert!(difference.contains("\"wrong"), "{difference}");
}
