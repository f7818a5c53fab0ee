//! PROG0115, "The two towers", an exercise by Peter Dawyndt.
//!
//! Two scientists each see a coin, and guess the other's. One bets that the
//! coins are alike and the other that they differ, so exactly one is right.

mod parse;

use std::io::Write;

use common::parse_cases;
use common::wording::prog0115::Wording;
pub use common::{Error, InputError, Language};

#[derive(Clone, Copy)]
enum Coin {
    Head,
    Tail,
}

#[derive(Clone, Copy)]
enum Scientist {
    First,
    Second,
}

struct Case {
    coins: [Coin; 2],
    /// The scientist who repeats his own coin.
    repeater: Scientist,
}

impl Case {
    fn guesses(&self) -> [Coin; 2] {
        let [first, second] = self.coins;
        match self.repeater {
            Scientist::First => [first, second.opposite()],
            Scientist::Second => [first.opposite(), second],
        }
    }
}

impl Coin {
    fn opposite(self) -> Coin {
        match self {
            Coin::Head => Coin::Tail,
            Coin::Tail => Coin::Head,
        }
    }

    fn word(self, wording: &Wording) -> &'static str {
        match self {
            Coin::Head => wording.head,
            Coin::Tail => wording.tail,
        }
    }
}

impl Scientist {
    fn word(self, wording: &Wording) -> &'static str {
        match self {
            Scientist::First => wording.first,
            Scientist::Second => wording.second,
        }
    }
}

/// Writes the two guesses for each case of `input`, in `language` or else in
/// the case's own. Bad input writes nothing.
///
/// # Examples
///
/// ```
/// let mut out = Vec::new();
/// prog0115::answer("head tail second", None, &mut out)?;
/// assert_eq!(out, b"tail\ntail\n");
/// # Ok::<(), prog0115::Error>(())
/// ```
pub fn answer(input: &str, language: Option<Language>, out: &mut impl Write) -> Result<(), Error> {
    let may_mix = language.is_some();
    for (case, edition) in parse_cases(input, |values| parse::case(values, may_mix))? {
        let wording = match language {
            Some(language) if language != edition.language => Wording::of(language),
            _ => edition,
        };
        for guess in case.guesses() {
            writeln!(out, "{}", guess.word(wording)).map_err(Error::Write)?;
        }
    }
    Ok(())
}
