//! Replays `fixtures/prog0180/`, each fixture as a test of its own.

fn main() {
    // `printing.rs` reads the first three, and the script writes them.
    testkit::replay_fixtures(&[
        "cpython/characters.txt",
        "cpython/strings.in",
        "cpython/strings.out",
        "cpython/generate.py",
    ]);
}
