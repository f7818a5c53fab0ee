//! A snapshot may lack the hint about qualities of several words, so no fixture
//! can show that a message does not have it.

#[test]
fn a_mistyped_value_gets_no_hint_about_qualities() {
    for (input, line, found) in [
        ("cold hot 1 2 3", 1, "cold"),
        ("1 2 3 cold hot\n20.5", 2, "20.5"),
        ("1 2 3 cold hot\nten 20 30 cold hot", 2, "ten"),
        ("1\n2\n3\ncold\nhot\nend", 6, "end"),
    ] {
        assert_eq!(
            testkit::binary().run(input).refusal(1).unwrap(),
            format!("prog0417: line {line}: expected an integer (the value), found {found:?}")
        );
    }
}
