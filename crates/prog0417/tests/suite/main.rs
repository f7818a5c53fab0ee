//! Every test of the exercise, other than its fixtures.

mod dictionary;
mod hint;
mod integers;
mod large;
mod terms;

testkit::shared_tests!(prog0417);
