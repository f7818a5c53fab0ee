//! Every fixture as a test of its own.

mod fixture;
mod inventory;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use xtask::{exercises, fixtures};

use self::fixture::replay;
pub(crate) use self::fixture::replay_pair;
use self::inventory::{Finding, inventory};
use crate::exercise;

/// The `main` of an exercise's `tests/fixtures.rs`. Any file that is no part of
/// a fixture fails, unless its path within the exercise's folder is among
/// those `used_elsewhere`.
pub fn replay_fixtures(used_elsewhere: &[&str]) -> ExitCode {
    let findings = exercises()
        .and_then(|all| inventory(&fixtures::root(), &exercise::name(), &all, used_elsewhere))
        .unwrap_or_else(|error| panic!("{error}"));
    let trials = findings.into_iter().map(|(name, finding)| {
        Trial::test(name, move || match finding {
            Finding::Fixture(kind, input) => Ok(replay(kind, &input)?),
            Finding::Empty => Err("expected at least one fixture in this folder".into()),
            Finding::Stray => Err(STRAY.into()),
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

const STRAY: &str = "no test reads this file; a fixture is NAME.in with NAME.out in \
fixtures/EXERCISE/en, nl or auto, or NAME.in with NAME.snap in fixtures/EXERCISE/rejected";
