//! Judging an answer. No diff can: a call has many right results.

mod line;
mod stock;

use std::collections::HashMap;

use common::wording::prog0180::Wording;
use common::{InputError, Language, lines, quote};

use self::line::Line;
use self::stock::{Side, Stocks};
use crate::combine::pair_count;
use crate::python::{Brackets, Scanner, literal};
use crate::strings::Strings;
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
    /// An entry splits into a colour and a fruit in more than one way.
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
        self.check_lines(answer).err().unwrap_or(Verdict::Right)
    }

    fn check_lines(&self, answer: &str) -> Result<(), Verdict> {
        let mut lines = (1..)
            .zip(lines(answer).map(str::trim_end))
            .map(|(number, text)| Line { number, text });
        let mut stocks = Stocks::new(&self.transcript);
        for (number, statement) in (1..).zip(&self.transcript.statements) {
            let line = lines.next().unwrap_or(Line { number, text: "" });
            match statement {
                _ if line.text.is_empty() => {
                    return Err(line.wrong("a line for each statement that prints", "nothing"));
                }
                Statement::Show(list) => {
                    line.must_print(list.brackets, self.transcript.entries(list))?;
                }
                Statement::Call(call) => self.check_call(call, line, &mut stocks)?,
            }
        }
        match lines.find(|line| !line.text.is_empty()) {
            Some(extra) => Err(extra.wrong("no more lines", &quote(extra.text))),
            None => Ok(()),
        }
    }

    fn check_call(&self, call: &Call, line: Line, stocks: &mut Stocks) -> Result<(), Verdict> {
        let mut strings = Strings::new();
        let list = literal::list(&mut Scanner::new(line.text), &mut strings)
            .map_err(|_| line.wrong("a list of strings", &quote(line.text)))?;
        let entries = strings.slice(&list.range);
        line.must_print(Brackets::Square, entries)?;

        let count = pair_count(
            call.colors.range.len(),
            call.fruits.range.len(),
            call.number,
        );
        if list.range.len() != count {
            let expected = format!("a list of length {count}");
            return Err(line.wrong(&expected, &format!("one of length {}", list.range.len())));
        }

        let article = Wording::of(self.language.unwrap_or(call.language)).article;
        let (colors, fruits) = stocks.of(call);
        let mut uses = HashMap::new();
        for entry in entries.iter() {
            let pair = match entry.split_once(' ') {
                Some((first, pair)) if first == article => pair,
                _ => return Err(line.wrong(&format!("the article \"{article}\""), &quote(entry))),
            };
            let (color, fruit) = line.only_split(entry, stock::splits(pair, colors, fruits))?;
            for (side, stock, word) in [(Side::Color, colors, color), (Side::Fruit, fruits, fruit)]
            {
                let used = uses.entry((side, word)).or_insert(0);
                *used += 1;
                if *used > stock.count(word) {
                    let expected = format!("each {side} at most as often as it is listed");
                    return Err(line.wrong(&expected, &format!("{} again", quote(word))));
                }
            }
        }
        Ok(())
    }
}
