//! What we saw of a solution, with no opinion about it yet.

use testkit::Objection;

/// What can be seen of a file without running it.
#[derive(Debug)]
pub(crate) enum File {
    /// Python, or Rust that compiles alone.
    Source(Vec<u8>),
    /// Rust that compiles only with the files beside it.
    SourceWithModules(Vec<u8>),
    /// A compiled program, or a script.
    Executable,
}

impl File {
    pub(crate) fn source(&self) -> &[u8] {
        match self {
            File::Source(source) | File::SourceWithModules(source) => source,
            File::Executable => &[],
        }
    }
}

/// What rustc or Python has against a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    /// Its name and its version.
    pub(crate) compiler: String,
    pub(crate) errors: String,
}

/// One run of a solution, on one case.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub(crate) kind: Kind,
    pub(crate) ending: Ending,
    /// All that it wrote on standard output.
    pub(crate) output: String,
    /// What it wrote on standard error.
    pub(crate) messages: String,
    pub(crate) has_read_input: bool,
    /// Empty, unless the solution is in Python.
    pub(crate) record: Record,
    /// The panic that has ended a Rust program. It is no part of the `messages`.
    pub(crate) panic: Option<Stop>,
    pub(crate) check: Check,
}

impl Facts {
    /// The exception or the panic that has ended the run.
    pub(crate) fn stop(&self) -> Option<&Stop> {
        self.record.stop.as_ref().or(self.panic.as_ref())
    }

    /// What our calls of its function gave or, if we made none, all its output.
    pub(crate) fn answer(&self) -> String {
        if self.record.calls.is_empty() {
            return self.output.clone();
        }
        let calls = self.record.calls.iter();
        calls.map(|call| call.output.as_str()).collect()
    }
}

/// How a solution runs, which goes by the end of its file's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// Alone in a new folder, where it may write.
    Python,
    /// The same, once we have compiled it.
    Rust,
    /// As it is, in the folder where it lies.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Exit(i32),
    /// The signal with this number killed it.
    Signal(i32),
    /// We killed it, or the kernel did for us.
    OverLimit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    Time,
    Output,
    FileSize,
}

/// What the exercise's checker says of the [`answer`](Facts::answer).
#[derive(Clone, Debug)]
pub(crate) enum Check {
    /// Only one answer is right, so there is no checker.
    None,
    Passed,
    Failed(Objection),
}

/// What `driver.py` saw from inside a Python solution.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// Such as `Python 3.11.7`.
    pub(crate) python: String,
    /// The name after each `def` in the file.
    pub(crate) defs: Vec<String>,
    /// Each name that it defines, assigns or imports outside its functions and classes.
    pub(crate) globals: Vec<String>,
    /// The file has the name of this module, which the run has used.
    pub(crate) namesake: Option<String>,
    pub(crate) forgiven: Forgiven,
    pub(crate) lookup: Lookup,
    /// Our calls of its function.
    pub(crate) calls: Vec<Call>,
    pub(crate) stop: Option<Stop>,
}

/// The help that a run has used, and that a judge would not give.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Forgiven {
    /// The first prompt that we hid.
    pub(crate) prompt: Option<String>,
    /// The first module that we found outside Python's own library.
    pub(crate) import: Option<String>,
    /// We set out to call its function ourselves.
    pub(crate) function: bool,
    /// We ran the file once before, to see whether it gives that function.
    pub(crate) trial_import: bool,
}

/// Whether the function was there, once the file's own lines had run or stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lookup {
    #[default]
    NotMade,
    Found,
    Missing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Call {
    /// What it printed, and then what it returned, as at Python's prompt.
    pub(crate) output: String,
    pub(crate) has_returned: bool,
    /// Only the first call that changes a list has this.
    pub(crate) change: Option<Change>,
}

/// A list has other words after a call than before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) list: String,
    pub(crate) new_value: String,
}

/// The exception or the panic that ended a run. To Python, `exit()` is an exception.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    /// Such as `ValueError`.
    pub(crate) exception: String,
    /// Such as the last line of Python's own report.
    pub(crate) message: String,
    /// The solution's lines that were running, with the innermost last.
    pub(crate) places: Vec<Place>,
}

impl Stop {
    pub(crate) fn is_exit(&self) -> bool {
        self.exception == "SystemExit"
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) code: String,
}
