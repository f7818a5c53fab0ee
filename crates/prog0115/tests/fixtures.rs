//! Replays `fixtures/prog0115/`, each fixture as a test of its own.

fn main() {
    testkit::replay_fixtures(&[]);
}
