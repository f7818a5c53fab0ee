//! The recipes, with tools that behave as a later release might.

use testkit::platform;
use xshell::{Shell, cmd};

use crate::solution::goldilocks;
use crate::{assert_ends, copy_with, copy_with_tool};

fn assert_a_users_recipes_pass(sh: &Shell) {
    assert_ends(cmd!(sh, "just test"), 0, &[" tests passed, including "]);
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &["accepted"]);
    assert_ends(cmd!(sh, "just dist"), 0, &["target/dist/auto.tar.gz"]);
    assert_ends(cmd!(sh, "just package"), 0, &["package/prog0180nl.zip"]);
}

#[test]
fn a_new_warning_stops_only_a_maintainer() {
    let script = "#!/bin/sh\nPATH=${PATH#*/tools:} exec rustc \"$@\" -Wunused-results";
    let (sh, _copy) = copy_with_tool("rustc", script);
    sh.remove_path("target/single-files").unwrap();
    assert_a_users_recipes_pass(&sh);
    assert_ends(cmd!(sh, "just compilers"), 1, &["unused result"]);
}

#[test]
fn cargo_may_build_anywhere() {
    let (sh, copy) = copy_with(&[("mine.py", &goldilocks().source)]);
    sh.set_var("CARGO_TARGET_DIR", copy.path().join("products"));
    sh.set_var("CARGO_BUILD_BUILD_DIR", copy.path().join("parts"));
    assert_a_users_recipes_pass(&sh);
}

#[test]
fn other_words_of_the_test_programs_change_no_exit_code() {
    let script = r#"#!/bin/sh
        printed=$("$@"); code=$?
        printf '%s\n' "$printed" |
            sed 's/^test result:/Summary:/; s/\.\.\. ok$/PASS/; s/: test$/: case/'
        exit $code"#;
    let (sh, _copy) = copy_with_tool("reword", script);
    let platform = platform().unwrap().replace('-', "_").to_uppercase();
    sh.set_var(format!("CARGO_TARGET_{platform}_RUNNER"), "reword");

    let passed = ["the tests passed, but we cannot read how many"];
    assert_ends(cmd!(sh, "just test prog0115"), 0, &passed);
    assert_ends(cmd!(sh, "just test prog0115 statement-1"), 0, &passed);
    assert_ends(
        cmd!(sh, "just test prog0115 nothing-like-it"),
        1,
        &["no test"],
    );
    sh.write_file("fixtures/prog0115/nl/statement-1.out", "rand")
        .unwrap();
    let printed = assert_ends(cmd!(sh, "just test prog0115"), 101, &["\"rand\\n\""]);
    assert!(!printed.contains("stopped"), "{printed}");
}
