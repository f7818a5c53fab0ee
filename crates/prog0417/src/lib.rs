//! PROG0417, "Goldilocks principle", an exercise by Peter Dawyndt.
//!
//! A value between two bounds is just right. Any other value has too much of
//! one of two qualities.

mod integer;
mod parse;
mod runs;
mod vocabulary;

use std::io::Write;

use common::parse_cases;
use common::wording::prog0417::Wording;
pub use common::{Error, InputError, Language};

use crate::integer::Integer;

struct Case<'a> {
    value: Integer<'a>,
    lower: Integer<'a>,
    upper: Integer<'a>,
    low_quality: &'a str,
    high_quality: &'a str,
}

enum Verdict<'a> {
    JustRight,
    Too(&'a str),
}

impl<'a> Case<'a> {
    fn verdict(&self) -> Verdict<'a> {
        if self.value < self.lower {
            Verdict::Too(self.low_quality)
        } else if self.value > self.upper {
            Verdict::Too(self.high_quality)
        } else {
            Verdict::JustRight
        }
    }
}

/// Writes a line for each case of `input`, in `language` or else in the one
/// that the case's qualities suggest. Bad input writes nothing.
///
/// # Examples
///
/// ```
/// let mut out = Vec::new();
/// prog0417::answer("10 20 30 koud warm", None, &mut out)?;
/// assert_eq!(out, b"te koud\n");
/// # Ok::<(), prog0417::Error>(())
/// ```
pub fn answer(input: &str, language: Option<Language>, out: &mut impl Write) -> Result<(), Error> {
    let verdicts = parse_cases(input, |values| {
        let case = parse::case(values)?;
        let qualities = [case.low_quality, case.high_quality];
        let language = language.unwrap_or_else(|| vocabulary::guess(&qualities));
        Ok((case.verdict(), Wording::of(language)))
    })?;
    for (verdict, wording) in verdicts {
        match verdict {
            Verdict::JustRight => writeln!(out, "{}", wording.just_right),
            Verdict::Too(quality) => writeln!(out, "{} {quality}", wording.too),
        }
        .map_err(Error::Write)?;
    }
    Ok(())
}
