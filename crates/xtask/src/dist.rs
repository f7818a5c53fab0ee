//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use testkit::{
    Executable, Exercise, Lang, bundle, cargo, for_this_checkout, platform, root, shell, text,
};
use xshell::{Cmd, Shell, cmd};

use crate::tools::{list_file, say};

const LINUX_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+crt-static",
    // A fixed address saves relocations, a good part of so short a run.
    "-Crelocation-model=static",
];

/// The binaries compile, but the linker fails.
#[derive(Debug)]
struct NotLinked {
    errors: String,
}

impl Display for NotLinked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\nThe binaries could not be linked.", self.errors)?;
        write!(
            f,
            "They need a static C library: on Fedora, install glibc-static."
        )
    }
}

pub(crate) fn run(lang: Lang) -> Result<()> {
    let sh = shell();
    let folder = build(lang)?;
    let name = lang.name();
    // It is moved into place at the end, so that nobody finds half an archive.
    let staging = tempfile::tempdir_in(root().join("target"))?;
    let archive = folder.with_extension("tar.gz");
    // Relative names, since Git Bash's tar takes the `C:` of a path for a host.
    sh.change_dir(&staging);
    cmd!(sh, "tar -czf fresh -C ../dist {name}").read()?;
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
    for exercise in Exercise::all_to_build()? {
        bundle::write(&exercise, lang, &fresh)?;
        write_notice(&exercise, &fresh)?;
    }
    let binaries = match compile_binaries(lang) {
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
    for exercise in Exercise::all()? {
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

pub(crate) fn compile_binaries(lang: Lang) -> Result<Vec<Executable>> {
    let sh = shell();
    eprintln!("Building the {} binaries", lang.name());
    let error = match Executable::build(cargo_for_binaries(&sh, "build", lang)?) {
        Ok(binaries) => return Ok(binaries),
        Err(error) => error,
    };
    // Cargo has one exit code for every kind of failure, but a check does not link.
    if cargo_for_binaries(&sh, "check", lang)?.output().is_ok() {
        let errors = error.to_string();
        bail!(NotLinked { errors });
    }
    Err(error)
}

/// Each language has a target folder of its own, so none leaks into another.
fn cargo_for_binaries<'a>(sh: &'a Shell, command: &str, lang: Lang) -> Result<Cmd<'a>> {
    let cargo = cargo();
    let name = lang.name();
    let built_in_lang = format!(r#"--cfg=built_in_lang="{name}""#);
    let mut flags = vec![built_in_lang.as_str()];
    if cfg!(target_os = "linux") {
        flags.extend(LINUX_FLAGS);
    }
    let command = cmd!(sh, "{cargo} {command} -q --release --locked")
        .args(Exercise::all()?.iter().map(|e| format!("-p{}", e.name)));
    for_this_checkout(command, &format!("dist-build/{name}"), &flags)
}
