//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use testkit::{Exercise, Lang, bundle, platform, root, shell, text};
use xshell::cmd;

use crate::shipped::{NotLinked, compile_binaries};
use crate::tools::{list_file, say};

pub(crate) fn run(lang: Lang) -> Result<()> {
    let sh = shell();
    let folder = build(lang)?;
    let name = lang.name();
    // It is moved into place at the end, so that nobody finds half an archive.
    let staging = tempfile::tempdir_in(root().join("target"))?;
    let archive = folder.with_extension("tar.gz");
    // Relative names, since Git Bash's tar takes the `C:` of a path for a host.
    sh.change_dir(&staging);
    // Without that flag, the header of each file would name the user.
    cmd!(sh, "tar --numeric-owner -czf fresh -C ../dist {name}").read()?;
    fs::rename(staging.path().join("fresh"), &archive)?;
    for file in sh.read_dir(folder)?.iter().chain([&archive]) {
        list_file(file)?;
    }
    say(format!("The binaries run only on {}.", platform()?));
    Ok(())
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

/// Puts the terms of `exercise`, if it has any, in a `folder` that holds its program.
pub(crate) fn write_notice(exercise: &Exercise, folder: &Path) -> Result<()> {
    if let Some(notice) = exercise.notice() {
        shell().write_file(folder.join("NOTICE"), text(notice)?)?;
    }
    Ok(())
}
