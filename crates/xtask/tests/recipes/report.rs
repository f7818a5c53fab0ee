//! What `just judge` says of a mistake, and how it ends a run.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use xshell::cmd;

use crate::solution::{Solution, function, goldilocks};
use crate::{assert_ends, built, copy_with};

#[test]
fn the_data_find_each_mistake_in_a_program() {
    for (old, new, reason) in [
        ("+ low", "+ low.lower()", "letter case counts"),
        ("+ high", "+ high.lower()", "letter case counts"),
        ("+ high", "+ high.split()[0]", "several-words.in"),
        ("goed')", "goed'); 1 / 0", "ZeroDivisionError"),
        ("goed')", "goed'); bytes(1600 << 20)", "MemoryError"),
        ("goed')", "goed')\nwhile 1: print(value)", "8 MiB of output"),
    ] {
        let parts = [reason, "input:", "expected:", "you gave:"];
        goldilocks().with(old, new).judge(1, &parts);
    }
}

#[test]
fn the_data_find_each_mistake_in_a_function() {
    for (lang, number) in [("en", "number"), ("nl", "aantal")] {
        let capped_by = |list| {
            let steps = format!("range(min({number} or 0, len({list})))");
            format!("[(kleuren[i], fruitsoorten[i]) for i in {steps}]; return")
        };
        for (old, new, reason) in [
            ("=None", "=3", "expected a list of length"),
            ("=None", "=100", "expected a list of length 110"),
            ("random.shuffle(kleuren)", "pass", "must be random"),
            ("random.shuffle(fruitsoorten)", "pass", "must be random"),
            ("    kleuren,", "    random.seed(1); kleuren,", "be random"),
            ("+ k +", "+ k.lower() +", "capital-letters.in"),
            ("return", "print(paren); return", "but not both"),
            ("return", &capped_by("fruitsoorten"), "IndexError"),
            ("return", &capped_by("kleuren"), "IndexError"),
        ] {
            function(lang).with(old, new).judge(1, &[reason]);
        }
    }
}

#[test]
fn a_function_that_empties_its_arguments_is_shown_the_call() {
    let emptying =
        "kleuren, fruitsoorten = [[x.pop() for _ in x[:]] for x in (kleuren, fruitsoorten)]";
    let copying = "kleuren, fruitsoorten = list(kleuren), list(fruitsoorten)";
    let parts = [
        "call 2:    >>> combineer(kleuren, fruitsoorten",
        "you gave:  []",
        "Call 1 changed the list kleuren into [].",
    ];
    function("nl").with(copying, emptying).judge(1, &parts);
}

#[test]
fn a_missing_colon_is_shown_once() {
    let report = function("nl").with("None):", "None)").judge(1, &["line 2"]);
    assert_eq!(report.matches("SyntaxError").count(), 1, "{report}");
}

#[test]
fn a_later_edition_is_named_as_the_reason() {
    let amount = function("en").with("number=", "amount=");
    let amount = amount.with(":number", ":amount");
    amount.judge(1, &[r#"has "number" where a later one has "amount""#]);
    let tails = Solution("prog0115en", "py", "print('tails\\ntails')".into());
    tails.judge(1, &["SPOJ's edition"]);
}

#[test]
fn rust_that_does_not_compile_gets_the_compilers_reason() {
    Solution("prog0115en", "rs", "fn main() {".into()).judge(1, &["unclosed delimiter"]);
}

#[test]
fn a_file_that_cannot_be_run_gets_one_sentence() {
    for extension in ["c", "java"] {
        let report = Solution("prog0115en", extension, "main".into()).judge(1, &["compile"]);
        assert!(report.starts_with("not judged: ") && report.lines().count() == 1);
    }
}

#[test]
fn java_starts_within_the_limit_on_memory() {
    let script = "#!/bin/sh\njava -version && python3 mine.py";
    let (sh, _copy) = copy_with(&[("run", script), ("mine.py", &goldilocks().2)]);
    let judge = cmd!(sh, "sh -c 'chmod +x run; just judge prog0417 nl run'");
    assert_ends(judge, 0, &["accepted", "note: a judge takes only source"]);
}

#[test]
fn what_a_judge_would_not_be_sent_gets_a_note() {
    let source = goldilocks().and("import helper\n").and(&"#".repeat(50_000));
    let (sh, _copy) = copy_with(&[("mine.py", &source.2), ("helper.py", "")]);
    let notes = ["note: shorten the file", "note: import only"];
    assert_ends(cmd!(sh, "just judge prog0417 nl mine.py"), 0, &notes);
}

#[test]
fn a_terminal_shows_progress() {
    let (sh, _copy) = copy_with(&[("mine.py", "")]);
    let at_a_terminal = cmd!(sh, "script -ec 'just judge prog0115 en mine.py'");
    assert_ends(at_a_terminal, 1, &["running case 8 of 8"]);
}

#[test]
fn a_class_gets_a_line_for_each_file() {
    let (sh, _copy) = copy_with(&[("a.py", ""), ("b.py", &goldilocks().2)]);
    let judge = || cmd!(sh, "just judge prog0417 nl");
    assert_ends(judge().args(["b.py", "b.py"]), 0, &[]);
    let parts = ["a.py: rejected", "\nno.py: not judged", "\nb.py: accepted"];
    let lines = assert_ends(judge().args(["a.py", "no.py", "b.py"]), 1, &parts);
    assert_eq!(lines.lines().count(), 3, "{lines}");
}

#[test]
fn wrong_arguments_are_named() {
    for (arguments, cause) in [
        ("prog1 en Justfile", r#"found "prog1""#),
        ("prog0115 auto Justfile", r#"en, nl, found "auto""#),
        ("prog0115 en", "a language and a file"),
    ] {
        let sh = built();
        let arguments = arguments.split(' ');
        assert_ends(cmd!(sh, "just judge {arguments...}"), 1, &[cause]);
    }
}

/// Judges a solution that never ends, with a child that has left its group, and
/// sends `signal` as a terminal does. Signal 0 does nothing.
fn assert_nothing_is_left(signal: &str, last_words: &str) {
    let script = "import os, pathlib, subprocess
child = subprocess.Popen(['sleep', '600'], start_new_session=True)
pathlib.Path(os.environ['PIDS']).write_text(f'{os.getpid()} {child.pid}')
child.wait()";
    let (sh, copy) = copy_with(&[("mine.py", script), ("pids", "")]);
    let mut judge = Command::from(cmd!(sh, "just judge prog0115 en mine.py"));
    judge.env("PIDS", copy.path().join("pids")).process_group(0);
    judge.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    while sh.read_file("pids").unwrap().is_empty() && judge.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(20));
    }
    let kill = format!("kill -{signal} -{}", judge.id());
    cmd!(sh, "sh -c {kill}").read().unwrap();
    let output = format!("{:?}", judge.wait_with_output().unwrap());
    assert!(output.contains(last_words), "{output}");
    for pid in sh.read_file("pids").unwrap().split(' ') {
        assert!(!sh.path_exists(format!("/proc/{pid}")), "{pid} is left");
    }
}

#[test]
fn the_first_time_out_ends_it_all() {
    assert_nothing_is_left("0", "1 of 8 cases failed, and then we stopped");
}

#[test]
fn ctrl_c_or_a_closed_terminal_ends_it_all() {
    assert_nothing_is_left("INT", "error: interrupted");
    assert_nothing_is_left("HUP", "error: interrupted");
}
