//! What a package accepts, `just judge` accepts. What `just judge` accepts
//! without a note, the package accepts.

use crate::solution::{Solution, function, goldilocks, submission};

const CLOSING_LINES: &str = "for a judge, end the file with the lines in";

#[track_caller]
fn both_accept(solution: Solution) {
    let report = solution.judge(0, &["accepted: all"]);
    assert!(!report.contains("note:"), "{report}");
    solution.host("OK: AC");
}

#[track_caller]
fn we_note(solution: Solution, note: &str, verdict: &str) {
    solution.judge(0, &[&format!(" cases\nnote: {note}")]);
    solution.host(verdict);
}

#[track_caller]
fn both_reject(solution: Solution, reason: &str, verdict: &str) {
    solution.judge(1, &[reason, "rejected: "]);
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
    let one_line = "a, b, wie = input(), input(), input()
print(*('kop' if (m == 'kop') == (wie == w) else 'munt' for m, w in [(a, 'eerste'), (b, 'tweede')]))";
    for solution in [wide, Solution("prog0115nl", "py", one_line.into())] {
        we_note(solution, "the layout is not the statement's", "OK: AC");
    }
}

#[test]
fn rust_with_32_bits() {
    let source = r#"fn main() {
        let lines: Vec<_> = std::io::stdin().lines().map(Result::unwrap).collect();
        let [value, lower, upper] = [0, 1, 2].map(|at| lines[at].parse::<i32>().unwrap());
        if (lower..=upper).contains(&value) { return println!("just right") }
        print!("too {} \r\n", lines[if value < lower { 3 } else { 4 }]);
    }"#;
    both_accept(Solution("prog0417en", "rs", source.into()));
}

#[test]
fn a_comment_in_latin_1() {
    both_reject(goldilocks().and("# café\n"), "SyntaxError", "can't decode");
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
        let report = solution.judge(1, &["line 8", "__main__"]);
        assert_eq!(report.matches("Traceback").count(), 1, "{report}");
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
        both_reject(solution, "must be random", "got WA");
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
