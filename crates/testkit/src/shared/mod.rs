//! The tests that every exercise must pass.

mod command_line;
mod faults;
mod robustness;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use xtask::Lang;
use xtask::fixtures::Pair;

use crate::exercise::{binary, example};
use crate::replay::replay_pair;

/// Makes a test of each function, under the function's own name.
macro_rules! trials {
    ($($test:path),* $(,)?) => {
        [$(Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}

/// The `main` of an exercise's `tests/shared.rs`.
pub fn run_shared_tests() -> ExitCode {
    let mut all = Vec::from(trials![
        a_wrong_fixture_fails,
        command_line::the_help_is_as_reviewed,
        command_line::the_examples_in_the_help_are_right,
        command_line::the_version_follows_the_name,
        command_line::a_bad_command_line_exits_2_and_names_the_cause,
        command_line::the_locale_changes_nothing,
        faults::a_closed_pipe_ends_the_program_quietly,
        robustness::a_few_random_and_damaged_inputs,
    ]);
    #[cfg(target_os = "linux")]
    all.extend(trials![
        command_line::someone_at_a_terminal_is_told_what_to_type,
        faults::a_full_disk_is_a_failure,
    ]);
    let slow = trials![
        faults::the_limit_is_64_mib_to_the_byte,
        faults::an_endless_stream_is_refused_within_200_mb,
        robustness::many_random_and_damaged_inputs,
    ];
    all.extend(slow.map(|trial| trial.with_ignored_flag(true)));
    libtest_mimic::run(&Arguments::from_args(), all).exit_code()
}

fn a_wrong_fixture_fails() {
    let pair = Pair {
        path: "wrong.in".into(),
        input: example(),
        answer: "wrong\n".to_owned(),
    };
    let difference = replay_pair(binary(), Lang::Auto, &pair)
        .unwrap_err()
        .to_string();
    assert!(difference.contains("line 1: expected"), "{difference}");
    assert!(difference.contains("\"wrong"), "{difference}");
}
