//! The words of "Colorful fruits".

use crate::wording::Language;

/// The words of the exercise in one language.
#[non_exhaustive]
pub struct Wording {
    /// The name of the function.
    pub function: &'static str,
    /// The keyword of its first parameter.
    pub colors: &'static str,
    /// The keyword of its second parameter.
    pub fruits: &'static str,
    /// The keyword of its third parameter.
    pub number: &'static str,
    /// The keyword that a later edition has in place of `number`.
    pub later_number: Option<&'static str>,
    /// The word before each colour, whatever letter that starts with.
    pub article: &'static str,
    /// A colour and a fruit to show in messages.
    pub example: (&'static str, &'static str),
}

const ENGLISH: Wording = Wording {
    function: "combine",
    colors: "colors",
    fruits: "fruits",
    number: "number",
    later_number: Some("amount"),
    article: "a",
    example: ("red", "fig"),
};

const DUTCH: Wording = Wording {
    function: "combineer",
    colors: "kleuren",
    fruits: "fruitsoorten",
    number: "aantal",
    later_number: None,
    article: "een",
    example: ("rode", "vijg"),
};

impl Wording {
    /// The words of the statement in `language`.
    pub fn of(language: Language) -> &'static Wording {
        match language {
            Language::English => &ENGLISH,
            Language::Dutch => &DUTCH,
        }
    }
}
