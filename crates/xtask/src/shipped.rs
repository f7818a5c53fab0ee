//! What `just dist` and `just package` both ship: binaries, and the terms that go with them.

use std::env;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use testkit::{
    Executable, Exercise, Lang, cargo, platform, root, shell, sysroot, target_folder, text,
};
use xshell::cmd;

use crate::output::remark;

const LINUX_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+crt-static",
    // A fixed address saves relocations, a good part of so short a run.
    "-Crelocation-model=static",
];

/// The binaries compile, but the linker fails.
#[derive(Debug)]
pub(crate) struct NotLinked {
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

/// The binary of each exercise, from its code as it is now.
pub(crate) fn compile_binaries(task: &str, lang: Lang) -> Result<Vec<Executable>> {
    let sh = shell();
    let exercises = Exercise::all_to_build()?;
    let name = lang.name();
    // In one folder, two tasks that run at once would clean away each other's binaries.
    // Each language has its own too, so none leaks into another.
    let folder = target_folder()?.join(format!("{task}-build/{name}"));
    sh.set_var("CARGO_TARGET_DIR", folder);
    sh.set_var("CARGO_ENCODED_RUSTFLAGS", rustc_flags(lang)?.join("\x1f"));
    // Naming the target keeps those flags away from build scripts.
    let target = platform()?;
    let cargo = cargo();
    let command = |verb: &str| {
        cmd!(sh, "{cargo} {verb} -q --release --locked --target {target}")
            .args(exercises.iter().map(|e| format!("-p{}", e.name)))
    };

    remark(format!("Building the {name} binaries"));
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

fn rustc_flags(lang: Lang) -> Result<Vec<String>> {
    let mut flags = vec![format!(r#"--cfg=built_in_lang="{}""#, lang.name())];
    for (folder, alias) in folders_to_hide()? {
        flags.push(format!("--remap-path-prefix={}={alias}", folder.display()));
    }
    if cfg!(target_os = "linux") {
        flags.extend(LINUX_FLAGS.map(String::from));
    }
    Ok(flags)
}

/// A binary has the paths of its sources, for the message of a panic, and those may name
/// the user. So each folder that holds sources gets an alias, the same for everyone.
fn folders_to_hide() -> Result<Vec<(PathBuf, &'static str)>> {
    #[allow(deprecated, reason = "only before Rust 1.87")]
    let home = env::home_dir();
    let variable = |name| env::var_os(name).map(PathBuf::from);
    let mut folders = Vec::new();
    for (folder, alias) in [
        (home, "~"),
        (variable("CARGO_HOME"), "~/.cargo"),
        (variable("RUSTUP_HOME"), "~/.rustup"),
        // rustc follows links to its own folder, and may not come from rustup.
        (Some(sysroot()?), "rust"),
        (Some(root()), "."),
    ] {
        if let Some(folder) = folder {
            // A relative path starts where Cargo runs.
            folders.push((root().join(folder), alias));
        }
    }
    // The last match counts, so a folder must come after those that it lies in.
    folders.sort_by_key(|(folder, _)| folder.components().count());
    Ok(folders)
}

/// Puts the terms of `exercise`, if it has any, in a `folder` that holds its program.
pub(crate) fn write_notice(exercise: &Exercise, folder: &Path) -> Result<()> {
    if let Some(notice) = exercise.notice() {
        shell().write_file(folder.join("NOTICE"), text(notice)?)?;
    }
    Ok(())
}
