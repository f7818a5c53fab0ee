//! Each note goes away when a student does what it says.

use crate::solution::*;

/// The lines that the last note in `report` shows.
fn shown_lines(report: &str) -> &str {
    let (_, lines) = report.split_once(":\n\n").unwrap();
    lines
}

#[test]
fn submit_the_source_code() {
    let script = file("run", "#!/bin/sh\npython3 mine.py");
    script.judge(
        &[goldilocks().named("mine.py")],
        0,
        &["note: submit the source code"],
    );
    goldilocks().has_no_note();
}

#[test]
fn put_all_your_code_in_this_file() {
    let with_a_module = goldilocks_in_rust().after("mod helper;\n");
    with_a_module.judge(&[file("helper.rs", "")], 0, &["note: put all your code"]);
    with_a_module
        .with("mod helper;", "mod helper {}")
        .has_no_note();
}

#[test]
fn shorten_the_file() {
    let comment = "#".repeat(50_000);
    let long = goldilocks().and(&comment);
    long.is_accepted(&["note: shorten the file"]);
    long.with(&comment, "#").has_no_note();
}

#[test]
fn rename_the_file() {
    // The second is a module that `random` imports in its turn.
    for name in ["random.py", "bisect.py"] {
        submission("nl")
            .named(name)
            .is_accepted(&["note: rename the file"]);
    }
    submission("nl").named("solution.py").has_no_note();
}

#[test]
fn mind_the_spaces() {
    let wide = goldilocks().with(
        "print('te ' + low if",
        "print('te ', low) if value < lower else print(0 if",
    );
    wide.is_accepted(&[
        "note: mind the spaces",
        "expected:  te koud\n  you gave:  te  koud",
    ]);
    wide.with("'te ', low", "'te', low").has_no_note();
}

#[test]
fn take_the_prompt_out() {
    let asking = goldilocks().with("int(input()", "int(input('Waarde: ')");
    asking.is_accepted(&["note: take the prompt out", "\"Waarde: \""]);
    asking.with("'Waarde: '", "").has_no_note();
}

#[test]
fn do_without_the_module() {
    let importing = goldilocks().after("import helper\n");
    importing.judge(
        &[file("helper.py", "")],
        0,
        &["note: do without the module helper"],
    );
    importing.with("import helper", "").has_no_note();
}

#[test]
fn add_the_closing_lines() {
    for lang in ["en", "nl"] {
        let report = function(lang).is_accepted(&["note: add the closing lines"]);
        assert!(!report.contains("crates/"), "{report}");
        function(lang).and(shown_lines(&report)).has_no_note();
    }
}

#[test]
fn take_out_your_own_calls_and_tests() {
    let docstring = "None):\n    '''\n    >>> combineer([], [])\n    ['another draw']\n    '''";
    for (own_line, printed) in [
        ("import doctest; doctest.testmod()", "Failed example:"),
        (
            "print(combineer(['a'], ['b']))",
            "it prints: ['een a b']\n  help:",
        ),
    ] {
        let own_lines = format!("if __name__ == '__main__':\n    {own_line}\n");
        let trying = function("nl").with("None):", docstring).and(&own_lines);
        let report = trying.is_accepted(&[printed, "note: add the closing lines"]);

        let closed = trying.and(shown_lines(&report));
        let report = closed.is_accepted(&["note: on a judge it prints more", printed]);
        assert!(!report.contains("closing lines"), "{report}");
        closed.with(&own_lines, "").has_no_note();
    }
}

#[test]
fn take_out_what_stops_it() {
    for (own_line, place) in [
        ("exit()", "line 8: if __name__ == '__main__': exit()"),
        ("combineer(1, 2)", "TypeError"),
        ("input()", "name 'kleuren' is not defined"),
    ] {
        let own_line = format!("if __name__ == '__main__': {own_line}\n");
        let stopping = function("nl").and(&own_line).and(&closing_lines("nl"));
        let report = stopping.is_accepted(&["note: on a judge it does not get to its end", place]);
        assert!(!report.contains("closing lines"), "{report}");
        stopping.with(&own_line, "").has_no_note();
    }
}

#[test]
fn let_only_the_closing_lines_read_the_input() {
    let reading = submission("nl").after("import sys; sys.stdin.read()\n");
    reading.is_accepted(&["note: on a judge it fails; only the closing lines may read"]);
    reading.with("; sys.stdin.read()", "").has_no_note();
}

#[test]
fn mend_what_the_main_guard_changes() {
    let own_line = "if __name__ == '__main__': most = 2\n";
    let capped = function("nl")
        .with("return paren", "return paren[:most]")
        .after("most = None\n");
    let closed = capped.and(own_line).and(&closing_lines("nl"));
    let report = closed.is_accepted(&[
        "note: on a judge it fails",
        "expected a list of length 3, found one of length 2",
    ]);
    assert!(!report.contains("prints more"), "{report}");
    closed.with(own_line, "").has_no_note();
}

#[test]
fn do_without_an_installed_module() {
    // It comes with problemtools.
    let importing = goldilocks().after("import yaml\n");
    importing.is_accepted(&["note: do without the module yaml"]);
}
