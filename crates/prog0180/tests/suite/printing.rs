//! Strings are printed as CPython prints them.

use testkit::{exercise, text};

fn answer(input: &str) -> String {
    let mut out = Vec::new();
    prog0180::answer(input, None, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn from_cpython(name: &str) -> String {
    text(&exercise().fixtures().join("cpython").join(name)).unwrap()
}

#[test]
fn awkward_strings_are_printed_as_by_cpython() {
    let [input, expected] = ["strings.in", "strings.out"].map(from_cpython);
    assert_eq!(answer(&input), expected);
}

#[test]
fn every_character_of_unicode_14_is_escaped_or_kept_as_by_cpython() {
    let mut count = 0;
    for line in from_cpython("characters.txt").lines() {
        let fields: Vec<_> = line.split(' ').collect();
        let [first, last] = [0, 1].map(|i| u32::from_str_radix(fields[i], 16).unwrap());
        let codes = (first..=last).filter(|&code| char::from_u32(code).is_some());
        let show = |code| format!("a = ['\\U{code:08x}']\na\n");
        for printed in answer(&codes.map(show).collect::<String>()).lines() {
            assert_eq!(printed.contains('\\'), fields[2] == "escaped", "{printed}");
            count += 1;
        }
    }
    // Graphic and format characters, controls, and those for private use.
    assert_eq!(count, 144_697 + 65 + 137_468);
}

#[test]
fn later_characters_are_printed_as_unicode_17_has_them() {
    // New in Unicode 15 and in 17, a gap in Greek, and the last code point.
    let input = r"a = ['\U0001fa77', '\u20c1', '\u0378', '\U0010ffff']";
    let expected = "['\u{1fa77}', '\u{20c1}', '\\u0378', '\\U0010ffff']\n";
    assert_eq!(answer(&format!("{input}\na\n")), expected);
}
