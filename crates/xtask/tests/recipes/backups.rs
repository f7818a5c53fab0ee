//! A source file is replaced by an older one. Cargo goes by dates, and sees no change.

use xshell::cmd;

use crate::{assert_ends, copy_with, replace};

/// Changes `old` in the `file`, and then puts its backup back. Each time, the `script`
/// ships a program and runs it, and that must print the words that the file has.
fn assert_ships_what_is_there(file: &str, old: &str, new: &str, script: &str) {
    let (sh, _copy) = copy_with(&[]);
    let ship_and_run = || cmd!(sh, "sh -ec {script}");
    cmd!(sh, "cp {file} backup").read().unwrap();
    replace(&sh, file, old, new);
    assert_ends(ship_and_run(), 0, &[new]);

    cmd!(sh, "mv backup {file}").read().unwrap();
    assert_ends(ship_and_run(), 0, &[old]);
}

#[test]
fn a_binary_has_the_words_that_were_put_back() {
    let file = "crates/common/src/wording/prog0417.rs";
    let script = "just dist nl; echo 20 10 30 koud warm | target/dist/nl/prog0417";
    assert_ships_what_is_there(file, "juist goed", "precies goed", script);
}

#[test]
fn the_checker_in_a_package_has_the_help_that_was_put_back() {
    let file = "crates/prog0180/src/help.txt";
    let script = "just package; target/package/prog0180nl/output_validators/check/prog0180 --help";
    assert_ships_what_is_there(file, "Colorful fruits", "Pale fruits", script);
}
