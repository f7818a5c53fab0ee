//! What one exercise's run makes of the files under `fixtures/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use xtask::{Lang, Result, fixtures};

/// What a folder's fixtures expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Answered(Lang),
    Rejected,
}

/// Each folder of an exercise, and what may stand in it beside a `NAME.in`.
const FOLDERS: [(&str, Kind, &[&str]); 4] = [
    ("auto", Kind::Answered(Lang::Auto), &["out"]),
    ("en", Kind::Answered(Lang::En), &["out"]),
    ("nl", Kind::Answered(Lang::Nl), &["out"]),
    // insta leaves a `.snap.new` for review, and removes it when the test passes.
    ("rejected", Kind::Rejected, &["snap", "snap.new"]),
];

#[derive(Debug, PartialEq)]
pub(super) enum Finding {
    /// A fixture, by its `.in` file.
    Fixture(Kind, PathBuf),
    /// A folder without fixtures.
    Empty,
    /// A file that nothing reads.
    Stray,
}

/// Accounts for every file below `root`, except in the other `exercises`' folders.
/// Each finding comes after its name, which is its path from `root`.
pub(super) fn inventory(
    root: &Path,
    exercise: &str,
    exercises: &[String],
    used_elsewhere: &[&str],
) -> Result<Vec<(String, Finding)>> {
    let own = root.join(exercise);
    let mut unread = fixtures::files(root)?;
    for other in exercises.iter().filter(|&other| other != exercise) {
        let folder = root.join(other);
        unread.retain(|file| !file.parent().is_some_and(|at| at.starts_with(&folder)));
    }
    for file in used_elsewhere {
        unread.remove(&own.join(file));
    }

    let mut findings = BTreeMap::new();
    for (folder, kind, partners) in FOLDERS {
        let folder = own.join(folder);
        let inputs = fixtures::take_inputs(&mut unread, &folder, partners);
        if inputs.is_empty() {
            findings.insert(folder, Finding::Empty);
        }
        for input in inputs {
            findings.insert(input.clone(), Finding::Fixture(kind, input));
        }
    }
    findings.extend(unread.into_iter().map(|file| (file, Finding::Stray)));

    let named = |(path, finding): (PathBuf, _)| {
        let parts: Vec<_> = path
            .strip_prefix(root)?
            .iter()
            .map(|part| part.to_string_lossy())
            .collect();
        Ok((parts.join("/"), finding))
    };
    findings.into_iter().map(named).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const SOUND: [&str; 8] = [
        "mine/auto/a.in",
        "mine/auto/a.out",
        "mine/en/v1.2.in",
        "mine/en/v1.2.out",
        "mine/nl/a.in",
        "mine/nl/a.out",
        "mine/rejected/a.in",
        "mine/rejected/a.snap",
    ];

    /// The names of the fixtures, and those of the faults, among `files`.
    fn sort_out(files: &[&str]) -> [Vec<String>; 2] {
        let root = tempfile::tempdir().unwrap();
        for file in files.iter().map(|file| root.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let exercises = ["mine", "theirs"].map(String::from);
        let findings = inventory(root.path(), "mine", &exercises, &["data/known"]).unwrap();
        let mut names = [vec![], vec![]];
        for (name, finding) in findings {
            names[usize::from(!matches!(finding, Finding::Fixture(..)))].push(name);
        }
        names
    }

    #[test]
    fn each_input_is_a_fixture() {
        let [fixtures, faults] = sort_out(&SOUND);
        assert_eq!(fixtures, [SOUND[0], SOUND[2], SOUND[4], SOUND[6]]);
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn a_file_that_nothing_reads_is_named() {
        for stray in [
            "x.in",
            "theirs",
            "nobodys/en/x.in",
            "mine/x.in",
            "mine/dutch/x.in",
            "mine/data/unknown",
            "mine/nl/deeper/x.in",
            "mine/nl/x.out",
            "mine/nl/x.IN",
            "mine/nl/a.in.txt",
            "mine/nl/a.snap",
            "mine/nl/a.snap.new",
            "mine/rejected/a.out",
            "mine/rejected/x.snap",
            "mine/rejected/x.snap.new",
        ] {
            assert_eq!(sort_out(&[&SOUND[..], &[stray]].concat())[1], [stray]);
        }
    }

    #[test]
    fn what_is_hidden_or_answered_for_elsewhere_is_no_fault() {
        let others = [
            "mine/nl/.x.in",
            ".trash/x.in",
            "theirs/x.in",
            "mine/data/known",
            "mine/rejected/a.snap.new",
        ];
        assert_eq!(sort_out(&[&SOUND[..], &others].concat()), sort_out(&SOUND));
    }

    #[test]
    fn a_folder_without_fixtures_is_named() {
        assert_eq!(sort_out(&SOUND[2..])[1], ["mine/auto"]);
    }
}
