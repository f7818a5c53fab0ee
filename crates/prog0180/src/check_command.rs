//! `prog0180 check`: from its files to an exit code.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use common::{Error, InputError, LIMIT_IN_MIB, Language};
use prog0180::{Checker, Verdict};

use crate::PROGRAM;

/// We cannot tell whose file the third is.
const TWO_CAUSES: &str = "either the files are in the other order (the contestant's goes \
    second, the jury's third), or the jury's file should be left out or written again";

/// What the command line asks for.
pub(crate) struct Check<'a> {
    pub(crate) input: &'a Path,
    pub(crate) answer: &'a Path,
    pub(crate) expected: Option<&'a Path>,
    pub(crate) language: Option<Language>,
    pub(crate) must_be_varied: bool,
}

/// Why a file does not pass as an answer.
enum Objection {
    Wrong(InputError),
    NoVerdict(String),
    /// We have not seen what is in it.
    Unreadable(String),
}

impl Check<'_> {
    pub(crate) fn run(&self) -> ExitCode {
        let checker = match self.checker() {
            Ok(checker) => checker,
            Err(error) => return cannot_judge(self.input, error),
        };
        match self.objection(&checker, self.answer) {
            Some(Objection::Wrong(error)) => PROGRAM.fail(1, format!("wrong answer: {error}")),
            Some(Objection::NoVerdict(reason) | Objection::Unreadable(reason)) => {
                cannot_judge(self.answer, reason)
            }
            None => self.confirm(&checker),
        }
    }

    fn checker(&self) -> Result<Checker, Error> {
        Ok(Checker::new(&read(self.input)?, self.language)?)
    }

    /// Some judges pass the jury's answer second, and the contestant's third. So the
    /// third file must pass the same check.
    fn confirm(&self, checker: &Checker) -> ExitCode {
        let Some(expected) = self.expected else {
            return ExitCode::SUCCESS;
        };
        let reason = match self.objection(checker, expected) {
            Some(Objection::Wrong(error)) => format!("{error}; {TWO_CAUSES}"),
            Some(Objection::NoVerdict(reason)) => format!("{reason}; {TWO_CAUSES}"),
            Some(Objection::Unreadable(reason)) => reason,
            None => return ExitCode::SUCCESS,
        };
        cannot_judge(expected, reason)
    }

    fn objection(&self, checker: &Checker, file: &Path) -> Option<Objection> {
        let check = if self.must_be_varied {
            Checker::check_varied
        } else {
            Checker::check
        };
        Some(match read(file).map(|text| check(checker, &text)) {
            Ok(Verdict::Right) => return None,
            // Bytes that are not UTF-8 are a wrong answer like any other.
            Ok(Verdict::Wrong(error)) | Err(Error::Input(error)) => Objection::Wrong(error),
            Ok(Verdict::Undecided(error)) => Objection::NoVerdict(error.to_string()),
            // The errors' own words would call this file the input.
            Err(Error::TooLong(line)) => {
                let expected = format!("an answer of at most {LIMIT_IN_MIB} MiB");
                Objection::NoVerdict(InputError::new(line, expected, "more").to_string())
            }
            Err(Error::Read(error)) => {
                Objection::Unreadable(format!("cannot read the answer: {error}"))
            }
            Err(error) => Objection::Unreadable(error.to_string()),
        })
    }
}

fn read(path: &Path) -> Result<String, Error> {
    common::read(File::open(path).map_err(Error::Read)?)
}

fn cannot_judge(path: &Path, reason: impl Display) -> ExitCode {
    PROGRAM.fail(2, format!("cannot judge: {path:?}: {reason}"))
}
