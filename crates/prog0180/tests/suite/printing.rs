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
