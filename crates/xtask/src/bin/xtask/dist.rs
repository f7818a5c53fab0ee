//! `just dist`: static binaries and single files, in a folder and an archive.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::{Lang, Result, bundle, exercises, root};

const LINUX_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+crt-static",
    // A fixed address saves relocations, a good part of so short a run.
    "-Crelocation-model=static",
];

pub(crate) fn run(lang: Lang) -> Result {
    let folder = build(lang)?;
    let archive = folder.with_extension("tar.gz");
    xtask::run(
        Command::new("tar")
            .arg("-czf")
            .arg(&archive)
            .arg("-C")
            .args([root().join("target/dist"), lang.name().into()]),
    )?;
    for file in xtask::fixtures::files(&folder)?.iter().chain([&archive]) {
        let size = fs::metadata(file)?.len();
        println!("{size:>9} bytes  {}", file.strip_prefix(root())?.display());
    }
    Ok(())
}

/// Fills `target/dist/LANG` afresh, and returns that folder.
pub(crate) fn build(lang: Lang) -> Result<PathBuf> {
    let folder = root().join("target/dist").join(lang.name());
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let built = compile_binaries(lang)?;
    for exercise in &exercises()? {
        fs::copy(binary(&built, exercise), binary(&folder, exercise))?;
        bundle::write(exercise, lang, &folder)?;
    }
    Ok(folder)
}

pub(crate) fn binary(folder: &Path, exercise: &str) -> PathBuf {
    folder.join(format!("{exercise}{EXE_SUFFIX}"))
}

pub(crate) fn source(folder: &Path, exercise: &str) -> PathBuf {
    folder.join(format!("{exercise}.rs"))
}

/// Each language has a target folder of its own, so none leaks into another.
fn compile_binaries(lang: Lang) -> Result<PathBuf> {
    let target = root().join("target/dist-build").join(lang.name());
    let host = xtask::run(Command::new("rustc").arg("--print=host-tuple"))?;
    let built_in = format!(r#"--cfg=built_in_lang="{}""#, lang.name());
    let mut flags = vec![built_in.as_str()];
    if cfg!(target_os = "linux") {
        flags.extend(LINUX_FLAGS);
    }
    eprintln!("Building the {} binaries", lang.name());
    xtask::run(
        Command::new("cargo")
            .current_dir(root())
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .args(["build", "--release", "--locked"])
            .args(
                exercises()?
                    .iter()
                    .map(|exercise| format!("--package={exercise}")),
            )
            // Naming the target keeps our flags away from build scripts.
            .args(["--target", host.trim(), "--target-dir"])
            .arg(&target),
    )?;
    Ok(target.join(host.trim()).join("release"))
}
