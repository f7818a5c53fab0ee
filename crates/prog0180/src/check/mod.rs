//! Judging an answer. No diff can: a call has many right results.

mod call;
mod line;
mod stock;
mod varied;

use common::{InputError, Language, quote};

use self::line::Line;
use self::stock::Stock;
use crate::combine::pair_count;
use crate::transcript::{Call, Statement, Transcript};

/// Judges answers to one transcript.
pub struct Checker {
    transcript: Transcript,
    language: Option<Language>,
}

/// What a [`Checker`] makes of an answer. An error names a line of the answer.
#[derive(Debug)]
pub enum Verdict {
    /// It is one of the right outputs.
    Right,
    /// It is none of them.
    Wrong(InputError),
    /// An entry splits into a colour and a fruit in more than one way, and
    /// nothing else is amiss.
    Undecided(InputError),
}

impl Checker {
    /// Prepares to judge what [`answer`](crate::answer()) could write for the
    /// same `input` and `language`.
    pub fn new(input: &str, language: Option<Language>) -> Result<Self, InputError> {
        let transcript = Transcript::parse(input)?;
        Ok(Checker {
            transcript,
            language,
        })
    }

    /// Judges `answer`, whatever its line ends and trailing white space.
    pub fn check(&self, answer: &str) -> Verdict {
        match self.check_lines(answer) {
            Ok(None) => Verdict::Right,
            Ok(Some(doubt)) => Verdict::Undecided(doubt),
            Err(fault) => Verdict::Wrong(fault),
        }
    }

    /// Like [`check`](Self::check), but `answer` is also wrong if some pair never
    /// shows, although a call is repeated so often that a fair program would
    /// miss a pair less than once in a billion times.
    pub fn check_varied(&self, answer: &str) -> Verdict {
        match self.check(answer) {
            Verdict::Wrong(fault) => Verdict::Wrong(fault),
            verdict => match varied::check(&self.transcript, self.language, answer) {
                Ok(()) => verdict,
                Err(fault) => Verdict::Wrong(fault),
            },
        }
    }

    /// Fails at the first plain fault, and otherwise returns the first doubt.
    fn check_lines(&self, answer: &str) -> Result<Option<InputError>, InputError> {
        let stock = Stock::new(&self.transcript);
        let mut lines = Line::all(answer);
        let mut doubt = None;
        for (statement, line) in self.transcript.statements.iter().zip(&mut lines) {
            match statement {
                _ if line.text.is_empty() => {
                    return Err(line.error("a line for each statement that prints", "nothing"));
                }
                Statement::Show(list) => {
                    line.must_print(list.brackets, self.transcript.entries(list))?;
                }
                Statement::Call(call) => {
                    let language = self.language.unwrap_or(call.language);
                    doubt = doubt.or(call::check(call, language, &stock, line)?);
                }
            }
        }
        match lines.find(|line| !line.text.is_empty()) {
            Some(extra) => Err(extra.error("no more lines", quote(extra.text))),
            None => Ok(doubt),
        }
    }
}

impl Statement {
    fn as_call(&self) -> Option<&Call> {
        match self {
            Statement::Show(_) => None,
            Statement::Call(call) => Some(call),
        }
    }
}

impl Call {
    fn pair_count(&self) -> usize {
        pair_count(
            self.colors.range.len(),
            self.fruits.range.len(),
            self.number,
        )
    }
}
