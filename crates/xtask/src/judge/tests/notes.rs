//! What gives a note, and what does not.

use super::made_up::*;
use crate::judge::decide::{Note, Verdict};
use crate::judge::facts::{Facts, File};

/// The name of each note.
#[track_caller]
fn notes(verdict: Verdict) -> Vec<&'static str> {
    let Verdict::Accepted { notes, .. } = verdict else {
        panic!("{verdict:?}");
    };
    let name = |note: &Note| match note {
        Note::NotSource => "not source",
        Note::NotAlone => "not alone",
        Note::TooLong => "too long",
        Note::Namesake(_) => "namesake",
        Note::Layout(_) => "layout",
        Note::Prompt(_) => "prompt",
        Note::Import(_) => "import",
        Note::Stops(_) => "stops",
        Note::PrintsMore(_) => "prints more",
        Note::ClosingLines(_) => "closing lines",
        Note::NeedsAnEarlierRun(_) => "earlier run",
        Note::Fails(_) => "fails",
    };
    notes.iter().map(name).collect()
}

#[test]
fn the_file_itself() {
    let right = || prints("te koud\n");
    let compiled = || compiled_prints("te koud\n");
    for (file, run, expected) in [
        (source(""), right(), vec![]),
        (source(&"#".repeat(50_000)), right(), vec![]),
        (source(&"#".repeat(50_001)), right(), vec!["too long"]),
        (
            File::SourceWithModules(vec![]),
            compiled(),
            vec!["not alone"],
        ),
        (File::Executable, compiled(), vec!["not source"]),
        (source(""), right().named_after("random"), vec!["namesake"]),
        (source(""), prints("te  koud\n"), vec!["layout"]),
    ] {
        let verdict = judged(&file, &goldilocks(), &[run]);
        assert_eq!(notes(verdict), expected);
    }
}

#[test]
fn help_gets_a_note_only_if_a_judge_would_miss_it() {
    let right = || prints("te koud\n");
    let no_module = || silent().raising("ModuleNotFoundError");
    #[rustfmt::skip]
    let table = [
        // With help, without help, and the notes.
        (right().prompting("? "), prints("? te koud\n"), vec!["prompt"]),
        (right().prompting(" "), prints(" te koud\n"), vec!["layout"]),
        (right().importing("numpy"), no_module(), vec!["import"]),
        (right().importing("numpy"), right(), vec![]),
        (right().importing("numpy").prompting("? "), no_module(), vec!["prompt", "import"]),
        (right().importing("numpy"), no_module().named_after("code"), vec!["namesake", "import"]),
    ];
    for (with_help, without_help, expected) in table {
        let verdict = judged_twice(&source(""), &goldilocks(), &[with_help], &[without_help]);
        assert_eq!(notes(verdict), expected);
    }
}

#[test]
fn a_function_is_told_what_a_judge_sees() {
    let answers = [TWO_PAIRS, ONE_PAIR].concat();
    let retyped = CLOSING_LINES
        .replace('"', "'")
        .replace(", ", ",")
        .replace("\n\n", "\r\n");
    let with_extra = || prints(&format!("a try\n{answers}"));
    #[rustfmt::skip]
    let table = [
        // The file, what it does on a judge, and the notes.
        (CLOSING_LINES, prints(&answers), vec![]),
        ("", prints(&answers), vec![]),
        ("", silent(), vec!["closing lines"]),
        ("", with_extra().not_reading(), vec!["prints more", "closing lines"]),
        ("", silent().exiting(0), vec!["stops", "closing lines"]),
        ("", prints(""), vec!["closing lines"]),
        // Lines of its own that make the calls, well or badly.
        ("", with_extra(), vec!["prints more"]),
        ("", prints(&answers).raising("EOFError"), vec!["stops"]),
        ("", prints(&answers.replace("een", "a")), vec!["closing lines"]),
        // The closing lines are there.
        (CLOSING_LINES, with_extra(), vec!["prints more"]),
        (CLOSING_LINES, with_extra().exiting(0), vec!["prints more"]),
        (CLOSING_LINES, silent().exiting(0), vec!["stops"]),
        (&retyped, silent().exiting(0), vec!["stops"]),
        (CLOSING_LINES, prints("a try\n").raising("NameError"), vec!["stops"]),
        (CLOSING_LINES, silent().out_of_time(), vec!["stops"]),
        (CLOSING_LINES, prints(""), vec!["fails"]),
        (CLOSING_LINES, prints("[]\n[]\n"), vec!["fails"]),
        // They are there, but never run.
        (CLOSING_LINES, silent(), vec!["closing lines"]),
    ];
    for (text, on_a_judge, expected) in table {
        let verdict = right_function(text, on_a_judge.clone());
        assert_eq!(notes(verdict), expected, "{text}\n{on_a_judge:?}");
    }
}

#[test]
fn a_program_without_the_def_must_pass_when_it_runs_only_once() {
    let right = || prints(&[TWO_PAIRS, ONE_PAIR].concat());
    let wrong = || prints("[]\n[]\n");
    let second_run = |facts: Facts| facts.lacking_the_function(&[]);
    let mut alias = gives(&[TWO_PAIRS, ONE_PAIR]);
    alias.record.forgiven.trial_import = true;
    for (with_help, only_run, expected) in [
        (second_run(right()), right(), vec![]),
        (second_run(wrong()), right(), vec![]),
        (second_run(right()), wrong(), vec!["earlier run"]),
        (alias, wrong(), vec!["fails"]),
    ] {
        let file = source(CLOSING_LINES);
        let verdict = judged_twice(&file, &fruits(), &[with_help], &[only_run]);
        assert_eq!(notes(verdict), expected);
    }
}

#[test]
fn a_missing_module_is_not_told_twice() {
    let with_help = gives(&[TWO_PAIRS, ONE_PAIR]).importing("numpy");
    let stops = silent().raising("ModuleNotFoundError");
    let verdict = judged_twice(&source(CLOSING_LINES), &fruits(), &[with_help], &[stops]);
    assert_eq!(notes(verdict), ["import"]);
}

#[test]
fn only_the_lines_around_the_answers_are_said_to_be_extra() {
    let own_result = "['een rode peer', 'een gele vijg']\n";
    for (output, expected) in [
        (vec![own_result, TWO_PAIRS, ONE_PAIR], vec![own_result]),
        (vec![TWO_PAIRS, ONE_PAIR, own_result], vec![own_result]),
        (
            vec![own_result, "[]\n", "[]\n", "done\n"],
            vec![own_result, "done\n"],
        ),
        (
            vec![own_result, ONE_PAIR, TWO_PAIRS, ONE_PAIR],
            vec![own_result, ONE_PAIR],
        ),
        (
            vec!["\n", TWO_PAIRS, ONE_PAIR, "done\n"],
            vec!["\n", "done\n"],
        ),
        (
            vec![TWO_PAIRS, ONE_PAIR, "'a' 'b'\n", "'c'\n"],
            vec!["'a' 'b'\n", "'c'\n"],
        ),
    ] {
        let verdict = right_function(CLOSING_LINES, prints(&output.concat()));
        let Verdict::Accepted { notes, .. } = verdict else {
            panic!("{verdict:?}");
        };
        let [Note::PrintsMore(lines)] = &notes[..] else {
            panic!("{notes:?}");
        };
        assert_eq!(lines.join("\n") + "\n", expected.concat());
    }
}
