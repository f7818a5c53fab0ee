//! What a package accepts, `just judge` accepts. What `just judge` accepts
//! without a note, the package accepts.

use crate::solution::*;

const CLOSING_LINES: &str = "add the closing lines";

#[track_caller]
fn both_accept(solution: Solution) {
    solution.has_no_note();
    solution.host("OK: AC");
}

#[track_caller]
fn we_note(solution: Solution, note: &str, verdict: &str) {
    solution.is_accepted(&[&format!("\nnote: {note}")]);
    solution.host(verdict);
}

#[track_caller]
fn both_reject(solution: Solution, reason: &str, verdict: &str) {
    solution.is_not_accepted(&[reason, "rejected: "]);
    solution.host(verdict);
}

#[test]
fn a_right_program() {
    both_accept(goldilocks());
}

#[test]
fn a_prompt() {
    let asking = goldilocks().with("int(input()", "int(input('Waarde: ')");
    we_note(asking, "take the prompt out", "got WA");
}

#[test]
fn another_layout() {
    let wide = goldilocks().with("'te ' + low", "'te  ' + low");
    let two_lines = goldilocks().with("juist goed", r"juist\ngoed");
    for solution in [wide, two_lines] {
        we_note(solution, "mind the spaces and the lines", "OK: AC");
    }
}

#[test]
fn rust_with_32_bits() {
    both_accept(goldilocks_in_rust());
}

#[test]
fn rust_with_a_large_array_on_the_stack() {
    let start = "main() { let mut buffer = [0u8; 10 << 20]; std::hint::black_box(&mut buffer);";
    both_accept(goldilocks_in_rust().with("main() {", start));
}

#[test]
fn the_globals_of_a_script() {
    let start = "input = __builtins__.input\n__annotations__, __file__, __loader__.name\n";
    both_accept(goldilocks().after(start));
}

#[test]
fn the_globals_of_a_script_on_the_oldest_and_the_newest_python() {
    let hints = "import sys, typing
x: int = 1
assert typing.get_type_hints(sys.modules[__name__]) == {'x': int}
assert ('__cached__' in globals()) == (sys.version_info < (3, 15))\n";
    for version in ["3.8", "3.15"] {
        assert!(file("hints.py", hints).starts_on(version));
        let solution = goldilocks().after(hints);
        let report = solution.judge(&[python3(version)], 0, &["accepted: all"]);
        assert!(!report.contains("note:"), "{report}");
    }
}

#[test]
fn a_script_that_finds_its_folder_first_on_the_path() {
    let start = "import os, sys; os.chdir(sys.path[0]); open(os.path.basename(__file__))\n";
    both_accept(goldilocks().after(start));
}

#[test]
fn a_long_chain_of_elifs() {
    let chain = format!("if not low: pass\n{}", "elif not low: pass\n".repeat(1100));
    let long = goldilocks().and(&chain);
    both_accept(long.clone());

    // It is judged like any other file.
    let asking = long.with("int(input()", "int(input('Waarde: ')");
    we_note(asking, "take the prompt out", "got WA");
}

#[test]
fn a_comment_in_latin_1() {
    both_reject(goldilocks().and("# café\n"), "SyntaxError", "can't decode");
}

#[test]
fn a_file_with_the_name_of_a_module() {
    we_note(
        submission("nl").named("random.py"),
        "rename the file",
        "got RTE",
    );
    both_accept(goldilocks().named("test.py"));
    both_accept(goldilocks().named("time.py").after("import time\n"));
}

#[test]
fn a_program_that_reads_the_transcript() {
    both_accept(submission("en"));
    both_accept(submission("nl"));
    let other_name = submission("nl").with("def combineer", "def paar");
    both_accept(other_name.with(": combineer", ": paar"));
}

#[test]
fn a_function_without_the_closing_lines() {
    for try_out in ["", "if __name__ == '__main__': print(combineer([], []))"] {
        we_note(function("nl").and(try_out), CLOSING_LINES, "got WA");
    }
}

#[test]
fn a_function_that_prints_more_than_the_answers() {
    let trying = function("nl").and("if __name__ == '__main__': print(combineer([], []))\n");
    we_note(
        trying.and(&closing_lines("nl")),
        "on a judge it prints more",
        "got WA",
    );
}

#[test]
fn a_file_that_needs_a_real_module_and_a_real_stdout() {
    let start = "import random, sys; from sys import stdout
sys.stdout.reconfigure(encoding='utf-8'); sys.modules[__name__]";
    let printing = |solution: Solution| {
        let solution = solution.with("import random, sys", start);
        solution.with("return paren", "print(paren, file=stdout)")
    };
    both_accept(printing(submission("nl")));
    we_note(printing(function("nl")), CLOSING_LINES, "got WA");
}

#[test]
fn a_file_that_stops_before_its_function_is_called() {
    for (line, verdict) in [("exit()", "got WA"), ("while input(): pass", "got RTE")] {
        let solution = function("nl").and(line);
        solution.is_not_accepted(&[&format!("line 8: {line}"), "before we can call"]);
        solution.host(verdict);
    }
}

#[test]
fn a_shuffle_of_the_first_few_words() {
    let few = "kleuren[:4] = random.sample(kleuren[:4], len(kleuren[:4]))
    fruitsoorten[:4] = random.sample(fruitsoorten[:4], len(fruitsoorten[:4]))";
    for lang in ["en", "nl"] {
        let whole = "random.shuffle(kleuren)\n    random.shuffle(fruitsoorten)";
        let solution = submission(lang).with(whole, few);
        both_reject(solution, "not random enough", "got WA");
    }
}

#[test]
fn a_word_that_may_not_be_both_colour_and_fruit() {
    for lang in ["en", "nl"] {
        let others = "[f for f in fruitsoorten if f not in kleuren]";
        let solution = submission(lang).with("list(fruitsoorten)", others);
        both_reject(solution, "word-in-both-lists.in", "got WA");
    }
}
