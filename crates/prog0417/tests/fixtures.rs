//! Replays `fixtures/prog0417/`, each fixture as a test of its own.

fn main() {
    testkit::replay_fixtures(&[]);
}
