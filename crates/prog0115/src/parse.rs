//! From three words to a case.

use common::wording::prog0115::{EDITIONS, Wording};
use common::{InputError, Language, Values};

use crate::{Case, Coin, Scientist};

/// The two things that a word can mean, and how an edition spells each.
struct Choice<T> {
    options: [T; 2],
    word: fn(T, &Wording) -> &'static str,
}

const COIN: Choice<Coin> = Choice {
    options: [Coin::Head, Coin::Tail],
    word: Coin::word,
};

const SCIENTIST: Choice<Scientist> = Choice {
    options: [Scientist::First, Scientist::Second],
    word: Scientist::word,
};

/// Parses a case, and tells in which edition its first coin is spelled.
/// Unless it `may_mix` languages, the rest must be in that edition's language.
pub(crate) fn case(
    values: &mut Values<'_>,
    may_mix: bool,
) -> Result<(Case, &'static Wording), InputError> {
    let [a, b] = COIN.words(Wording::of(Language::English));
    let [c, d] = COIN.words(Wording::of(Language::Dutch));
    let (first, edition) =
        values.take(format_args!("{a}, {b}, {c} or {d}"), |text| COIN.find(text))?;
    let case = Case {
        coins: [first, COIN.take(values, edition, may_mix)?],
        repeater: SCIENTIST.take(values, edition, may_mix)?,
    };
    Ok((case, edition))
}

impl<T: Copy> Choice<T> {
    fn words(&self, edition: &Wording) -> [&'static str; 2] {
        self.options.map(|option| (self.word)(option, edition))
    }

    /// What `text` means in any letter case, and the first edition that has it.
    fn find(&self, text: &str) -> Option<(T, &'static Wording)> {
        EDITIONS
            .iter()
            .flat_map(|edition| self.options.map(|option| (option, edition)))
            .find(|&(option, edition)| text.eq_ignore_ascii_case((self.word)(option, edition)))
    }

    /// Takes the next word of a case that began in `edition`.
    fn take(
        &self,
        values: &mut Values<'_>,
        edition: &Wording,
        may_mix: bool,
    ) -> Result<T, InputError> {
        let [a, b] = self.words(edition);
        let (option, found) = values.take(format_args!("{a} or {b}"), |text| self.find(text))?;
        if found.language != edition.language && !may_mix {
            let error = values.refuse(format_args!("{a} or {b}"));
            return Err(error.with_hint("a case cannot mix English and Dutch"));
        }
        Ok(option)
    }
}
