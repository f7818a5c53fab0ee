//! How long a text may be.

/// The most that [`read`](crate::read) takes, in MiB.
pub const LIMIT_IN_MIB: usize = 64;
