//! Snapshots that lie with an exercise, and not with this crate.

use std::path::Path;

/// Asserts that `text` is what `NAME.snap` in `folder` holds.
pub(crate) fn assert_snapshot(folder: &Path, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => folder,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}
