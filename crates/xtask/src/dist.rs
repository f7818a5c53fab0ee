//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use testkit::{
    Executable, Exercise, Lang, bundle, cargo, platform, root, shell, target_folder, text,
};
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

/// The binary of each exercise, from its code as it is now.
pub(crate) fn compile_binaries(task: &str, lang: Lang) -> Result<Vec<Executable>> {
    let sh = shell();
    let exercises = Exercise::all_to_build()?;
    let name = lang.name();
    // In one folder, two tasks that run at once would clean away each other's binaries.
    // Each language has its own too, so none leaks into another.
    let folder = target_folder()?.join(format!("{task}-build/{name}"));
    sh.set_var("CARGO_TARGET_DIR", folder);
    sh.set_var("CARGO_ENCODED_RUSTFLAGS", rustc_flags(lang).join("\x1f"));
    // Naming the target keeps those flags away from build scripts.
    let target = platform()?;
    let cargo = cargo();
    let command = |verb: &str| {
        cmd!(sh, "{cargo} {verb} -q --release --locked --target {target}")
            .args(exercises.iter().map(|e| format!("-p{}", e.name)))
    };

    eprintln!("Building the {name} binaries");
    // Cargo goes by dates, and would overlook a file that an older one has replaced.
    command("clean").arg("-pcommon").read()?;
    let error = match Executable::build(command("build")) {
        Ok(binaries) => return Ok(binaries),
        Err(error) => error,
    };
    // Cargo has one exit code for every kind of failure, but a check does not link.
    if command("check").output().is_ok() {
        let errors = error.to_string();
        bail!(NotLinked { errors });
    }
    Err(error)
}

fn rustc_flags(lang: Lang) -> Vec<String> {
    let mut flags = vec![
        format!(r#"--cfg=built_in_lang="{}""#, lang.name()),
        // Otherwise Rust 1.85 puts the checkout's path into the binaries.
        format!("--remap-path-prefix={}=.", root().display()),
    ];
    if cfg!(target_os = "linux") {
        flags.extend(LINUX_FLAGS.map(String::from));
    }
    flags
}
