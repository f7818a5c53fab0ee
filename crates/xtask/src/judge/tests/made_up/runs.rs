//! Made-up runs. What the checker says of them is not made up: see `possible`.

use crate::judge::facts::*;

/// A compiled program reads its input, prints `output` and ends well.
pub(crate) fn compiled_prints(output: &str) -> Facts {
    Facts {
        kind: Kind::Other,
        ending: Ending::Exit(0),
        output: output.into(),
        messages: String::new(),
        has_read_input: true,
        record: Record::default(),
        panic: None,
        check: Check::None,
    }
}

/// The same, for a `.rs` file.
pub(crate) fn rust_prints(output: &str) -> Facts {
    Facts {
        kind: Kind::Rust,
        ..compiled_prints(output)
    }
}

/// The same, for a program in Python.
pub(crate) fn prints(output: &str) -> Facts {
    let mut facts = compiled_prints(output);
    facts.kind = Kind::Python;
    facts.record.python = "Python 3.11.7".into();
    facts
}

/// A file of Python neither reads nor prints, as a bare function on a judge.
pub(crate) fn silent() -> Facts {
    prints("").not_reading()
}

/// We call a function, and its calls give `results`.
pub(crate) fn gives(results: &[&str]) -> Facts {
    let mut facts = prints(&results.concat()).not_reading();
    facts.record.defs = vec!["combineer".into()];
    facts.record.globals = facts.record.defs.clone();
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

impl Facts {
    pub(crate) fn ending(self, ending: Ending) -> Facts {
        Facts { ending, ..self }
    }

    pub(crate) fn out_of_time(self) -> Facts {
        self.ending(Ending::OverLimit(Limit::Time))
    }

    /// It counts until we stop it. Ten lines stand for all 8 MiB, to keep the tests quick.
    pub(crate) fn flooding(mut self) -> Facts {
        let flood: String = (1..=10).map(|number| number.to_string() + "\n").collect();
        self.output += &flood;
        if let Some(call) = self.record.calls.last_mut() {
            call.output += &flood;
        }
        self.ending(Ending::OverLimit(Limit::Output))
    }

    pub(crate) fn saying(mut self, messages: &str) -> Facts {
        self.messages = messages.into();
        self
    }

    pub(crate) fn not_reading(mut self) -> Facts {
        self.has_read_input = false;
        self
    }

    /// One more call starts, and never returns.
    pub(crate) fn in_next_call(mut self) -> Facts {
        self.record.calls.push(Call::default());
        self
    }

    /// Python refuses that call with this `message`, before any line of the function.
    pub(crate) fn refusing_next_call(self, message: &str) -> Facts {
        self.in_next_call().stopping(message)
    }

    /// It ends with an error on a `line`. `message` is the last line of Python's report.
    pub(crate) fn raising_at(self, line: usize, code: &str, message: &str) -> Facts {
        self.stopping(message).and_at(line, code)
    }

    pub(crate) fn raising(self, exception: &str) -> Facts {
        self.raising_at(3, &format!("raise {exception}"), exception)
    }

    pub(crate) fn exiting(self, code: i32) -> Facts {
        let stopped = self.raising_at(12, &format!("exit({code})"), &format!("SystemExit: {code}"));
        stopped.ending(Ending::Exit(code))
    }

    fn stopping(mut self, message: &str) -> Facts {
        self.record.stop = Some(Stop {
            exception: message.split(':').next().unwrap().into(),
            message: message.into(),
            places: Vec::new(),
        });
        self.ending(Ending::Exit(1))
    }

    /// Adds a deeper place to where it has stopped.
    pub(crate) fn and_at(mut self, line: usize, code: &str) -> Facts {
        self.record.stop.as_mut().unwrap().places.push(Place {
            file: "mine.py".into(),
            line,
            code: code.into(),
        });
        self
    }

    pub(crate) fn emptying_a_list_in(mut self, call: usize) -> Facts {
        self.record.calls[call - 1].change = Some(Change {
            list: "kleuren".into(),
            new_value: "[]".into(),
        });
        self
    }

    /// It panics with this `message`, on a `line` of its own.
    pub(crate) fn panicking_at(mut self, line: usize, code: &str, message: &str) -> Facts {
        let place = Place {
            file: "mine.rs".into(),
            line,
            code: code.into(),
        };
        self.panic = Some(Stop {
            exception: "panic".into(),
            message: message.into(),
            places: vec![place],
        });
        self.ending(Ending::Exit(101))
    }

    /// We have looked for the function in vain; the file has these `defs`, not indented.
    pub(crate) fn lacking_the_function(mut self, defs: &[&str]) -> Facts {
        self.record.lookup = Lookup::Missing;
        self.record.forgiven.trial_import = true;
        self.record.defs = defs.iter().map(|name| name.to_string()).collect();
        self.record.globals = self.record.defs.clone();
        self
    }

    /// Its file has a `def` with this `name`.
    pub(crate) fn defining(mut self, name: &str) -> Facts {
        self.record.defs.push(name.into());
        self
    }

    pub(crate) fn prompting(mut self, prompt: &str) -> Facts {
        self.record.forgiven.prompt = Some(prompt.into());
        self
    }

    pub(crate) fn importing(mut self, module: &str) -> Facts {
        self.record.forgiven.import = Some(module.into());
        self
    }

    pub(crate) fn named_after(mut self, module: &str) -> Facts {
        self.record.namesake = Some(module.into());
        self
    }
}
