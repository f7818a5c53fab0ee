//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use testkit::{Exercise, Lang, bundle, platform, root, shell};
use xshell::cmd;

use crate::shipped::{NotLinked, compile_binaries, write_notice};
use crate::tools::{list_file, say};

pub(crate) fn run(lang: Lang) -> Result<()> {
    let sh = shell();
    let folder = build(lang)?;
    // It is moved into place at the end, so that nobody finds half an archive.
    let staging = tempfile::tempdir_in(root().join("target"))?;
    let fresh = staging.path().join("fresh");
    sh.write_file(&fresh, pack(&folder, lang.name())?)?;
    let archive = folder.with_extension("tar.gz");
    fs::rename(fresh, &archive)?;
    for file in sh.read_dir(folder)?.iter().chain([&archive]) {
        list_file(file)?;
    }
    say(format!("The binaries run only on {}.", platform()?));
    Ok(())
}

/// A `.tar.gz` that holds `folder` under that `name`. The `tar` command would write the
/// user's name into each header, and BusyBox's does so even with `--numeric-owner`.
fn pack(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let sh = shell();
    let mut archive = tar::Builder::new(Vec::new());
    // Not every `tar` can unpack a sparse file.
    archive.sparse(false);
    archive.append_dir_all(name, folder)?;
    let compress = cmd!(sh, "gzip").stdin(archive.into_inner()?);
    Ok(compress.output()?.stdout)
}

/// Fills `target/dist/LANG` afresh, and returns that folder. If our code does
/// not compile, there is no such folder.
pub(crate) fn build(lang: Lang) -> Result<PathBuf> {
    let sh = shell();
    let dist = sh.create_dir("target/dist")?;
    let folder = dist.join(lang.name());
    sh.remove_path(&folder)?;
    let staging = tempfile::tempdir_in(root().join("target"))?;
    let fresh = staging.path().join("fresh");
    let exercises = Exercise::all_to_build()?;
    for exercise in &exercises {
        bundle::write(exercise, lang, &fresh)?;
        write_notice(exercise, &fresh)?;
    }
    let binaries = match compile_binaries("dist", lang) {
        Ok(binaries) => binaries,
        // Then the code is sound, and the single files are still of use.
        Err(error) if error.is::<NotLinked>() => {
            fs::rename(fresh, folder)?;
            bail!(
                "{error}\nThe .rs files are ready, in target/dist/{}.",
                lang.name()
            );
        }
        Err(error) => return Err(error),
    };
    for exercise in exercises {
        sh.copy_file(
            exercise.binary_among(&binaries)?,
            exercise.binary_in(&fresh),
        )?;
    }
    fs::rename(fresh, &folder)?;
    Ok(folder)
}
