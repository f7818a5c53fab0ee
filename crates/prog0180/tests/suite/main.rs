//! Every test of the exercise, other than its fixtures.

mod check_command;
mod check_expected;
mod check_large;
mod check_properties;
mod check_varied;
mod large;
mod printing;
mod seed;
mod uniformity;

testkit::shared_tests!(prog0180);
