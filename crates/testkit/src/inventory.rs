//! Which fixtures there are, and which files are strays.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::leftover::is_leftover;
use crate::{Exercise, Lang, shell};

/// What a path under `fixtures/` is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entry {
    /// The input of a fixture with an answer.
    Answered(Lang),
    /// The input of a fixture with a message.
    Rejected,
    /// A slip, and what to tell the user.
    Slip(&'static str),
}

const EMPTY: Entry = Entry::Slip("expected at least one fixture in this folder");

const STRAY: Entry = Entry::Slip(
    "no test reads this file; a fixture is NAME.in with NAME.out in fixtures/EXERCISE/en, \
     nl or auto, or NAME.in with NAME.snap in fixtures/EXERCISE/rejected",
);

/// One of the folders that every exercise has.
struct Folder {
    name: &'static str,
    /// What a `NAME.in` in it is.
    entry: Entry,
    /// The extensions of the files that may stand beside a `NAME.in`.
    partners: &'static [&'static str],
}

const FOLDERS: [Folder; 4] = [
    Folder::answered("auto", Lang::Auto),
    Folder::answered("en", Lang::En),
    Folder::answered("nl", Lang::Nl),
    Folder {
        name: "rejected",
        entry: Entry::Rejected,
        partners: &["snap", "snap.new"],
    },
];

impl Folder {
    const fn answered(name: &'static str, lang: Lang) -> Folder {
        Folder {
            name,
            entry: Entry::Answered(lang),
            partners: &["out"],
        }
    }
}

/// Accounts for every file under `fixtures/`, except in other exercises' folders.
pub(crate) fn inventory(exercise: &Exercise) -> Result<BTreeMap<PathBuf, Entry>> {
    let mut files = files("fixtures".as_ref())?;
    for other in Exercise::all()?.iter().filter(|&other| other != exercise) {
        let folder = other.fixtures();
        files.retain(|file| !file.starts_with(&folder));
    }
    Ok(sort_out(files, &exercise.fixtures()))
}

/// Every file below `folder` that is neither hidden nor another program's leftover.
fn files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for path in shell().read_dir(folder)? {
        let file_name = path.file_name().unwrap_or_default();
        let name = file_name.to_string_lossy();
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            found.extend(files(&folder.join(file_name))?);
        } else if !is_leftover(&name) {
            found.insert(folder.join(file_name));
        }
    }
    Ok(found)
}

/// Finds the fixtures in the exercise's `own` folder. Every other file is a stray.
fn sort_out(files: BTreeSet<PathBuf>, own: &Path) -> BTreeMap<PathBuf, Entry> {
    let mut entries = BTreeMap::new();
    let mut strays = files.clone();
    for folder in FOLDERS {
        let path = own.join(folder.name);
        let inputs = inputs_in(&path, &files);
        if inputs.is_empty() {
            entries.insert(path, EMPTY);
        }
        for input in inputs {
            entries.insert(input.clone(), folder.entry);
            strays.remove(input);
            for extension in folder.partners {
                strays.remove(&input.with_extension(extension));
            }
        }
    }
    for stray in strays {
        entries.insert(stray, STRAY);
    }
    entries
}

/// The `.in` files that are right in `folder`.
fn inputs_in<'a>(folder: &Path, files: &'a BTreeSet<PathBuf>) -> Vec<&'a PathBuf> {
    files
        .iter()
        .filter(|file| file.parent() == Some(folder))
        .filter(|file| file.extension() == Some("in".as_ref()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUND: &str = "mine/auto/a.in mine/auto/a.out mine/en/v1.2.in mine/en/v1.2.out \
        mine/nl/a.in mine/nl/a.out mine/rejected/a.in mine/rejected/a.snap mine/rejected/a.snap.new";

    fn entries(files: &str) -> BTreeMap<PathBuf, Entry> {
        sort_out(files.split(' ').map(Into::into).collect(), "mine".as_ref())
    }

    #[test]
    fn each_input_is_a_fixture_of_its_folder() {
        let kinds = FOLDERS.map(|folder| folder.entry);
        assert_eq!(entries(SOUND).into_values().collect::<Vec<_>>(), kinds);
    }

    #[test]
    fn a_file_that_nothing_reads_is_a_stray() {
        let strays = "x.in nobodys/en/x.in mine/x.in mine/dutch/x.in mine/nl/deeper/x.in \
            mine/nl/x.out mine/nl/x.IN mine/nl/a.in.txt mine/nl/a.snap mine/nl/a.snap.new \
            mine/rejected/a.out mine/rejected/x.snap mine/rejected/x.snap.new";
        let found = entries(&format!("{SOUND} {strays}"));
        for stray in strays.split(' ') {
            assert_eq!(found[Path::new(stray)], STRAY, "{stray}");
        }
    }

    #[test]
    fn hidden_files_and_leftovers_are_not_seen() {
        let folder = tempfile::tempdir().unwrap();
        let seen = ["nl/a.in", "nl/a.txt", "nl.bak/a.in"].map(|path| folder.path().join(path));
        let unseen = [".git/a.in", "nl/.a.in", "nl/a.in~", "Thumbs.db"];
        for path in seen
            .iter()
            .chain(&unseen.map(|path| folder.path().join(path)))
        {
            shell().write_file(path, "").unwrap();
        }
        assert_eq!(files(folder.path()).unwrap(), BTreeSet::from(seen));
    }

    #[test]
    fn a_folder_needs_a_fixture() {
        assert_eq!(entries("mine/nl/a.out")[Path::new("mine/nl")], EMPTY);
    }
}
