//! Two checkouts that build in one folder. Cargo takes them for one workspace.

use xshell::{Cmd, Shell, cmd};

use crate::solution::{function, goldilocks};
use crate::{assert_ends, assert_has_the_original_packages, copy_with, replace};

/// In an exercise, in the program that a package ships, in the bundler, in a task, in the
/// wording that the judge uses (and its fixtures), and in a name that three crates must agree on.
/// No place may hold this file: its words would match, even after the code has lost them.
const EXPERIMENTS: [(&str, &str, &str); 10] = [
    ("crates/prog0417/src", "< self.lower", "<= self.lower"),
    ("crates/prog0180/src/help.txt", "Example", "Experiment"),
    ("crates/testkit/src/bundle", "Generated", "Experiment"),
    ("crates/xtask/src/package/pack.py", "1980", "1999"),
    ("crates/common/src/wording", "combineer", "meng"),
    ("crates/prog0180", "combineer", "meng"),
    ("fixtures", "combineer", "meng"),
    ("crates/common/src", "later_number", "later_keyword"),
    ("crates/prog0180/src", "later_number", "later_keyword"),
    ("crates/xtask/src", "later_number", "later_keyword"),
];

const RUN: &str = "cargo run -q --bin prog0417";
const TEST: &str = "cargo test --workspace --test fixtures on-lower-bound";
const SHIPPED: &str = "target/dist/auto/prog0417";

/// As a user types it, without the variable that this test has from its own Cargo.
fn typed<'a>(sh: &'a Shell, line: &str) -> Cmd<'a> {
    cmd!(sh, "sh -c {line}").env_remove("SPOJ_CHECKOUT")
}

fn answer_on_the_lower_bound(sh: &Shell, line: &str) -> String {
    typed(sh, line).stdin("20 20 30 cold hot").read().unwrap()
}

/// The `variable` names the folder that they share.
fn assert_each_has_its_own_code(variable: &str) {
    let (clean, _clean_copy) = copy_with(&[("mine.py", &function("nl").source)]);
    let (changed, changed_copy) = copy_with(&[("mine.py", &goldilocks().source)]);
    for (place, old, new) in EXPERIMENTS {
        replace(&changed, place, old, new);
    }
    for sh in [&clean, &changed] {
        sh.set_var(variable, changed_copy.path().join("target"));
    }

    assert_eq!(answer_on_the_lower_bound(&changed, RUN), "too cold");
    assert_ends(typed(&changed, TEST), 101, &["on-lower-bound.in"]);
    let judge = typed(&changed, "just judge prog0417 nl mine.py");
    assert_ends(judge, 1, &["on-lower-bound.in"]);
    assert_ends(typed(&changed, "just dist"), 0, &[]);
    assert_eq!(answer_on_the_lower_bound(&changed, SHIPPED), "too cold");
    // Before it stops, it has built the program in PROG0180's English package.
    assert_ends(typed(&changed, "just package"), 1, &["on-lower-bound.in"]);

    assert_eq!(answer_on_the_lower_bound(&clean, RUN), "just right");
    assert_ends(typed(&clean, TEST), 0, &["on-lower-bound.in"]);
    let judge = typed(&clean, "just judge prog0180 nl mine.py");
    assert_ends(judge, 0, &["accepted"]);
    assert_ends(typed(&clean, "just dist"), 0, &[]);
    assert_eq!(answer_on_the_lower_bound(&clean, SHIPPED), "just right");
    assert_ends(typed(&clean, "just package"), 0, &[]);
    assert_has_the_original_packages(&clean);
}

#[test]
fn two_checkouts_may_share_a_target_folder() {
    assert_each_has_its_own_code("CARGO_TARGET_DIR");
}

#[test]
fn two_checkouts_may_share_a_build_folder() {
    assert_each_has_its_own_code("CARGO_BUILD_BUILD_DIR");
}
