//! `prog0180 check`: from two files to an exit code.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use common::{Error, InputError, LIMIT_IN_MIB, Language};
use prog0180::{Checker, Verdict};

use crate::PROGRAM;

pub(crate) fn run(
    input: &Path,
    answer: &Path,
    language: Option<Language>,
    varied: bool,
) -> ExitCode {
    let checker = match read(input).and_then(|text| Ok(Checker::new(&text, language)?)) {
        Ok(checker) => checker,
        Err(error) => return cannot_judge(input, error),
    };
    let check = if varied {
        Checker::check_varied
    } else {
        Checker::check
    };
    match read(answer).map(|text| check(&checker, &text)) {
        Ok(Verdict::Right) => ExitCode::SUCCESS,
        // Bytes that are not UTF-8 are a wrong answer like any other.
        Ok(Verdict::Wrong(error)) | Err(Error::Input(error)) => {
            PROGRAM.fail(1, format!("wrong answer: {error}"))
        }
        Ok(Verdict::Undecided(error)) => cannot_judge(answer, error),
        // The errors' own words would call this file the input.
        Err(Error::TooLong(line)) => {
            let expected = format!("an answer of at most {LIMIT_IN_MIB} MiB");
            cannot_judge(answer, InputError::new(line, expected, "more"))
        }
        Err(Error::Read(error)) => cannot_judge(answer, format!("cannot read the answer: {error}")),
        Err(error) => cannot_judge(answer, error),
    }
}

fn read(path: &Path) -> Result<String, Error> {
    common::read(File::open(path).map_err(Error::Read)?)
}

fn cannot_judge(path: &Path, reason: impl Display) -> ExitCode {
    PROGRAM.fail(2, format!("cannot judge: {path:?}: {reason}"))
}
