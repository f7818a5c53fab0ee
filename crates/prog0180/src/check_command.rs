//! `prog0180 check`: from its files to an exit code.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use common::{Error, InputError, LIMIT_IN_MIB, Language};
use prog0180::{Checker, Verdict};

use crate::PROGRAM;

const OTHER_ORDER: &str = "the files may be in the other order: \
    give the contestant's answer second, and the jury's third";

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
}

impl Check<'_> {
    pub(crate) fn run(&self) -> ExitCode {
        let checker = match self.checker() {
            Ok(checker) => checker,
            Err(error) => return cannot_judge(self.input, error),
        };
        let check = if self.must_be_varied {
            Checker::check_varied
        } else {
            Checker::check
        };
        match objection(self.answer, |text| check(&checker, text)) {
            Some(Objection::Wrong(error)) => PROGRAM.fail(1, format!("wrong answer: {error}")),
            Some(Objection::NoVerdict(reason)) => cannot_judge(self.answer, reason),
            None => self.confirm(&checker),
        }
    }

    fn checker(&self) -> Result<Checker, Error> {
        Ok(Checker::new(&read(self.input)?, self.language)?)
    }

    /// Some judges pass the jury's answer second, and the contestant's third. So the
    /// third file must be right too. It need not look random: a jury's is stored.
    fn confirm(&self, checker: &Checker) -> ExitCode {
        let Some(expected) = self.expected else {
            return ExitCode::SUCCESS;
        };
        let reason = match objection(expected, |text| checker.check(text)) {
            Some(Objection::Wrong(error)) => error.to_string(),
            Some(Objection::NoVerdict(reason)) => reason,
            None => return ExitCode::SUCCESS,
        };
        cannot_judge(expected, format!("{reason}; {OTHER_ORDER}"))
    }
}

fn objection(answer: &Path, check: impl Fn(&str) -> Verdict) -> Option<Objection> {
    let reason = match read(answer).map(|text| check(&text)) {
        Ok(Verdict::Right) => return None,
        // Bytes that are not UTF-8 are a wrong answer like any other.
        Ok(Verdict::Wrong(error)) | Err(Error::Input(error)) => {
            return Some(Objection::Wrong(error));
        }
        Ok(Verdict::Undecided(error)) => error.to_string(),
        // The errors' own words would call this file the input.
        Err(Error::TooLong(line)) => {
            let expected = format!("an answer of at most {LIMIT_IN_MIB} MiB");
            InputError::new(line, expected, "more").to_string()
        }
        Err(Error::Read(error)) => format!("cannot read the answer: {error}"),
        Err(error) => error.to_string(),
    };
    Some(Objection::NoVerdict(reason))
}

fn read(path: &Path) -> Result<String, Error> {
    common::read(File::open(path).map_err(Error::Read)?)
}

fn cannot_judge(path: &Path, reason: impl Display) -> ExitCode {
    PROGRAM.fail(2, format!("cannot judge: {path:?}: {reason}"))
}
