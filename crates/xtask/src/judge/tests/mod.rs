//! The judge, on made-up facts. Only the tests that use `real` start a process.

mod made_up;
mod real;

// What we decide.
mod explanations;
mod notes;
mod outcomes;
mod space;
mod verdicts;

// What we say: `snapshots/` has each kind of report.
mod accepted;
mod denials;
mod not_judged;
mod rejected;

#[cfg(target_os = "linux")]
mod confinement;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod filter;
mod machine;
mod record;
mod wiring;
