//! From a transcript to what it prints.

use std::io::Write;

use common::{Error, Language};

use crate::combine::pairs;
use crate::entropy;
use crate::python::{Brackets, print};
use crate::transcript::{Statement, Transcript};

/// Like [`answer_with`], on random bits from the standard library.
pub fn answer(input: &str, language: Option<Language>, out: &mut impl Write) -> Result<(), Error> {
    answer_with(input, language, entropy::stream(), out)
}

/// Writes what the transcript `input` prints, each call in `language` or else
/// in that of its function's name. Bad input writes nothing.
pub fn answer_with(
    input: &str,
    language: Option<Language>,
    mut random: impl FnMut() -> u64,
    out: &mut impl Write,
) -> Result<(), Error> {
    let transcript = Transcript::parse(input)?;
    for statement in &transcript.statements {
        match statement {
            Statement::Show(list) => print(out, list.brackets, transcript.entries(list).iter()),
            Statement::Call(call) => {
                let language = language.unwrap_or(call.language);
                let colors = transcript.entries(&call.colors);
                let fruits = transcript.entries(&call.fruits);
                let pairs = pairs(colors, fruits, call.number, language, &mut random);
                print(out, Brackets::Square, pairs)
            }
        }
        .map_err(Error::Write)?;
    }
    Ok(())
}
