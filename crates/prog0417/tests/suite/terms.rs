//! The table of Dutch spelling says under which terms it is, wherever it goes.

use testkit::{Lang, binary, bundle, exercise, text};

const CREDITS: [&str; 9] = [
    "https://creativecommons.org/licenses/by-sa/4.0/",
    "Robyn Speer",
    "SUBTLEX",
    "Marc Brysbaert",
    "OpenTaal",
    "Kevin Atkinson",
    "Kuenning",
    "J Ross Beresford",
    "Princeton",
];

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part} is missing");
    }
}

#[test]
fn each_single_file_has_the_credits() {
    for lang in Lang::ALL {
        assert_has(&bundle::source(&exercise(), lang).unwrap(), &CREDITS);
    }
}

#[test]
fn the_binary_has_the_credits() {
    let help = binary().with(["--help"]).run("").answer().unwrap();
    assert_has(&help, &CREDITS);
}

#[test]
fn the_notice_has_the_credits_and_each_copyright() {
    let notice = text(exercise().notice().unwrap()).unwrap();
    assert_has(&notice, &CREDITS);
    let copyrights = [
        "Copyright 2022 Robyn Speer",
        "(c) 2020 OpenTaal",
        "WordNet 3.0 Copyright 2006",
        "Copyright 2000-2011 by Kevin Atkinson",
        // SCOWL's own sources.
        "WordNet 1.6 Copyright 1997",
        "Copyright (c) J Ross Beresford 1993-1999",
        "Copyright 1993, Geoff Kuenning",
    ];
    assert_has(&notice, &copyrights);
}
