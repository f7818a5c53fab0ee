//! Finding and reading the files under `fixtures/`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::{Result, root};

/// A fixture with an answer: `NAME.in` and `NAME.out`.
#[derive(Debug)]
pub struct Pair {
    /// Where the input is.
    pub path: PathBuf,
    /// The input, byte for byte.
    pub input: Vec<u8>,
    /// The answer as a program prints it: every line ends in LF.
    pub answer: String,
}

/// The folder `fixtures/EXERCISE/NAME`.
pub fn folder(exercise: &str, name: &str) -> PathBuf {
    root().join("fixtures").join(exercise).join(name)
}

/// The `.in` file of the statement's first example in `lang`, `en` or `nl`.
pub fn example(exercise: &str, lang: &str) -> PathBuf {
    folder(exercise, lang).join("statement-1.in")
}

/// Reads every pair in `folder`.
pub fn pairs(folder: &Path) -> Result<Vec<Pair>> {
    let read_pair = |path: PathBuf| {
        let out = path.with_extension("out");
        let file = File::open(&out).map_err(|error| half_a_pair(&out, error))?;
        let text = common::read(file).map_err(|error| format!("{}: {error}", out.display()))?;
        let mut answer = common::lines(&text).collect::<Vec<_>>().join("\n");
        if !answer.ends_with('\n') {
            answer.push('\n');
        }
        let input = fs::read(&path)?;
        Ok(Pair {
            path,
            input,
            answer,
        })
    };
    inputs(folder, "out")?.into_iter().map(read_pair).collect()
}

/// Lists the `.in` files of `folder`, in order. Nothing is skipped silently:
/// there must be one, and all else must be hidden or the `partner` of one.
pub fn inputs(folder: &Path, partner: &str) -> Result<BTreeSet<PathBuf>> {
    let mut inputs = BTreeSet::new();
    for entry in fs::read_dir(folder).map_err(|e| format!("{}: {e}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // insta leaves a `.snap.new` for review beside a snapshot that fails.
        if name.starts_with('.') || name.ends_with(".snap.new") {
            continue;
        }
        let path = entry.path();
        if !path.extension().is_some_and(|e| e == "in" || e == partner) {
            return Err(format!("{}: expected NAME.in or NAME.{partner}", path.display()).into());
        }
        let input = path.with_extension("in");
        fs::metadata(&input).map_err(|error| half_a_pair(&input, error))?;
        inputs.insert(input);
    }
    if inputs.is_empty() {
        return Err(format!("{}: no fixtures", folder.display()).into());
    }
    Ok(inputs)
}

fn half_a_pair(missing: &Path, error: std::io::Error) -> String {
    format!("half a pair: {}: {error}", missing.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs_of(files: &[(&str, &str)]) -> Result<Vec<Pair>> {
        let folder = tempfile::tempdir()?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text)?;
        }
        pairs(folder.path())
    }

    #[test]
    fn an_answer_may_be_saved_in_any_way_and_an_input_stays_as_it_is() {
        for saved in ["a\nb\n", "a\r\nb\r\n", "a\nb", "\u{feff}a\rb"] {
            let pairs = pairs_of(&[("v1.2.in", "x\r\n"), ("v1.2.out", saved)]).unwrap();
            assert_eq!(pairs[0].input, b"x\r\n");
            assert_eq!(pairs[0].answer, "a\nb\n");
        }
    }

    #[test]
    fn nothing_is_skipped() {
        for (only_file, complaint) in [
            ("a.in", "a.out"),
            ("a.out", "a.in"),
            ("a.in.txt", "expected NAME.in or NAME.out"),
            (".gitkeep", "no fixtures"),
        ] {
            let error = pairs_of(&[(only_file, "")]).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
