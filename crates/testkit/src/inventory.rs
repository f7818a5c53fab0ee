//! Which fixtures there are, and which files are strays.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{Exercise, Lang, root, shell};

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

/// Each folder of an exercise, and what may stand in it beside a `NAME.in`.
const FOLDERS: [(&str, Entry, &[&str]); 4] = [
    ("auto", Entry::Answered(Lang::Auto), &["out"]),
    ("en", Entry::Answered(Lang::En), &["out"]),
    ("nl", Entry::Answered(Lang::Nl), &["out"]),
    ("rejected", Entry::Rejected, &["snap", "snap.new"]),
];

/// Accounts for every file under `fixtures/`, except in other exercises' folders.
pub(crate) fn inventory(exercise: &Exercise) -> Result<BTreeMap<PathBuf, Entry>> {
    let mut files = files("fixtures".as_ref())?;
    for other in Exercise::all()?.iter().filter(|&other| other != exercise) {
        let folder = other.fixtures();
        files.retain(|file| !file.starts_with(&folder));
    }
    Ok(sort_out(files, &exercise.fixtures()))
}

/// Every file below `folder` that is not hidden.
fn files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for path in shell().read_dir(folder)? {
        let name = path.file_name().unwrap_or_default();
        if name.to_string_lossy().starts_with('.') {
            continue;
        } else if path.is_dir() {
            found.extend(files(&path)?);
        } else {
            found.insert(path.strip_prefix(root())?.to_owned());
        }
    }
    Ok(found)
}

fn sort_out(files: BTreeSet<PathBuf>, own: &Path) -> BTreeMap<PathBuf, Entry> {
    let mut entries: BTreeMap<_, _> = files.iter().map(|file| (file.clone(), STRAY)).collect();
    for (name, kind, partners) in FOLDERS {
        let folder = own.join(name);
        entries.insert(folder.clone(), EMPTY);
        for file in files.iter().filter(|file| file.parent() == Some(&folder)) {
            if file.extension() == Some("in".as_ref()) {
                entries.remove(&folder);
                entries.insert(file.clone(), kind);
                for partner in partners {
                    entries.remove(&file.with_extension(partner));
                }
            }
        }
    }
    entries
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
        let kinds = FOLDERS.map(|(_, kind, _)| kind);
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
    fn a_folder_needs_a_fixture() {
        assert_eq!(entries("mine/nl/a.out")[Path::new("mine/nl")], EMPTY);
    }
}
