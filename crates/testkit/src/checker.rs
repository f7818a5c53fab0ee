//! Asking an exercise's `check` command, where many answers are right.

use anyhow::{Result, bail};

use crate::{Exercise, Fault, Lang, Program};

/// The `check` command of an exercise's binary, for one language.
pub struct Checker {
    binary: Program,
}

/// What a [`Checker`] has against an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// A line cannot be right.
    Wrong(Fault),
    /// Every line could be right, but a repeated call leaves some pair out. The
    /// fault names the line of its first result.
    NotRandom(Fault),
}

impl Exercise {
    /// The checker in its ordinary binary, if it has one.
    pub fn checker(&self, lang: Lang) -> Result<Option<Checker>> {
        if !self.has_checker() {
            return Ok(None);
        }
        Ok(Some(Checker::new(self.binary()?, lang)))
    }
}

impl Checker {
    pub(crate) fn new(binary: Program, lang: Lang) -> Checker {
        let binary = binary.with(lang.flags());
        Checker { binary }
    }

    /// Why our packages would reject `answer` to `input`, if they would.
    pub fn objection(&self, input: &[u8], answer: &str) -> Result<Option<Objection>> {
        let Some(fault) = ask(&self.binary, input, answer)? else {
            return Ok(None);
        };
        let line_by_line = self.binary.clone().with(["--no-varied"]);
        Ok(Some(match ask(&line_by_line, input, answer)? {
            Some(_) => Objection::Wrong(fault),
            None => Objection::NotRandom(fault),
        }))
    }
}

/// The exit code gives the verdict, and the message says why.
fn ask(binary: &Program, input: &[u8], answer: &str) -> Result<Option<Fault>> {
    let outcome = binary.try_check(input, answer.as_bytes())?;
    match outcome.code {
        Some(0) => Ok(None),
        Some(1) => match Fault::in_message(&outcome.stderr) {
            Some(fault) => Ok(Some(fault)),
            None => bail!("our checker names no line: {outcome}"),
        },
        _ => bail!("our checker gives no verdict: {outcome}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_must_be_right_and_random() {
        let exercise = Exercise {
            name: "prog0180".into(),
        };
        let checker = exercise.checker(Lang::En).unwrap().unwrap();
        let input = "combine(['red', 'blue'], ['fig'])\n".repeat(40);
        let objection = |answer: String| checker.objection(input.as_bytes(), &answer).unwrap();

        let varied = "['a red fig']\n['a blue fig']\n".repeat(20);
        assert_eq!(objection(varied), None);
        let the_same = objection("['a red fig']\n".repeat(40));
        assert!(matches!(
            the_same,
            Some(Objection::NotRandom(Fault { line: 1, .. }))
        ));
        let wrong = objection("['a red fig']\n[]\n".repeat(20));
        assert!(matches!(
            wrong,
            Some(Objection::Wrong(Fault { line: 2, .. }))
        ));
        assert!(checker.objection(b"import random", "[]").is_err());
    }
}
