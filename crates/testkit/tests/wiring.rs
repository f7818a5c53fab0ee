//! No exercise's fixtures or shared tests are left out of a run.

use std::fs;

#[test]
fn every_exercise_runs_its_fixtures_and_the_shared_tests() {
    for exercise in xtask::exercises().unwrap() {
        let path = xtask::root()
            .join("crates")
            .join(exercise)
            .join("Cargo.toml");
        let manifest = fs::read_to_string(&path).unwrap().replace('\r', "");
        for test in ["fixtures", "shared"] {
            // With Rust's own harness, the test's `main` would never be called.
            let entry = format!("[[test]]\nname = \"{test}\"\nharness = false\n");
            assert!(manifest.contains(&entry), "{path:?} lacks:\n{entry}");
        }
    }
}
