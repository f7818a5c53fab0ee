//! A source file is replaced by an older one. Cargo goes by dates, and sees no change.

use xshell::{Shell, cmd};

use crate::{assert_ends, assert_has_the_original_packages, copy_with, replace};

/// Changes `old` to `new` in the `file` while `trial` runs, and then puts its backup back.
fn experiment(sh: &Shell, file: &str, old: &str, new: &str, trial: impl FnOnce()) {
    cmd!(sh, "cp --archive {file} backup").read().unwrap();
    replace(sh, file, old, new);
    trial();
    cmd!(sh, "mv backup {file}").read().unwrap();
}

#[track_caller]
fn assert_prints(sh: &Shell, script: &str, words: &str) {
    assert_ends(cmd!(sh, "sh -ec {script}"), 0, &[words]);
}

#[test]
fn a_binary_has_the_words_that_were_put_back() {
    let (sh, _copy) = copy_with(&[]);
    let wording = "crates/common/src/wording/prog0417.rs";
    let script = "just dist nl; echo 20 10 30 koud warm | target/dist/nl/prog0417";
    experiment(&sh, wording, "juist goed", "precies goed", || {
        assert_prints(&sh, script, "precies goed");
    });
    assert_prints(&sh, script, "juist goed");
}

#[test]
fn a_package_has_the_code_that_was_put_back_and_answers_that_fit_it() {
    let (sh, _copy) = copy_with(&[]);
    // One experiment stays behind in the packages' own build.
    let help = "crates/prog0180/src/help.txt";
    let ship = "just package; target/package/prog0180nl/output_validators/check/prog0180 --help";
    experiment(&sh, help, "Colorful fruits", "Pale fruits", || {
        assert_prints(&sh, ship, "Pale fruits");
    });

    // Two stay behind in the ordinary build: a wrong program, and a wrong checker.
    let program = "crates/prog0417/src/lib.rs";
    let script = "echo 20 20 30 cold hot | cargo run -q --bin prog0417";
    experiment(&sh, program, "< self.lower", "<= self.lower", || {
        assert_prints(&sh, script, "too cold");
    });
    let checker = "crates/prog0180/src/check/call.rs";
    let example = "fixtures/prog0180/en/statement-1";
    experiment(&sh, checker, "first == article", "first != article", || {
        let check = cmd!(
            sh,
            "cargo run -qp prog0180 check {example}.in {example}.out"
        );
        assert_ends(check, 1, &["expected the article"]);
    });

    assert_prints(&sh, ship, "Colorful fruits");
    assert_has_the_original_packages(&sh);

    // With the experiment's answers, the packages would reject every right solution.
    for (lang, answer) in [("en", "too small"), ("nl", "te klein")] {
        let path = format!("fixtures/prog0417/{lang}/on-lower-bound.out");
        sh.write_file(path, answer).unwrap();
    }
    let complaint = "en/on-lower-bound.in: our program's answer does not fit";
    assert_ends(cmd!(sh, "just package"), 1, &[complaint]);
    assert!(!sh.path_exists("target/package"));
}
