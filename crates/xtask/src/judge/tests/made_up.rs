//! Made-up cases and facts.

use testkit::{Fault, Objection};

use crate::judge::case::{Case, Function, Transcript};
use crate::judge::decide::{Trial, Verdict, verdict};
use crate::judge::describe;
use crate::judge::facts::*;

pub(super) const CLOSING_LINES: &str = r#"if __name__ == "__main__":
    import sys

    names = {"combineer": combineer}
    for line in sys.stdin:
        exec(compile(line[4:], "input", "single"), names)"#;

/// Right results of the two calls in [`fruits`].
pub(super) const TWO_PAIRS: &str = "['een rode vijg', 'een gele peer']\n";
pub(super) const ONE_PAIR: &str = "['een gele vijg']\n";

pub(super) fn goldilocks() -> Case {
    Case {
        path: "fixtures/prog0417/nl/cold.in".into(),
        input: "10\n20\n30\nkoud\nwarm\n".into(),
        answer: "te koud\n".into(),
        transcript: None,
    }
}

pub(super) fn towers() -> Case {
    Case {
        path: "fixtures/prog0115/en/statement-1.in".into(),
        input: "head\ntail\nsecond\n".into(),
        answer: "tail\ntail\n".into(),
        transcript: None,
    }
}

/// A call for both pairs, and a call for one.
pub(super) fn fruits() -> Case {
    transcript(&["", ", aantal=1"], &[TWO_PAIRS, ONE_PAIR])
}

/// A call for each of `last_arguments`, on two colours and two fruits.
pub(super) fn transcript(last_arguments: &[&str], results: &[&str]) -> Case {
    let mut input =
        ">>> kleuren = ['rode', 'gele']\n>>> fruitsoorten = ['vijg', 'peer']\n".to_owned();
    for argument in last_arguments {
        input += &format!(">>> combineer(kleuren, fruitsoorten{argument})\n");
    }
    let function = Function {
        name: "combineer",
        parameters: "kleuren, fruitsoorten, aantal=None".into(),
        closing_lines: CLOSING_LINES.into(),
    };
    Case {
        path: "fixtures/prog0180/nl/two.in".into(),
        transcript: Some(Transcript::new(&input, function)),
        input,
        answer: results.concat(),
    }
}

pub(super) fn english_fruits() -> Case {
    let input =
        ">>> colors = ['red']\n>>> fruits = ['fig']\n>>> combine(colors, fruits, number=1)\n";
    let function = Function {
        name: "combine",
        parameters: "colors, fruits, number=None".into(),
        closing_lines: String::new(),
    };
    Case {
        path: "fixtures/prog0180/en/one.in".into(),
        input: input.into(),
        answer: "['a red fig']\n".into(),
        transcript: Some(Transcript::new(input, function)),
    }
}

pub(super) fn source(text: &str) -> File {
    File::Source(text.into())
}

/// A program reads its input, prints `output` and ends well.
pub(super) fn prints(output: &str) -> Facts {
    Facts {
        ending: Ending::Exit(0),
        output: output.into(),
        messages: String::new(),
        has_read_input: true,
        record: Record {
            python: "Python 3.11.7".into(),
            ..Record::default()
        },
        check: Check::None,
    }
}

/// We call a function, its calls give `results`, and the checker is content.
pub(super) fn gives(results: &[&str]) -> Facts {
    let mut facts = prints(&results.concat()).not_reading().checked();
    facts.record.defs = vec!["combineer".into()];
    facts.record.forgiven.function = true;
    facts.record.lookup = Lookup::Found;
    for result in results {
        facts.record.calls.push(Call {
            output: result.to_string(),
            has_returned: true,
            change: None,
        });
    }
    facts
}

/// A file answers a transcript by itself, and the checker finds fault with a `line`.
pub(super) fn answers_wrongly(output: &str, line: usize) -> Facts {
    prints(output).wrong_on(line, "expected a list of length 2, found one of length 1")
}

impl Facts {
    pub(super) fn ending(self, ending: Ending) -> Facts {
        Facts { ending, ..self }
    }

    pub(super) fn over(self, limit: Limit) -> Facts {
        self.ending(Ending::OverLimit(limit))
    }

    pub(super) fn saying(mut self, messages: &str) -> Facts {
        self.messages = messages.into();
        self
    }

    pub(super) fn not_reading(mut self) -> Facts {
        self.has_read_input = false;
        self
    }

    pub(super) fn checked(mut self) -> Facts {
        self.check = Check::Passed;
        self
    }

    pub(super) fn wrong_on(mut self, line: usize, reason: &str) -> Facts {
        let reason = reason.into();
        self.check = Check::Failed(Objection::Wrong(Fault { line, reason }));
        self
    }

    pub(super) fn not_random_on(mut self, line: usize) -> Facts {
        let reason = "expected every pair".into();
        self.check = Check::Failed(Objection::NotRandom(Fault { line, reason }));
        self
    }

    /// One more call starts, and never returns.
    pub(super) fn in_next_call(mut self) -> Facts {
        self.record.calls.push(Call::default());
        let line = self.record.calls.len();
        match self.check {
            Check::Failed(_) => self,
            _ => self.wrong_on(line, "expected a line, found nothing"),
        }
    }

    /// It ends with an error, of which Python's last line is `message`.
    pub(super) fn raising(mut self, message: &str) -> Facts {
        self.record.stop = Some(Stop {
            exception: message.split(':').next().unwrap().into(),
            message: message.into(),
            places: Vec::new(),
        });
        self.ending(Ending::Exit(1))
    }

    pub(super) fn exiting(self, code: i32) -> Facts {
        self.raising("SystemExit").ending(Ending::Exit(code))
    }

    /// Adds a place to where it was [`raising`](Self::raising).
    pub(super) fn at(mut self, line: usize, code: &str) -> Facts {
        self.record.stop.as_mut().unwrap().places.push(Place {
            file: "mine.py".into(),
            line,
            code: code.into(),
        });
        self
    }

    pub(super) fn emptying_a_list_in(mut self, call: usize) -> Facts {
        self.record.calls[call - 1].change = Some(Change {
            list: "kleuren".into(),
            new_value: "[]".into(),
        });
        self
    }

    pub(super) fn with_bad_syntax(mut self, messages: &str) -> Facts {
        self.record.has_bad_syntax = true;
        self.ending(Ending::Exit(1)).saying(messages)
    }

    /// We have looked for the function in vain; the file has these `defs`.
    pub(super) fn lacking_the_function(mut self, defs: &[&str]) -> Facts {
        self.record.lookup = Lookup::Missing;
        self.record.defs = defs.iter().map(|name| name.to_string()).collect();
        self
    }

    pub(super) fn prompting(mut self, prompt: &str) -> Facts {
        self.record.forgiven.prompt = Some(prompt.into());
        self
    }

    pub(super) fn importing(mut self, module: &str) -> Facts {
        self.record.forgiven.import = Some(module.into());
        self
    }

    pub(super) fn named_after(mut self, module: &str) -> Facts {
        self.record.namesake = Some(module.into());
        self
    }
}

/// Adds `runs` of `case` to `trial`, until it is over.
pub(super) fn play(mut trial: Trial, case: &Case, runs: &[Facts]) -> Trial {
    for facts in runs {
        trial.add(case, facts.clone());
        if trial.is_over() {
            break;
        }
    }
    trial
}

/// The verdict on a file that has used no help. Each of `runs` counts as a case.
pub(super) fn judged(file: &File, case: &Case, runs: &[Facts]) -> Verdict {
    verdict(file, &play(Trial::of(runs.len()), case, runs), None)
}

pub(super) fn judged_twice(
    file: &File,
    case: &Case,
    with_help: &[Facts],
    without: &[Facts],
) -> Verdict {
    let with_help = play(Trial::of(with_help.len()), case, with_help);
    let without_help = play(with_help.second_trial().unwrap(), case, without);
    verdict(file, &with_help, Some(&without_help))
}

/// The verdict on a right function in `text`, which does this `on_a_judge`.
pub(super) fn right_function(text: &str, on_a_judge: Facts) -> Verdict {
    let with_help = vec![gives(&[TWO_PAIRS, ONE_PAIR]); 2];
    judged_twice(&source(text), &fruits(), &with_help, &vec![on_a_judge; 2])
}

/// All that a student reads, and then the line that her teacher reads.
pub(super) fn report(verdict: &Verdict) -> String {
    let in_full = describe::in_full(verdict);
    let in_one_line = describe::in_one_line("mine.py", verdict);
    format!("{in_full}\n\n=== in the list of a class ===\n{in_one_line}")
}
