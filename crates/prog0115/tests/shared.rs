//! What every exercise must pass: flags, faults and damaged input.

fn main() -> std::process::ExitCode {
    testkit::run_shared_tests()
}
