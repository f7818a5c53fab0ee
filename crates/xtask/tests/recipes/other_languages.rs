//! Solutions that are no `.py` or `.rs` file.

use testkit::text;
use xshell::cmd;

use crate::solution::*;
use crate::{assert_ends, copy_with};

const WHERE_TO_WRITE: &str = "may write only in the folder that $TMPDIR names";

const IN_C: &str = r#"#include <stdio.h>
int main(void) {
    long value, lower, upper;
    char low[99], high[99];
    scanf("%ld %ld %ld %98[^\n] %98[^\n]", &value, &lower, &upper, low, high);
    if (lower <= value && value <= upper) puts("juist goed");
    else printf("te %s\n", value < lower ? low : high);
}"#;

const IN_JAVA: &str = r#"public class Main {
    public static void main(String[] arguments) throws Exception {
        var in = new java.util.Scanner(System.in).useDelimiter("\n");
        long value = in.nextLong(), lower = in.nextLong(), upper = in.nextLong();
        String low = in.next(), high = in.next();
        System.out.println(value < lower ? "te " + low : value > upper ? "te " + high : "juist goed");
    }
}"#;

#[test]
fn the_commands_in_the_readme_judge_c_java_and_cargo() {
    let readme = text("README.md".as_ref()).unwrap();
    let (_, section) = readme.split_once("### C, Java and Cargo\n").unwrap();
    let block = section.split("```").nth(1).unwrap();

    let manifest = "[package]\nname = 'mine'\nedition = '2021'";
    let folder = tempfile::tempdir().unwrap();
    let (sh, _copy) = copy_with(&[]);
    for (name, source) in [
        ("main.c", IN_C),
        ("Main.java", IN_JAVA),
        ("Cargo.toml", manifest),
        ("src/main.rs", &dutch_goldilocks_in_rust().source),
    ] {
        let path = folder.path().join("mine").join(name);
        sh.write_file(path, source).unwrap();
    }
    // Another `HOME` would hide Rust.
    let script = block.trim_start_matches("sh").replace('~', "\"$FOLDER\"");
    let commands = cmd!(sh, "sh -ec {script}").env_remove("CARGO_TARGET_DIR");
    let report = assert_ends(commands.env("FOLDER", folder.path()), 0, &[]);
    assert_eq!(report.matches("accepted: all").count(), 3, "{report}");
}

#[test]
fn a_script_that_builds_is_told_once_where_it_may_write() {
    let beside = [file("main.c", IN_C), file("Main.java", IN_JAVA)];
    for command in [
        "cc main.c -o main && ./main",
        "javac Main.java && java Main",
        "/etc/passwd",
    ] {
        let script = file("run", &format!("#!/bin/sh\n{command}"));
        let report = script.judge(&beside, 1, &[]);
        assert_eq!(report.matches(WHERE_TO_WRITE).count(), 1, "{report}");
        assert!(!report.contains("plain name"), "{report}");
    }
    let in_tmpdir = r#"#!/bin/sh
        cc main.c -o "$TMPDIR/main" && "$TMPDIR/main""#;
    file("run", in_tmpdir).judge(&beside, 0, &["accepted"]);
}

#[test]
fn so_is_a_program_that_handles_the_error_of_its_log() {
    let source = "try { require('fs').writeFileSync('debug.log', '') } catch { console.log('?') }";
    let program = file("mine.js", "#!/usr/bin/env node\n").and(source);
    program.is_not_accepted(&["wrong answer", WHERE_TO_WRITE]);
}
