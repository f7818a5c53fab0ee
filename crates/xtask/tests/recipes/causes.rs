//! Real mistakes: the driver must see the cause of each.

use testkit::Lang;
use xshell::cmd;

use crate::solution::*;
use crate::{assert_ends, built, copy_with_tool};

#[test]
fn a_wrong_call_of_input_gets_pythons_own_message() {
    for call in ["input('a', 1)", "input(prompt='a')"] {
        let sh = built();
        let python = cmd!(sh, "python3 -c {call}");
        let traceback = assert_ends(python, 1, &["TypeError"]);
        let error = format!("error:     {}\n", traceback.lines().last().unwrap());
        goldilocks()
            .with("int(input())", call)
            .is_not_accepted(&[&error]);
    }
}

#[test]
fn a_panic_has_its_line() {
    let reading = "let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();";
    let parsing = "line.parse::<i32>().unwrap();";
    let untrimmed =
        goldilocks_in_rust().with("main() {", &format!("main() {{\n{reading}\n{parsing}"));
    let place = format!("stops at:  Lena's try.rs, line 3: {parsing}");
    let report = untrimmed.is_not_accepted(&[&place, "InvalidDigit", "; it panics on line 3"]);
    assert!(!report.contains("exit code"), "{report}");

    let helper = file("helper.rs", "pub fn slip() {\n    todo!()\n}");
    let calling = goldilocks_in_rust().with("main() {", "main() { helper::slip();");
    let place = "stops at:  helper.rs, line 2: todo!()";
    calling.and("mod helper;").judge(&[helper], 1, &[place]);
}

/// Whether Python starts these files depends on its version.
#[test]
fn a_byte_that_is_no_utf_8_is_up_to_python() {
    for version in ["3.8", "3.15"] {
        for start in [
            "# coding: utf-8\n# België\n",
            "# coding: latin-1, België\n",
            "# België\n",
        ] {
            let solution = function("nl").after(start);
            let beside = [python3(version)];
            if solution.starts_on(version) {
                solution.judge(&beside, 0, &["note: add the closing lines"]);
                solution
                    .and("1 / 0")
                    .judge(&beside, 1, &["error:     ZeroDivisionError"]);
            } else {
                let report = solution.judge(&beside, 1, &["SyntaxError", "does not compile"]);
                assert!(report.to_lowercase().contains("utf-8"), "{report}");
            }
        }
    }
}

#[test]
fn a_function_that_empties_its_arguments() {
    let copying = "list(kleuren), list(fruitsoorten)";
    let emptying = "[[x.pop() for _ in x[:]] for x in (kleuren, fruitsoorten)]";
    let parts = [
        "call 2: ",
        "you gave:  []",
        "Call 1 changed the list kleuren into [].",
    ];
    function("nl")
        .with(copying, emptying)
        .is_not_accepted(&parts);
}

#[test]
fn a_function_that_appends_to_one_list() {
    let appending = function("nl").with("return paren", "lijst.extend(paren); return lijst");
    let to_a_global = appending.clone().after("lijst = []\n");
    let to_a_default = appending.with("None):", "None, lijst=[]):");
    for solution in [to_a_global, to_a_default] {
        let report = solution.is_not_accepted(&["call 2 has 6 pairs, not 3"]);
        assert!(
            report.starts_with("fixtures/prog0180/nl/statement-1.in"),
            "{report}"
        );
        assert!(!report.contains("MiB"), "{report}");
    }
}

#[test]
fn a_function_that_sets_a_seed_passes_if_it_does_so_once() {
    let shuffle = "random.shuffle(kleuren)";
    for lang in Lang::STATED.map(Lang::name) {
        for seed in ["random.seed(42)", "random.seed(int(time.time()))"] {
            let unseeded = function(lang).after("import time\n");
            let once = unseeded.clone().and(seed);
            let in_each_call = unseeded.with(shuffle, &format!("{seed}; {shuffle}"));
            in_each_call.is_not_accepted(&["not random enough", "Do you set a seed"]);
            once.is_accepted(&[]);
        }
    }
}

#[test]
fn a_function_with_another_name() {
    let misnamed = || function("nl").with("combineer", "combineren");
    for solution in [
        misnamed().after("from random import *\n"),
        misnamed().and(&closing_lines("nl")),
        misnamed().and("print(combineren(['rode'], ['vijg']))"),
    ] {
        let report = solution.is_not_accepted(&["you have:  combineren"]);
        assert!(
            report.starts_with("There is no function combineer"),
            "{report}"
        );
        assert!(!report.contains("fixtures/"), "{report}");
    }
}

#[test]
fn a_function_from_the_file_beside_it() {
    let helper = function("nl").named("helper.py");
    let solution = Solution {
        source: "from helper import *\n".into(),
        ..function("nl")
    };
    solution.judge(&[helper], 0, &["note: do without the module helper"]);
}

#[test]
fn a_missing_module_gets_pythons_own_message() {
    let error = "error:     ModuleNotFoundError: No module named 'randon'";
    let solution = goldilocks().after("import randon\n");
    solution.judge(&[python3("3.8")], 1, &[&format!("{error}\n")]);
    let with_a_guess = format!("{error}. Did you mean: 'random'?\n");
    solution.judge(&[python3("3.15")], 1, &[&with_a_guess]);
}

#[test]
fn a_users_colours_stay_out_of_a_report() {
    let (sh, _copy) = copy_with_tool("python3", &python3("3.15").source);
    sh.write_file("mine.py", "else").unwrap();
    sh.write_file("mine.rs", "{").unwrap();
    for name in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"] {
        sh.set_var(name, "1");
    }
    for (file, message) in [
        ("mine.py", "\nSyntaxError: invalid syntax\n"),
        ("mine.rs", "error: this file contains an unclosed delimiter"),
    ] {
        let report = assert_ends(cmd!(sh, "just judge prog0417 nl {file}"), 1, &[message]);
        assert!(!report.contains("\\u{1b}"), "{report}");
    }
}

#[test]
fn a_program_that_prints_nothing_is_told_why() {
    let reading =
        "value, low, high = [int(input()) for _ in range(3)]\ncold, hot = input(), input()\n";
    let no_else = "if low < value < high: print('juist goed')
elif value < low: print('te', cold)
elif value > high: print('te', hot)";
    let no_print = "def oordeel(value):\n    return 'juist goed'\noordeel(value)";
    let to_stderr = "import sys; print('juist goed', file=sys.stderr)";
    for (rest, advice) in [
        (no_else, "no branch prints for this one"),
        (no_print, "its result is returned but not printed"),
        (to_stderr, "does not print to standard output"),
    ] {
        let solution = file("mine.py", reading).and(rest);
        solution.is_not_accepted(&[advice]);
    }
}

#[test]
fn a_file_that_opens_the_one_beside_it_is_told_why_it_cannot() {
    let in_rust = r#"main() { std::fs::read("words.json").unwrap();"#;
    for solution in [
        goldilocks().after("open('words.json')\n"),
        function("nl").and("open('words.json')"),
        file("program.py", "open('words.json')").of("prog0180"),
        goldilocks_in_rust().with("main() {", in_rust),
    ] {
        let parts = ["standard input, not in a file", "those are not there"];
        solution.judge(&[file("words.json", "[]")], 1, &parts);
    }
}

#[test]
fn a_path_before_the_answer_is_output_like_any_other() {
    let solution = goldilocks().after("import os; print(os.getcwd(), end='/')\n");
    solution.is_not_accepted(&["rejected: 0 of "]);
}

#[test]
fn a_demo_in_rust_is_told_to_read_the_calls() {
    let demo = file(
        "mine.rs",
        r#"fn main() { println!("{:?}", ["een rode vijg"]); }"#,
    )
    .of("prog0180");
    let report = demo.is_not_accepted(&["; it never reads its input"]);
    assert!(!report.contains("as Python prints it"), "{report}");

    let reading =
        r#"main() { for _ in std::fs::read_to_string("/dev/stdin").unwrap().lines().skip(2) {"#;
    let report = demo
        .with("main() {", reading)
        .and("}")
        .is_not_accepted(&["wrong result"]);
    assert!(!report.contains("never reads"), "{report}");
}

#[test]
fn a_helper_may_be_called_solution() {
    let helper = function("nl").named("solution.py");
    let source = "import solution
def combineer(k, f, aantal=None): return solution.combineer(k, f, aantal)";
    let calling = file("mine.py", source).of("prog0180");
    calling.judge(&[helper], 0, &["note: do without the module solution"]);
}

#[test]
fn syntax_that_needs_a_newer_python() {
    let solution = goldilocks().and("f'{low + 'x'}'\n");
    let parts = ["line 4", "does not compile with Python 3.8."];
    let report = solution.judge(&[python3("3.8")], 1, &parts);
    assert_eq!(report.matches("SyntaxError").count(), 1, "{report}");
}

#[test]
fn python_3_8_is_the_oldest_that_runs_a_solution() {
    function("nl").judge(&[python3("3.8")], 0, &["note: add the closing lines"]);
    let failing = goldilocks().and("1 / 0");
    failing.judge(&[python3("3.8")], 1, &["ZeroDivisionError on line 4"]);
    goldilocks().judge(&[python3("3.7")], 1, &["not judged: we need Python 3.8"]);
    goldilocks_in_rust().judge(&[python3("3.7")], 0, &["accepted"]);
}

#[test]
fn rust_that_does_not_compile() {
    let parts = ["unclosed delimiter", "does not compile with rustc 1."];
    goldilocks_in_rust().and("{").is_not_accepted(&parts);
}

#[test]
fn a_file_that_cannot_be_run_is_first_told_what_we_take() {
    for name in ["main.c", "Main.java"] {
        let report =
            file(name, "main").is_not_accepted(&["not judged: we take ", "C, Java and Cargo"]);
        assert_eq!(report.lines().count(), 1, "{report}");
    }
}

#[test]
fn wrong_arguments_are_named() {
    for (arguments, cause) in [
        ("prog1 en Justfile", r#"found "prog1""#),
        ("prog0115 auto Justfile", r#"en, nl, found "auto""#),
        ("prog0115 en", "a language and a file"),
        ("prog0115", "a language and a file"),
        ("", "a language and a file"),
    ] {
        let sh = built();
        let arguments = arguments.split(' ');
        assert_ends(cmd!(sh, "just judge {arguments...}"), 1, &[cause]);
    }
}
