//! The tests that every exercise must pass.

#![allow(missing_docs, reason = "the name of a test says what it tests")]

pub mod command_line;
pub mod faults;
pub mod robustness;
pub mod statement;

/// Makes each of them a test, in a module that has the exercise's name.
#[macro_export]
macro_rules! shared_tests {
    ($exercise:ident) => {
        mod $exercise {
            $crate::shared_tests! {
                command_line::the_help_is_the_exercises_text_and_the_shared_options,
                command_line::the_examples_in_the_help_are_right,
                command_line::the_version_follows_the_name,
                command_line::a_bad_command_line_exits_2_and_names_the_cause,
                command_line::a_language_may_have_any_letter_case,
                command_line::the_locale_changes_nothing,
                #[cfg(target_os = "linux")] command_line::a_terminal_is_told_what_to_type,
                faults::a_wrong_fixture_fails,
                faults::a_closed_pipe_ends_the_program_quietly,
                #[cfg(target_os = "linux")] faults::a_full_disk_is_a_failure,
                #[ignore = "slow"] faults::the_limit_is_64_mib_to_the_byte,
                #[ignore = "slow"] faults::an_endless_stream_is_refused_within_200_mb,
                robustness::a_few_random_and_damaged_inputs,
                #[ignore = "slow"] robustness::many_random_and_damaged_inputs,
                statement::each_statement_has_the_words_of_the_wording_table,
            }
        }
    };
    ($($(#[$attribute:meta])? $module:ident::$test:ident,)*) => {$(
        #[test]
        $(#[$attribute])?
        fn $test() {
            $crate::shared::$module::$test();
        }
    )*};
}
