//! Solutions that are no `.py` or `.rs` file.

use crate::solution::*;

const WHERE_TO_WRITE: &str = "gets no sockets, and may write only in the folder $TMPDIR";

pub(crate) const IN_C: &str = r#"#include <stdio.h>
int main(void) {
    long value, lower, upper;
    char low[99], high[99];
    scanf("%ld %ld %ld %98[^\n] %98[^\n]", &value, &lower, &upper, low, high);
    if (lower <= value && value <= upper) puts("juist goed");
    else printf("te %s\n", value < lower ? low : high);
}"#;

pub(crate) const IN_JAVA: &str = r#"public class Main {
    public static void main(String[] arguments) throws Exception {
        var in = new java.util.Scanner(System.in).useDelimiter("\n");
        long value = in.nextLong(), lower = in.nextLong(), upper = in.nextLong();
        String low = in.next(), high = in.next();
        System.out.println(value < lower ? "te " + low : value > upper ? "te " + high : "juist goed");
    }
}"#;

/// A script that builds `main.c` where it may, and becomes that program.
fn script_for_c() -> Solution {
    let script = r#"#!/bin/sh
        cc main.c -o "$TMPDIR/main" && exec "$TMPDIR/main""#;
    file("run", script)
}

/// The same, for `Main.java`.
fn script_for_java() -> Solution {
    let script = r#"#!/bin/sh
        javac -d "$TMPDIR" Main.java && exec java -Xmx1g -cp "$TMPDIR" Main"#;
    file("run", script)
}

#[test]
fn a_script_may_build_only_in_tmpdir() {
    let beside = [file("main.c", IN_C)];
    script_for_c().judge(&beside, 0, &["accepted"]);
    let script = file("run", "#!/bin/sh\ncc main.c -o main && ./main");
    script.judge(&beside, 1, &[WHERE_TO_WRITE, "compile beforehand"]);
}

#[test]
fn a_program_hears_the_rule_only_if_it_gives_up_on_a_denial() {
    let log = "require('fs').writeFileSync('debug.log', '')";
    let handled = |handler| format!("try {{ {log} }} catch (error) {{ {handler} }}");
    for (source, hears_the_rule) in [
        (log.to_owned(), true),
        (handled("console.error(error)"), true),
        (handled("console.error(error); console.log('?')"), false),
        ("console.log('too cold')".to_owned(), false),
        ("slip()".to_owned(), false),
    ] {
        let program = file("mine.js", "#!/usr/bin/env node\n").and(&source);
        let report = program.is_not_accepted(&[]);
        assert_eq!(report.contains(WHERE_TO_WRITE), hears_the_rule, "{report}");
    }
}

#[test]
fn a_denied_log_does_not_hide_how_a_program_ends() {
    let logging = |slip| {
        let start = r#"main(void) { if (!fopen("trace.txt", "a")) perror("trace.txt");"#;
        let source = file("main.c", IN_C).after("#include <stdlib.h>\n");
        [source.with("main(void) {", &format!("{start} {slip}"))]
    };
    script_for_c().judge(&logging(""), 0, &["accepted"]);
    for (slip, cause) in [
        ("*(volatile int *) NULL = 1;", "it crashes (SIGSEGV)"),
        ("abort();", "it crashes (SIGABRT)"),
        ("return 4;", "it ends with exit code 4"),
    ] {
        let headline = format!(".in: {cause}\n");
        let summary = format!(" passed; {cause}\n");
        script_for_c().judge(&logging(slip), 1, &[&headline, &summary, WHERE_TO_WRITE]);
    }
}

#[test]
fn a_script_that_fails_in_three_ways_hears_the_rule_once() {
    let script = r#"#!/bin/sh
        echo started >debug.log
        read value
        case $value in *0) kill -ABRT $$ ;; *1) exit 2 ;; *9) exit 3 ;; esac
        echo te"#;
    let report = file("run", script).is_not_accepted(&["it crashes", "it ends with exit code"]);
    assert_eq!(report.matches(WHERE_TO_WRITE).count(), 1, "{report}");
}

#[test]
fn a_script_that_starts_no_executable_does_not_hear_it() {
    let script = file("run", "#!/bin/sh\n/etc/passwd");
    let report = script.is_not_accepted(&["/etc/passwd: Permission denied"]);
    assert!(!report.contains("help:"), "{report}");
}

#[test]
fn a_segmentation_fault_gets_its_usual_causes() {
    let logging = r#"main(void) { fputs("a", fopen("log", "w"));"#;
    let source = file("main.c", IN_C).with("main(void) {", logging);
    script_for_c().judge(&[source], 1, &["SIGSEGV", "Usual causes: a bad index"]);
}

#[test]
fn an_answer_that_misses_standard_output_is_told_where_to_go() {
    let template = r#"main(void) { freopen("output.txt", "w", stdout);"#;
    let to_a_file = file("main.c", IN_C).with("main(void) {", template);
    let writer = "new java.io.PrintWriter(System.out)";
    let unflushed = file("Main.java", IN_JAVA).with("System.out", writer);
    let to_stderr = goldilocks_in_rust()
        .with("println!", "eprintln!")
        .with("print!", "eprint!");
    let only_returned = file("mine.js", "#!/usr/bin/env node\n(() => 'te koud')()");
    for (solution, beside, advice) in [
        (script_for_c(), vec![to_a_file], "print to a file"),
        (script_for_java(), vec![unflushed], "needs a flush"),
        (to_stderr, vec![], "or to stderr"),
        (only_returned, vec![], "return does not print"),
    ] {
        let report = solution.judge(&beside, 1, &["passed; it prints nothing", advice]);
        assert!(!report.contains("returned but not printed"), "{report}");
    }
}

#[test]
fn an_error_of_node_is_not_cut_out() {
    let program = file("mine.js", "#!/usr/bin/env node\nslip()");
    program.is_not_accepted(&["ReferenceError: slip is not defined", " lines in all)"]);
}

#[test]
fn a_trace_of_java_is_indented_with_spaces() {
    let source = file("Main.java", IN_JAVA).with("var in", "int slip = 1 / 0; var in");
    let report = script_for_java().judge(&[source], 1, &["    at Main.main"]);
    assert!(!report.contains("help:"), "{report}");
}
