//! Judging the result of one call.

use common::wording::prog0180::Wording;
use common::{InputError, Language, quote};

use super::line::Line;
use super::stock::{Side, Stock};
use crate::python::Brackets;
use crate::strings::Strings;
use crate::transcript::Call;
use crate::words::Words;

/// Fails at the first plain fault. If there is none, returns the first entry
/// that cannot be judged, if any.
pub(super) fn check(
    call: &Call,
    language: Language,
    stock: &Stock,
    line: Line,
) -> Result<Option<InputError>, InputError> {
    let mut strings = Strings::new();
    let entries = line.entries(&mut strings)?;
    line.must_print(Brackets::Square, entries)?;
    if entries.len() != call.pair_count() {
        let expected = format!("a list of length {}", call.pair_count());
        return Err(line.error(expected, format!("one of length {}", entries.len())));
    }

    let article = Wording::of(language).article;
    let mut taken = Vec::with_capacity(entries.len());
    let mut doubt = None;
    for entry in entries.iter() {
        let pair = match entry.split_once(' ') {
            Some((first, pair)) if first == article => pair,
            _ => return Err(line.error(format!("the article \"{article}\""), quote(entry))),
        };
        let mut splits = stock.splits(call, pair);
        let Some([color, fruit]) = splits.next() else {
            return Err(line.error("a listed colour and a listed fruit", quote(entry)));
        };
        if splits.next().is_some() {
            let expected = "an entry that splits into colour and fruit in one way only";
            doubt.get_or_insert_with(|| line.error(expected, quote(entry)));
            continue;
        }
        for (item, side, name) in [
            (color, Side::Color, "colour"),
            (fruit, Side::Fruit, "fruit"),
        ] {
            if !item.take(side) {
                let expected = format!("each {name} at most as often as it is listed");
                let found = format!("{} again", quote(stock.word(item)));
                return Err(line.error(expected, found));
            }
        }
        taken.push([color, fruit]);
    }
    // The next call starts with full lists again.
    for [color, fruit] in taken {
        color.put(Side::Color);
        fruit.put(Side::Fruit);
    }
    Ok(doubt)
}
