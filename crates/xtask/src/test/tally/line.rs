//! The kinds of line that Cargo and its test programs print.

use testkit::Executable;

pub(super) enum Line<'a> {
    /// A message in JSON about a program that Cargo has built.
    Built(Executable),
    /// `Running SOURCE (EXECUTABLE)`
    Running {
        source: &'a str,
        executable: &'a str,
    },
    /// `Doc-tests PACKAGE`
    DocTests {
        package: &'a str,
    },
    /// `test NAME ... ok`
    Passed(&'a str),
    /// `test NAME ... FAILED`
    Failed(&'a str),
    /// `test NAME ... ignored`
    Ignored,
    /// `failures:`, which stands before the reasons and again after them.
    Failures,
    /// `test result: …`, with which a test program ends.
    Total,
    /// What every run prints, such as Cargo's other messages in JSON.
    Routine,
    Blank,
    Other,
}

const ROUTINE: [&str; 4] = ["{\"", "    Finished ", "running ", "all doctests ran "];

impl<'a> Line<'a> {
    pub(super) fn read(text: &'a str) -> Line<'a> {
        if let Some(executable) = Executable::in_message(text) {
            Line::Built(executable)
        } else if let Some(program) = text.strip_prefix("     Running ") {
            Line::program(program)
        } else if let Some(package) = text.strip_prefix("   Doc-tests ") {
            Line::DocTests { package }
        } else if text.starts_with("test result: ") {
            Line::Total
        } else if let Some(test) = text.strip_prefix("test ") {
            Line::test(test)
        } else if text == "failures:" {
            Line::Failures
        } else if ROUTINE.iter().any(|start| text.starts_with(start)) {
            Line::Routine
        } else if text.is_empty() {
            Line::Blank
        } else {
            Line::Other
        }
    }

    fn program(text: &'a str) -> Line<'a> {
        let (source, executable) = text.split_once(" (").unwrap_or((text, ""));
        Line::Running {
            source: if source.starts_with("unittests ") {
                "unit tests"
            } else {
                source
            },
            executable: executable.trim_end_matches(')'),
        }
    }

    fn test(text: &'a str) -> Line<'a> {
        let Some((name, result)) = text.rsplit_once(" ... ") else {
            return Line::Other;
        };
        match result {
            "ok" => Line::Passed(name.trim_end()),
            "FAILED" => Line::Failed(name.trim_end()),
            _ if result.starts_with("ignored") => Line::Ignored,
            // On one thread the name comes first. If that test ends its
            // program, Cargo goes on where the result should have been.
            _ => Line::read(result),
        }
    }
}
