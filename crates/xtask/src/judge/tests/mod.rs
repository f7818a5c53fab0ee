//! The judge, on made-up facts. Only `wiring` starts a process.

mod made_up;

// What we decide.
mod notes;
mod outcomes;
mod verdicts;

// What we say: `snapshots/` has each kind of report.
mod accepted;
mod not_judged;
mod rejected;

mod record;
mod wiring;
