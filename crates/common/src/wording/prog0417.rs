//! The words of "Goldilocks principle".

use crate::wording::Language;

/// The words of the exercise in one language.
#[non_exhaustive]
pub struct Wording {
    /// The answer for a value within the bounds.
    pub just_right: &'static str,
    /// The word before the quality of a value outside them.
    pub too: &'static str,
    /// The low and the high quality of the statement's examples.
    pub example: (&'static str, &'static str),
}

const ENGLISH: Wording = Wording {
    just_right: "just right",
    too: "too",
    example: ("cold", "hot"),
};

const DUTCH: Wording = Wording {
    just_right: "juist goed",
    too: "te",
    example: ("koud", "warm"),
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

/// How to tell a Dutch word from an English one, beyond a list. All in lower case.
#[non_exhaustive]
pub struct Clues {
    /// The fewest letters for which spelling tells anything.
    pub shortest: usize,
    /// Spelling that is Dutch anywhere in a word.
    pub anywhere: &'static [&'static str],
    /// Spelling that is Dutch at the end of a word.
    pub endings: &'static [&'static str],
    /// A word that holds one of these is English, despite its spelling.
    pub english_stems: &'static [&'static str],
    /// [Dutch qualities](dutch_only_qualities) that are English next to a
    /// hyphen, as in `slap-dash`.
    pub english_parts: &'static [&'static str],
}

/// The clues that a word is Dutch.
#[rustfmt::skip]
pub const DUTCH_CLUES: Clues = Clues {
    shortest: 5,
    anywhere: &["aa", "ij"],
    endings: &["eerd", "ieel", "iek", "ig", "isch", "loos", "oneel", "sief", "tief", "ueel"],
    english_stems: &[
        "aaa", "aardvark", "afrikaans", "antijam", "azerbaijan", "baaed", "baaing", "bazaar",
        "bigwig", "biject", "bijou", "canaan", "demijohn", "earwig", "fiji", "hijack",
        "hullabaloo", "igloo", "marijuana", "neglig", "overbig", "periwig", "pfennig", "salaam",
        "shindig", "shriek", "sprig", "thingamajig", "whirligig", "zaftig", "zoftig",
    ],
    english_parts: &["arm", "bang", "bot", "breed", "slap", "stomp", "vet", "wit"],
};

/// Dutch qualities that are not English ones, in lower case. A quality in both
/// languages (warm, hard, glad, slim) tells nothing, so it is not among them.
pub fn dutch_only_qualities() -> impl Iterator<Item = &'static str> {
    DUTCH_ONLY.iter().flat_map(|words| words.split(' '))
}

const DUTCH_ONLY: &[&str] = &[
    // Temperature and weather
    "koud heet koel lauw fris kil guur ijskoud ijzig kokend gloeiend bloedheet",
    "zwoel benauwd zonnig bewolkt winderig mistig regenachtig",
    // Size and shape
    "klein groot kort lang laag hoog smal breed dik nauw wijd krap ruim eng",
    "diep ondiep mager tenger fors slank mollig enorm reusachtig piepklein",
    "rond hoekig plat vlak steil krom recht scheef bol hol spits stomp",
    // Distance
    "ver dichtbij nabij veraf kortbij afgelegen",
    // Weight and strength
    "licht zwaar zwak sterk slap stevig krachtig broos breekbaar hevig heftig",
    // Speed
    "traag snel langzaam vlug sloom haastig gehaast vlot",
    // Taste and food
    "zoet zuur zout zoutig flauw pittig pikant kruidig wrang hartig lekker vies",
    "smakeloos vet vettig romig waterig rauw gaar rijp onrijp vers taai mals",
    "krokant knapperig aangebrand basisch",
    // Texture
    "zacht ruw grof fijn stroef stijf stug soepel strak los scherp bot",
    "plakkerig kleverig korrelig harig kaal vloeibaar hobbelig glibberig",
    // Light and colour
    "donker duister helder fel dof bleek flets troebel wazig vaag schemerig",
    "glanzend kleurrijk wit zwart grijs rood geel groen blauw bruin",
    // Sound
    "stil luid rustig lawaaierig luidruchtig rumoerig schel druk",
    // Price
    "goedkoop duur prijzig kostbaar arm rijk zuinig gierig gul",
    // Age
    "jong oud nieuw ouderwets bejaard volwassen kinderachtig versleten",
    // Time
    "vroeg laat vaak zelden kortstondig langdurig zeldzaam",
    // Amount
    "weinig veel leeg vol schaars talrijk karig overvloedig dicht ijl",
    // Difficulty
    "makkelijk gemakkelijk moeilijk eenvoudig simpel ingewikkeld lastig",
    // Moisture and cleanliness
    "droog nat vochtig klam dor drassig sappig vuil schoon smerig netjes slordig",
    // Character and mood
    "dom wijs lui ijverig moe wakker bang moedig laf verlegen brutaal",
    "lief boos kwaad streng braaf blij vrolijk droevig verdrietig kalm",
    "actief passief ernstig serieus grappig voorzichtig roekeloos",
    // Worth
    "goed slecht mooi lelijk saai spannend leuk veilig gevaarlijk gezond",
    "ongezond ziek positief negatief gewoon raar",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_quality_is_one_lower_case_word_listed_once() {
        let mut seen = std::collections::HashSet::new();
        for word in dutch_only_qualities() {
            let is_word = !word.is_empty() && word.chars().all(char::is_lowercase);
            assert!(is_word, "{word:?} can never match");
            assert!(seen.insert(word), "{word:?} is listed twice");
        }
        assert!(seen.len() >= 200);
    }

    #[test]
    fn qualities_of_both_languages_are_left_out() {
        let both = "warm hard glad slim stout mild wild bitter vast open modern recent complex \
            dapper dun somber";
        for shared in both.split(' ') {
            assert!(
                dutch_only_qualities().all(|word| word != shared),
                "{shared}"
            );
        }
    }
}
