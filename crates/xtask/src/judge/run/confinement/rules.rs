//! Landlock's rules: where a thread may write, and whom it may signal.

use std::path::PathBuf;

use anyhow::Result;
use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};

use super::Landlock;

/// The first version with writes and signals. Later ones deny what we have not tested.
const VERSION: ABI = ABI::V6;

/// Programs count on these.
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// Holds this thread to the rules, as far as the kernel knows them.
pub(super) fn apply(writable: &[PathBuf]) -> Result<Landlock> {
    let any_write = AccessFs::from_write(VERSION);
    // Through a device of its own making, a solution that root runs could reach the disk.
    let harmless_writes = any_write & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let status = Ruleset::default()
        .handle_access(any_write)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(DEVICES, harmless_writes))?
        .add_rules(path_beneath_rules(writable, harmless_writes))?
        .restrict_self()?;
    Ok(match ABI::from(status.landlock) {
        ABI::Unsupported => Landlock::Nothing,
        ABI::V1 | ABI::V2 => Landlock::Writes,
        ABI::V3 | ABI::V4 | ABI::V5 => Landlock::Truncation,
        _ => Landlock::Signals,
    })
}
