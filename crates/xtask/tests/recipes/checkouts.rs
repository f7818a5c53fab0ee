//! Two checkouts that build in one folder. Cargo takes them for one workspace.

use testkit::root;
use xshell::{Cmd, Shell, cmd};

use crate::solution::goldilocks;
use crate::{assert_ends, copy_with};

/// In an exercise, in the program that a package ships, in the bundler and in a task.
const EXPERIMENTS: [(&str, &str, &str); 4] = [
    ("prog0417/src/lib.rs", "< self.lower", "<= self.lower"),
    ("prog0180/src/help.txt", "Example", "Experiment"),
    ("testkit/src/bundle/mod.rs", "Generated", "Experiment"),
    ("xtask/src/package/pack.py", "1980", "1999"),
];

/// As a user types it, without the variable that this test has from its own Cargo.
fn just<'a>(sh: &'a Shell, recipe: &str) -> Cmd<'a> {
    let just = cmd!(sh, "just").args(recipe.split(' '));
    just.env_remove("SPOJ_CHECKOUT")
}

fn answer_on_the_lower_bound(sh: &Shell) -> String {
    let program = cmd!(sh, "target/dist/auto/prog0417");
    program.stdin("20 20 30 cold hot").read().unwrap()
}

/// The `variable` names the folder that they share.
fn assert_each_ships_its_own_code(variable: &str) {
    let (clean, _clean_copy) = copy_with(&[("mine.py", &goldilocks().source)]);
    let (changed, changed_copy) = copy_with(&[]);
    for (file, old, new) in EXPERIMENTS {
        let path = format!("crates/{file}");
        let source = changed.read_file(&path).unwrap();
        assert!(source.contains(old), "{path}");
        changed.write_file(path, source.replace(old, new)).unwrap();
    }
    for sh in [&clean, &changed] {
        sh.set_var(variable, changed_copy.path().join("target"));
    }

    assert_ends(just(&changed, "dist"), 0, &[]);
    assert_eq!(answer_on_the_lower_bound(&changed), "too cold");
    assert_ends(just(&changed, "package"), 1, &["on-lower-bound.in"]);

    assert_ends(just(&clean, "dist"), 0, &[]);
    assert_eq!(answer_on_the_lower_bound(&clean), "just right");
    assert_ends(just(&clean, "judge prog0417 nl mine.py"), 0, &["accepted"]);
    assert_ends(just(&clean, "package"), 0, &[]);
    let original = root().join("target/package");
    assert_ends(cmd!(clean, "diff -r target/package {original}"), 0, &[]);
}

#[test]
fn two_checkouts_may_share_a_target_folder() {
    assert_each_ships_its_own_code("CARGO_TARGET_DIR");
}

#[test]
fn two_checkouts_may_share_a_build_folder() {
    assert_each_ships_its_own_code("CARGO_BUILD_BUILD_DIR");
}
