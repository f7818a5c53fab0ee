//! The kinds of line that Cargo and its test programs print.

pub(super) enum Line<'a> {
    /// `Running unittests src/lib.rs (target/debug/deps/PACKAGE-HASH)`
    UnitTests {
        package: &'a str,
    },
    /// `Running FILE (EXECUTABLE)`
    TestFile(&'a str),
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
    /// What every run prints.
    Routine,
    Blank,
    Other,
}

const ROUTINE: [&str; 3] = ["    Finished ", "running ", "all doctests ran "];

impl<'a> Line<'a> {
    pub(super) fn read(text: &'a str) -> Line<'a> {
        if let Some(program) = text.strip_prefix("     Running ") {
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
        if !source.starts_with("unittests ") {
            return Line::TestFile(source);
        }
        let file_name = executable.rsplit(['/', '\\']).next().unwrap_or_default();
        let package = file_name.split('-').next().unwrap_or_default();
        Line::UnitTests { package }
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
