//! Integers of any length. The exercise only compares them, so their digits
//! can stay text.

use std::cmp::Reverse;
use std::fmt::{self, Display};

/// The derived order is the numeric one: negatives come first, and among them
/// the larger magnitudes.
#[derive(PartialEq, PartialOrd)]
pub(crate) enum Integer<'a> {
    Negative(Reverse<Magnitude<'a>>),
    Zero,
    Positive(Magnitude<'a>),
}

/// Digits without leading zeros, ordered by their number and then as text.
#[derive(PartialEq, PartialOrd)]
pub(crate) struct Magnitude<'a> {
    length: usize,
    digits: &'a str,
}

impl<'a> Integer<'a> {
    /// Accepts an optional sign and one or more decimal digits.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        if unsigned.is_empty() || !unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits = unsigned.trim_start_matches('0');
        let length = digits.len();
        Some(match length {
            0 => Integer::Zero,
            _ if text.starts_with('-') => Integer::Negative(Reverse(Magnitude { length, digits })),
            _ => Integer::Positive(Magnitude { length, digits }),
        })
    }
}

impl Display for Integer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Integer::Negative(Reverse(magnitude)) => write!(f, "-{}", magnitude.digits),
            Integer::Zero => f.write_str("0"),
            Integer::Positive(magnitude) => f.write_str(magnitude.digits),
        }
    }
}
