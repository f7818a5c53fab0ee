//! Adding up what `cargo test` prints. Nothing here starts a process.

mod line;

use std::collections::BTreeSet;

use testkit::Executable;

use self::line::Line;
use crate::output::count;

/// What a line has for someone who is waiting.
#[derive(Debug, PartialEq)]
pub(super) enum News {
    /// How the build goes, or why it fails.
    Build,
    /// The test program with this name has started.
    Program(String),
    /// The result of one test.
    Test,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Green,
    Red,
    NoTests,
}

impl Ending {
    /// Scripts may count on these codes. 101 is Cargo's own.
    pub(super) fn exit_code(self) -> u8 {
        match self {
            Ending::Green => 0,
            Ending::Red => 101,
            Ending::NoTests => 1,
        }
    }
}

/// The part of Cargo's output that we are in.
#[derive(Clone, Copy, Default)]
enum Part {
    #[default]
    Build,
    Results,
    /// Why a program's tests failed.
    Reasons,
    /// The names of those tests, once more.
    Names,
}

struct Program {
    name: String,
    /// A test that crashes or calls `exit` ends its program before the total.
    has_given_its_total: bool,
}

#[derive(Default)]
pub(super) struct Tally {
    part: Part,
    executables: Vec<Executable>,
    programs: Vec<Program>,
    passed: usize,
    fixtures: usize,
    failed: BTreeSet<String>,
    /// All that may explain a failure.
    reasons: Vec<String>,
}

impl Tally {
    pub(super) fn add(&mut self, text: &str) -> News {
        match (self.part, Line::read(text)) {
            (Part::Reasons, Line::Failures) => self.part = Part::Names,
            (Part::Reasons, _) => self.reasons.push(text.to_owned()),
            (_, Line::Built(executable)) => self.executables.push(executable),
            (_, Line::Running { source, executable }) => {
                return self.start(format!("{} ({source})", self.package_of(executable)));
            }
            (_, Line::DocTests { package }) => return self.start(format!("{package} (doc tests)")),
            (Part::Build, Line::Routine) => {}
            (Part::Build, _) => return News::Build,
            (_, Line::Total) => self.take_total(),
            (Part::Names, _) | (_, Line::Blank | Line::Routine) => {}
            (_, Line::Failures) => self.part = Part::Reasons,
            (_, Line::Passed(name)) => {
                self.passed += 1;
                self.fixtures += usize::from(name.ends_with(".in"));
                return News::Test;
            }
            (_, Line::Failed(name)) => {
                self.failed.insert(name.to_owned());
                return News::Test;
            }
            (_, Line::Ignored) => return News::Test,
            (_, Line::Other) => self.reasons.push(text.to_owned()),
        }
        News::Nothing
    }

    /// Cargo shortens the `path` of a program that it runs.
    fn package_of<'a>(&'a self, path: &'a str) -> &'a str {
        let built = self.executables.iter().find(|e| e.path.ends_with(path));
        built.map_or(path, |executable| &executable.package)
    }

    fn start(&mut self, name: String) -> News {
        self.part = Part::Results;
        self.programs.push(Program {
            name: name.clone(),
            has_given_its_total: false,
        });
        News::Program(name)
    }

    fn take_total(&mut self) {
        self.part = Part::Results;
        if let Some(program) = self.programs.last_mut() {
            program.has_given_its_total = true;
        }
    }

    pub(super) fn misses_a_total(&self) -> bool {
        self.without_a_total().next().is_some()
    }

    /// If we see no total of a program even in an `empty_run`, it has not stopped
    /// early: it words its total in a way that we do not know.
    pub(super) fn excuse_as_in(&mut self, empty_run: &Tally) {
        for name in empty_run.without_a_total() {
            self.programs.retain(|program| program.name != name);
        }
    }

    fn without_a_total(&self) -> impl Iterator<Item = &str> {
        let programs = self.programs.iter();
        programs
            .filter(|program| !program.has_given_its_total)
            .map(|program| program.name.as_str())
    }

    /// Cargo's exit code is not enough: it trusts a program that exits with 0.
    pub(super) fn ending(&self, cargos_exit_code: Option<i32>) -> Ending {
        if cargos_exit_code != Some(0) || !self.failures().is_empty() {
            Ending::Red
        } else if self.passed == 0 {
            Ending::NoTests
        } else {
            Ending::Green
        }
    }

    /// The tests that failed, and then the programs that did not get to their end.
    fn failures(&self) -> Vec<String> {
        let mut failures = Vec::from_iter(self.failed.iter().cloned());
        for program in self.without_a_total() {
            failures.push(format!("{program} stopped before its last test"));
        }
        failures
    }

    pub(super) fn report(&self, ending: Ending) -> String {
        let tests = count(self.passed, "test");
        let fixtures = count(self.fixtures, "fixture");
        let total = format!("{tests} passed, including {fixtures}");
        if ending == Ending::Green {
            return match self.passed {
                0 => "the tests passed, but we cannot read how many".to_owned(),
                _ => total,
            };
        }
        let mut failures = self.failures();
        if failures.is_empty() {
            failures.push("Cargo could not run every test; its reason is above".to_owned());
        }
        let mut lines = self.reasons.clone();
        lines.push(total);
        lines.extend(failures.iter().map(|failure| format!("FAILED: {failure}")));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests;
