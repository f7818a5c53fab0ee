//! How a right function has got its name makes no difference.

use testkit::Lang;
use xshell::cmd;

use crate::solution::*;
use crate::{assert_ends, cases, copy_with};

/// Each may use the right function `paren`, which `helper.py` has too, as `combineer`.
const BINDINGS: [&str; 12] = [
    "def combineer(k, f, aantal=None): return paren(k, f, aantal)",
    "combineer = paren",
    "combineer = lambda k, f, aantal=None: paren(k, f, aantal)",
    "import functools; combineer = functools.partial(paren)",
    "if paren:\n    def combineer(k, f, aantal=None): return paren(k, f, aantal)",
    "def start():\n    global combineer\n    combineer = paren\nstart()",
    "globals()['combi' + 'neer'] = paren",
    "class Maker: __call__ = staticmethod(paren)\ncombineer, other = Maker(), None",
    "from helper import combineer",
    "from helper import combineer as other; combineer = other",
    "from helper import *",
    "import helper; combineer = helper.combineer",
];

const UNDER_THE_MAIN_GUARD: [&str; 7] = [
    "pass",
    "assert combineer([], []) == []",
    "print(combineer(['rode'], ['vijg']))",
    "n = int(input())",
    "sys.stdin.read()",
    "exit()",
    "combineer = None",
];

fn all_kinds() -> Vec<String> {
    let paren = function("nl").with("combineer", "paren").source;
    let mut sources = Vec::new();
    for binding in BINDINGS {
        for guarded in UNDER_THE_MAIN_GUARD {
            let source = format!("{paren}{binding}\nif __name__ == '__main__': {guarded}\n");
            sources.push(source.clone() + &closing_lines("nl"));
            sources.push(source);
        }
    }
    sources
}

#[test]
fn each_kind_is_accepted_and_has_a_note_exactly_if_the_package_rejects_it() {
    let (sh, _copy) = copy_with(&[("helper.py", &function("nl").source)]);
    // Two cases will do for so many files.
    let fewer =
        "find fixtures/prog0180/nl -type f ! -name statement-1.* ! -name more-colors.* -delete";
    cmd!(sh, "sh -fc {fewer}").read().unwrap();
    assert_ends(cmd!(sh, "just package"), 0, &[]);

    let package = "target/package/prog0180nl";
    let sources = all_kinds();
    let names: Vec<_> = (0..sources.len()).map(|n| format!("s{n:03}.py")).collect();
    for (name, source) in names.iter().zip(&sources) {
        sh.write_file(name, source).unwrap();
        sh.copy_file(name, format!("{package}/submissions/accepted"))
            .unwrap();
    }
    let class = &names;
    let ours = assert_ends(cmd!(sh, "just judge prog0180 nl {class...}"), 0, &[]);
    let verify = cmd!(sh, "verifyproblem {package} -p submissions -t 10");
    let theirs = assert_ends(verify, 1, &[]);

    for (name, source) in names.iter().zip(&sources) {
        let line_in = |text: &str| text.lines().find(|l| l.contains(name)).unwrap().to_owned();
        let our_line = line_in(&ours);
        let their_line = line_in(&theirs);
        assert_eq!(
            our_line.contains("; note: "),
            !their_line.contains("OK: AC"),
            "{source}\n{our_line}\n{their_line}"
        );
    }
}

#[test]
fn a_wrong_file_is_told_the_same_with_each_binding() {
    let paren = function("nl").with("combineer", "paren");
    for binding in &BINDINGS[..3] {
        let bound = paren.clone().and(&format!("{binding}\n"));
        let stops_after = bound.clone().and("n = int(input())");
        stops_after.is_not_accepted(&["it stops before we can call its function"]);
        let report = bound
            .after("1 / 0\n")
            .is_not_accepted(&["ZeroDivisionError on line 1"]);
        assert!(!report.contains("no function"), "{report}");
    }
}

#[test]
fn a_function_may_get_its_name_under_the_main_guard() {
    let paren = function("nl").with("combineer", "paren");
    for binding in &BINDINGS[..2] {
        let guarded = format!("if __name__ == '__main__':\n    {binding}\n");
        let solution = paren.clone().and(&guarded);
        solution.is_accepted(&["note: add the closing lines"]);
    }
}

/// A file without the `def` is first imported, to see whether that gives the function.
#[test]
fn the_search_for_a_function_leaves_no_trace() {
    let program = submission("nl")
        .with("def combineer", "def paren")
        .with(": combineer", ": paren")
        .with("in sys.stdin", "in lines")
        .after("lines = open(0).readlines()\n");
    program.has_no_note();
    let chatty = program.after("import os; os.write(2, b'hello')\nprint('[]', flush=True)\n");
    let chatty = chatty.with("in lines", "in []");
    let report = chatty.is_not_accepted(&["messages:  hello\n"]);
    assert!(report.starts_with("fixtures/"), "{report}");

    let cases = cases("prog0180", Lang::Nl);
    let right = cases.iter().filter(|case| case.answer == "[]\n").count();
    let summary = format!("rejected: {right} of {} cases", cases.len());
    assert!(report.contains(&summary), "{report}");
}

#[test]
fn a_program_without_the_def_is_also_judged_on_its_first_run() {
    let program = submission("nl")
        .with("def combineer", "def paren")
        .with(": combineer", ": paren");
    let only_again = "import os\nif not os.path.exists('seen'): open('seen', 'w'); 1 / 0\n";
    let note = "note: on a judge it fails; there it runs only once";
    program.clone().after(only_again).is_accepted(&[note]);

    let through_a_file = "with open('copy', 'a') as copy: copy.write(open(0).read())\n";
    let appending = program.with("in sys.stdin", "in open('copy')");
    appending.after(through_a_file).has_no_note();
}
