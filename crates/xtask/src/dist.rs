//! `just dist`: static binaries and single files, in a folder and an archive.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, bail};
use tar::{Header, HeaderMode};
use testkit::{Exercise, Lang, bundle, platform, root, shell};
use xshell::cmd;

use crate::output::{list_file, say};
use crate::shipped::{NotLinked, compile_binaries, write_notice};

pub(crate) fn run(lang: Lang) -> Result<()> {
    let sh = shell();
    let folder = build(lang)?;
    // It is moved into place at the end, so that nobody finds half an archive.
    let staging = tempfile::tempdir_in(root().join("target"))?;
    let fresh = staging.path().join("fresh.tar");
    sh.write_file(&fresh, pack(&folder, lang.name())?)?;
    // With -n, gzip does not store that file's name.
    cmd!(sh, "gzip -n {fresh}").read()?;
    let archive = folder.with_extension("tar.gz");
    fs::rename(fresh.with_extension("tar.gz"), &archive)?;
    for file in sh.read_dir(folder)?.iter().chain([&archive]) {
        list_file(file)?;
    }
    say(format!("The binaries run only on {}.", platform()?))
}

/// A `.tar` that holds the files of `folder`, in a folder with that `name`. The `tar` command
/// would write the user's name into each header, and BusyBox's does even with `--numeric-owner`.
fn pack(folder: &Path, name: &str) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    archive.append_data(&mut header(folder)?, format!("{name}/"), io::empty())?;
    for file in shell().read_dir(folder)? {
        let path = Path::new(name).join(file.strip_prefix(folder)?);
        archive.append_data(&mut header(&file)?, path, File::open(&file)?)?;
    }
    Ok(archive.into_inner()?)
}

/// The owner and the group are 0, and the permissions do not depend on the user's umask.
fn header(path: &Path) -> Result<Header> {
    let metadata = path.metadata()?;
    let mut header = Header::new_gnu();
    header.set_metadata_in_mode(&metadata, HeaderMode::Deterministic);
    // That mode dates a file in 2006, and a tool that builds by dates would overlook it.
    header.set_mtime(metadata.modified()?.duration_since(UNIX_EPOCH)?.as_secs());
    Ok(header)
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

#[cfg(all(test, unix))]
mod tests {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, chown};
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_archive_has_the_date_of_a_file_but_not_its_owner_or_umask() {
        let seconds = 1_800_000_000;
        let folder = tempfile::tempdir().unwrap();
        for (name, mode) in [("program", 0o700), ("source.rs", 0o666)] {
            let path = folder.path().join(name);
            let file = File::create(&path).unwrap();
            file.set_permissions(Permissions::from_mode(mode)).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(seconds))
                .unwrap();
            // Only root may do this, and only root's files would have the owner 0 without it.
            let _ = chown(path, Some(1000), Some(1000));
        }

        let bytes = pack(folder.path(), "nl").unwrap();
        let mut listed = Vec::new();
        for entry in tar::Archive::new(&bytes[..]).entries().unwrap() {
            let header = entry.unwrap().header().clone();
            assert_eq!((header.uid().unwrap(), header.gid().unwrap()), (0, 0));
            if header.entry_type().is_file() {
                assert_eq!(header.mtime().unwrap(), seconds);
            }
            let path = header.path().unwrap();
            listed.push(format!("{:o} {}", header.mode().unwrap(), path.display()));
        }
        assert_eq!(listed, ["755 nl/", "755 nl/program", "644 nl/source.rs"]);
    }
}
