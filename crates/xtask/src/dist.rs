//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fmt::{self, Display};
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use testkit::{Exercise, Lang, bundle, root, shell};
use xshell::cmd;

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
        writeln!(f, "{}The binaries could not be linked.", self.errors)?;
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
    for exercise in Exercise::all()? {
        bundle::write(&exercise, lang, &fresh)?;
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
        sh.copy_file(exercise.binary_in(&binaries), &fresh)?;
    }
    fs::rename(fresh, &folder)?;
    Ok(folder)
}

/// What the binaries are built for, such as `x86_64-unknown-linux-gnu`.
pub(crate) fn platform() -> Result<String> {
    let sh = shell();
    Ok(cmd!(sh, "rustc --print=host-tuple").read()?)
}

/// Returns the folder that holds them. Each language has a target folder of
/// its own, so none leaks into another.
pub(crate) fn compile_binaries(lang: Lang) -> Result<PathBuf> {
    let sh = shell();
    let name = lang.name();
    let platform = platform()?;
    let target = root().join("target/dist-build").join(name);
    let mut flags = vec![format!(r#"--cfg=built_in_lang="{name}""#)];
    if cfg!(target_os = "linux") {
        flags.extend(LINUX_FLAGS.map(String::from));
    }
    eprintln!("Building the {name} binaries");
    // Naming the target keeps our flags away from build scripts.
    let build = cmd!(sh, "cargo build -q --release --locked --target {platform}")
        .args(Exercise::all()?.iter().map(|e| format!("-p{}", e.name)))
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    let built = build.ignore_status().output()?;
    if built.status.success() {
        return Ok(target.join(platform).join("release"));
    }
    let errors = String::from_utf8_lossy(&built.stderr).into_owned();
    // Cargo has one exit code for every kind of failure.
    if errors.contains("linking with") {
        bail!(NotLinked { errors });
    }
    bail!(errors)
}
