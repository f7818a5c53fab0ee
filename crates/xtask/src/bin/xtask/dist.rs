//! `just dist`: static binaries and single files, in a folder and an archive.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::{Lang, Result, bundle, exercises, fixtures, root};

use crate::tools::{fresh_folder, list_file};

const LINUX_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+crt-static",
    // A fixed address saves relocations, a good part of so short a run.
    "-Crelocation-model=static",
];

const NO_STATIC_LIBC: &str = "\
The binaries could not be linked.
They need a static C library: on Fedora, install glibc-static.";

pub(crate) fn run(lang: Lang) -> Result {
    let folder = build(lang)?;
    // Relative names, since Git Bash's tar takes the `C:` of a path for a host.
    let archive = format!("{}.tar.gz", lang.name());
    xtask::run(
        Command::new("tar")
            .args(["-czf", &archive, lang.name()])
            .current_dir(root().join("target/dist")),
    )?;
    for file in fixtures::files(&folder)? {
        list_file(&file)?;
    }
    list_file(&folder.with_file_name(archive))?;
    println!("The binaries run only on {}.", platform()?);
    Ok(())
}

/// Fills `target/dist/LANG` afresh, and returns that folder.
pub(crate) fn build(lang: Lang) -> Result<PathBuf> {
    let folder = root().join("target/dist").join(lang.name());
    fresh_folder(&folder)?;
    // These come first, since they are of use even if nothing can be linked.
    for exercise in &exercises()? {
        bundle::write(exercise, lang, &folder)?;
    }
    let built = compile_binaries(lang).map_err(|error| {
        format!(
            "{error}\nThe .rs files are ready, in target/dist/{}.",
            lang.name()
        )
    })?;
    for exercise in &exercises()? {
        fs::copy(binary(&built, exercise), binary(&folder, exercise))?;
    }
    Ok(folder)
}

pub(crate) fn binary(folder: &Path, exercise: &str) -> PathBuf {
    folder.join(format!("{exercise}{EXE_SUFFIX}"))
}

pub(crate) fn source(folder: &Path, exercise: &str) -> PathBuf {
    folder.join(format!("{exercise}.rs"))
}

/// What the binaries are built for, such as `x86_64-unknown-linux-gnu`.
pub(crate) fn platform() -> Result<String> {
    let host = xtask::run(Command::new("rustc").arg("--print=host-tuple"))?;
    Ok(host.trim().to_owned())
}

/// Returns the folder that holds them. Each language has a target folder of
/// its own, so none leaks into another.
pub(crate) fn compile_binaries(lang: Lang) -> Result<PathBuf> {
    let target = root().join("target/dist-build").join(lang.name());
    let (platform, is_static) = (platform()?, cfg!(target_os = "linux"));
    let built_in = format!(r#"--cfg=built_in_lang="{}""#, lang.name());
    let mut flags = vec![built_in.as_str()];
    if is_static {
        flags.extend(LINUX_FLAGS);
    }
    eprintln!("Building the {} binaries", lang.name());
    let built = xtask::run(
        Command::new("cargo")
            .current_dir(root())
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .args(["build", "--quiet", "--release", "--locked"])
            .args(exercises()?.iter().map(|name| format!("--package={name}")))
            // Naming the target keeps our flags away from build scripts.
            .args(["--target", &platform, "--target-dir"])
            .arg(&target),
    );
    match built {
        Ok(_) => Ok(target.join(platform).join("release")),
        Err(error) if is_static && error.to_string().contains("linking with") => {
            Err(format!("{error}\n{NO_STATIC_LIBC}").into())
        }
        Err(error) => Err(error),
    }
}
