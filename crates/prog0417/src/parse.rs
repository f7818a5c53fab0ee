//! From five values to a case.

use common::{InputError, Values, quote};

use crate::Case;
use crate::integer::Integer;

pub(crate) fn case<'a>(values: &mut Values<'a>) -> Result<Case<'a>, InputError> {
    let value = values.take("an integer (the value)", Integer::parse)?;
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
        low_quality: values.take("the quality of a low value", Some)?,
        high_quality: values.take("the quality of a high value", Some)?,
    })
}
