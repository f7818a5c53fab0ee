//! Every test of the exercise, other than its fixtures.

mod large;
mod strategy;

testkit::shared_tests!(prog0115);
