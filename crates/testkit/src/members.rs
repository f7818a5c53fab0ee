//! The workspace lists its members. Cargo neither builds nor tests an exercise that it lacks.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cargo::our_metadata;

/// Fails, and says what to do, unless the workspace has the crate in `crates/NAME`.
pub fn ensure_member(name: &str) -> Result<()> {
    ensure_member_of(our_metadata()?, name)
}

fn ensure_member_of(metadata: &Value, name: &str) -> Result<()> {
    let members = metadata["packages"].as_array();
    let members = members.context("Cargo names no members")?;
    let mut manifests = members.iter().filter_map(|m| m["manifest_path"].as_str());
    let wanted = format!("crates/{name}/Cargo.toml");
    ensure!(
        manifests.any(|manifest| Path::new(manifest).ends_with(&wanted)),
        "crates/{name} is never built or tested: add \"crates/{name}\" to `members` \
         in the workspace's Cargo.toml, and run `cargo check`"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cargo::metadata;
    use crate::shell;

    #[test]
    fn a_crate_that_nobody_lists_is_not_a_member() {
        let sh = shell();
        let workspace = tempfile::tempdir().unwrap();
        sh.change_dir(&workspace);
        for name in ["listed", "fourth"] {
            let manifest = format!("package.name = '{name}'");
            sh.write_file(format!("crates/{name}/Cargo.toml"), manifest)
                .unwrap();
            sh.write_file(format!("crates/{name}/src/lib.rs"), "")
                .unwrap();
        }
        sh.write_file("Cargo.toml", "workspace.members = ['crates/listed']")
            .unwrap();

        let metadata = metadata(workspace.path()).unwrap();
        ensure_member_of(&metadata, "listed").unwrap();
        let error = ensure_member_of(&metadata, "fourth").unwrap_err();
        let advice = r#"add "crates/fourth" to `members`"#;
        assert!(error.to_string().contains(advice), "{error}");
    }

    #[test]
    #[cfg(unix)]
    fn cargo_finds_the_members_in_a_folder_with_brackets() {
        let folder = tempfile::tempdir().unwrap();
        let checkout = folder.path().join("[2026] course");
        std::os::unix::fs::symlink(crate::root(), &checkout).unwrap();
        ensure_member_of(&metadata(&checkout).unwrap(), "prog0417").unwrap();
    }
}
