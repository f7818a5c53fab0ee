//! From five values to a case.

use std::iter::from_fn;

use common::{InputError, Values, quote};

use crate::Case;
use crate::integer::Integer;

pub(crate) fn case<'a>(values: &mut Values<'a>) -> Result<Case<'a>, InputError> {
    let value = value(values)?;
    let lower = values.take("an integer (the lower bound)", Integer::parse)?;
    let upper = values.take("an integer (the upper bound)", Integer::parse)?;
    if upper < lower {
        let lower = quote(&lower.to_string());
        return Err(values.refuse(format!("an upper bound not below the lower bound {lower}")));
    }
    Ok(Case {
        value,
        lower,
        upper,
        low_quality: quality(values, "the quality of a low value")?,
        high_quality: quality(values, "the quality of a high value")?,
    })
}

fn value<'a>(values: &mut Values<'a>) -> Result<Integer<'a>, InputError> {
    let expected = "an integer (the value)";
    let text = values.take(expected, Some)?;
    Integer::parse(text).ok_or_else(|| {
        let error = values.refuse(expected);
        if is_left_over(text, values) {
            error.with_hint("a quality of several words needs one value a line")
        } else {
            error
        }
    })
}

/// Whether `text` looks like more of the previous case's qualities. If just
/// two integers follow, they are bounds, and it is a mistyped value.
fn is_left_over(text: &str, values: &mut Values<'_>) -> bool {
    values.may_continue_previous()
        && text.starts_with(char::is_alphabetic)
        && from_fn(|| values.take("", Integer::parse).ok()).count() != 2
}

/// A quality is echoed, so a stray Ctrl-Z or NUL would end up in the answer.
fn quality<'a>(values: &mut Values<'a>, expected: &str) -> Result<&'a str, InputError> {
    let text = values.take(expected, Some)?;
    let is_stray = |c: char| c.is_control() && !c.is_whitespace();
    match text.matches(is_stray).next() {
        Some(stray) => {
            let hint = format!("{} is a control character", quote(stray));
            Err(values.refuse(expected).with_hint(hint))
        }
        None => Ok(text),
    }
}
