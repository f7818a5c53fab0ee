//! `just judge EXERCISE LANG FILE`, on solutions as people write them.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use xtask::root;

use crate::{assert_ends, just};

const ACCEPTED: &str = "accepted: all";

/// Judges `source`, saved under an awkward name in a folder outside the checkout.
#[track_caller]
fn assert_verdict([exercise, lang]: [&str; 2], extension: &str, source: &str, verdict: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let name = format!("Lena's try v1.2.{extension}");
    let file = scratch.path().join(&name);
    fs::write(&file, source).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    let mut judge = just(scratch.path(), &["--justfile"]);
    judge
        .arg(root().join("Justfile"))
        .args(["judge", exercise, lang, &name]);
    assert_ends(&mut judge, verdict == ACCEPTED, &[verdict]);
}

/// `source`, with the one place that reads `old` changed.
fn changed(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}

const GOLDILOCKS: &str = "
value, lower, upper = [int(input('A number: ')) for _ in range(3)]
low, high = input('Low: '), input('High: ')
if __name__ == '__main__':
    print('too ' + low if value < lower else 'too ' + high if value > upper else 'just right')
";

#[test]
#[ignore = "needs just and oj"]
fn a_python_program() {
    let judge = |source: &str, verdict| assert_verdict(["prog0417", "en"], "py", source, verdict);
    judge(GOLDILOCKS, ACCEPTED);
    for (old, new, verdict) in [
        ("+ low", "+ low.lower()", r#"found "too arctic\n""#),
        ("+ high", "+ high.lower()", r#"found "too hot\n""#),
        (
            "+ high",
            "+ high.split()[0]",
            "high-quality-of-several-words.in",
        ),
        ("[int(", "[float(", "beyond-64-bits.in"),
        ("'just right')", "'just right'); 1 / 0", "ZeroDivisionError"),
    ] {
        judge(&changed(GOLDILOCKS, old, new), verdict);
    }
}

const COMBINE: &str = "
import random

def combineer(kleuren, fruitsoorten, aantal=None):
    kleuren, fruitsoorten = list(kleuren), list(fruitsoorten)
    random.shuffle(kleuren)
    random.shuffle(fruitsoorten)
    paren = ['een ' + k + ' ' + f for k, f in zip(kleuren, fruitsoorten)][:aantal]
    return paren

print(combineer(['rode'], ['vijg']))
if __name__ == '__main__':
    raise SystemExit(1)
";

#[test]
#[ignore = "needs just and oj"]
fn a_python_function() {
    let in_english = [
        ("combineer", "combine"),
        ("aantal", "number"),
        ("'een ", "'a "),
    ];
    let english = in_english
        .iter()
        .fold(COMBINE.to_owned(), |source, (nl, en)| {
            source.replace(nl, en)
        });
    let not_random = "the choice must be random";
    for (lang, source) in [("nl", COMBINE), ("en", &english)] {
        let judge =
            |source: &str, verdict| assert_verdict(["prog0180", lang], "py", source, verdict);
        judge(source, ACCEPTED);
        for (old, new, verdict) in [
            ("return paren", "print(paren)", ACCEPTED),
            ("=None", "=3", "expected a list of length 4"),
            ("=None", "=100", "expected a list of length 110"),
            ("random.shuffle(kleuren)", "pass", not_random),
            ("random.shuffle(fruitsoorten)", "pass", not_random),
            (
                "import random",
                "import random; random.shuffle = len",
                not_random,
            ),
            (
                "random.shuffle(kleuren)",
                "random.seed(1); random.shuffle(kleuren)",
                not_random,
            ),
            ("+ k +", "+ k.lower() +", "capital-letters.in"),
        ] {
            judge(&changed(source, old, new), verdict);
        }
    }
}

#[test]
#[ignore = "needs just and oj"]
fn a_number_must_be_capped_by_both_lists() {
    for (list, fixture) in [
        ("fruitsoorten", "number-above-the-colors.in"),
        ("kleuren", "number-above-the-shorter-list.in"),
    ] {
        let capped = format!(
            "if aantal: [(kleuren[i], fruitsoorten[i]) for i in range(min(aantal, len({list})))]\n    return paren"
        );
        assert_verdict(
            ["prog0180", "nl"],
            "py",
            &changed(COMBINE, "return paren", &capped),
            fixture,
        );
    }
}

#[test]
#[ignore = "needs just and oj"]
fn rust_is_compiled_and_anything_else_runs_as_it_is() {
    let rust = r#"fn main() {
        let lines: Vec<_> = std::io::stdin().lines().map(Result::unwrap).collect();
        let say = |at: usize, who| if (lines[at] == "kop") == (lines[2] == who) { "kop" } else { "munt" };
        print!("{} \r\n{}", say(0, "eerste"), say(1, "tweede"));
    }"#;
    assert_verdict(["prog0115", "nl"], "rs", rust, ACCEPTED);
    assert_verdict(["prog0115", "en"], "rs", rust, "rejected: 8 of 8");
    assert_verdict(
        ["prog0115", "en"],
        "rs",
        "fn main() {",
        "unclosed delimiter",
    );
    let echo = "#!/bin/sh\necho tail; echo tail";
    assert_verdict(["prog0115", "en"], "sh", echo, "rejected: 6 of 8");
}

#[test]
#[ignore = "needs just"]
fn wrong_arguments_are_named() {
    for (arguments, cause) in [
        (["prog1", "en", "Justfile"], r#"found "prog1""#),
        (["prog0115", "auto", "Justfile"], r#"en, nl, found "auto""#),
        (["prog0115", "en", "none.py"], "expected a solution's file"),
        (["prog0115", "en", ""], "expected a solution's file"),
    ] {
        assert_ends(just(&root(), &["judge"]).args(arguments), false, &[cause]);
    }
}
