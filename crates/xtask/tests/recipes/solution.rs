//! Solutions as students write them, and the two judges.

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use testkit::{root, text};
use xshell::cmd;

use crate::{assert_ends, built, put_first_on_the_path};

const GOLDILOCKS: &str = "value, lower, upper = [int(input()) for _ in range(3)]
low, high = input(), input()
print('te ' + low if value < lower else 'te ' + high if value > upper else 'juist goed')
";

const GOLDILOCKS_IN_RUST: &str = r#"fn main() {
    let lines: Vec<_> = std::io::stdin().lines().map(Result::unwrap).collect();
    let [value, lower, upper] = [0, 1, 2].map(|at| lines[at].parse::<i32>().unwrap());
    if (lower..=upper).contains(&value) { return println!("juist goed") }
    print!("te {} \r\n", lines[if value < lower { 3 } else { 4 }]);
}"#;

const FUNCTION: &str = "import random, sys
def combineer(kleuren, fruitsoorten, aantal=None):
    kleuren, fruitsoorten = list(kleuren), list(fruitsoorten)
    random.shuffle(kleuren)
    random.shuffle(fruitsoorten)
    paren = ['een ' + k + ' ' + f for k, f in zip(kleuren, fruitsoorten)][:aantal]
    return paren
";

/// The words of these solutions that a judge sees.
const DUTCH_AND_ENGLISH: [(&str, &str); 8] = [
    ("'te ", "'too "),
    ("\"te ", "\"too "),
    ("juist goed", "just right"),
    ("'koud'", "'cold'"),
    ("'warm'", "'hot'"),
    ("combineer", "combine"),
    ("aantal", "number"),
    ("'een", "'a"),
];

#[derive(Clone)]
pub(crate) struct Solution {
    pub(crate) exercise: &'static str,
    pub(crate) lang: &'static str,
    pub(crate) file_name: &'static str,
    pub(crate) source: String,
}

pub(crate) fn goldilocks() -> Solution {
    Solution {
        exercise: "prog0417",
        lang: "nl",
        file_name: "Lena's try.py",
        source: GOLDILOCKS.into(),
    }
}

pub(crate) fn dutch_goldilocks_in_rust() -> Solution {
    file("Lena's try.rs", GOLDILOCKS_IN_RUST)
}

pub(crate) fn goldilocks_in_rust() -> Solution {
    dutch_goldilocks_in_rust().translated("en")
}

/// Only what the exercise's author asks for.
pub(crate) fn function(lang: &'static str) -> Solution {
    let in_dutch = Solution {
        exercise: "prog0180",
        source: FUNCTION.into(),
        ..goldilocks()
    };
    in_dutch.translated(lang)
}

/// The function, and the closing lines.
pub(crate) fn submission(lang: &'static str) -> Solution {
    function(lang).and(&closing_lines(lang))
}

/// As the hosted statement gives them.
pub(crate) fn closing_lines(lang: &str) -> String {
    let path = format!("crates/prog0180/package/statement.{lang}.md");
    let statement = text(path.as_ref()).unwrap();
    let block = statement.split("```").nth(1).unwrap();
    block.trim_start_matches("python").to_owned()
}

impl Solution {
    /// With the one place that reads `old` changed.
    pub(crate) fn with(mut self, old: &str, new: &str) -> Solution {
        assert_eq!(self.source.matches(old).count(), 1, "{old}");
        self.source = self.source.replace(old, new);
        self
    }

    pub(crate) fn and(mut self, lines: &str) -> Solution {
        self.source += lines;
        self
    }

    pub(crate) fn after(mut self, lines: &str) -> Solution {
        self.source.insert_str(0, lines);
        self
    }

    pub(crate) fn named(self, file_name: &'static str) -> Solution {
        Solution { file_name, ..self }
    }

    pub(crate) fn of(self, exercise: &'static str) -> Solution {
        Solution { exercise, ..self }
    }

    /// A Dutch solution, for the exercise in `lang`.
    pub(crate) fn translated(mut self, lang: &'static str) -> Solution {
        if lang == "en" {
            for (dutch, english) in DUTCH_AND_ENGLISH {
                self.source = self.source.replace(dutch, english);
            }
        }
        Solution { lang, ..self }
    }

    /// In Latin-1, which for ASCII is UTF-8 too.
    fn save_as(&self, file: PathBuf) {
        let sh = built();
        let bytes: Vec<_> = self.source.chars().map(|c| c as u8).collect();
        sh.write_file(&file, bytes).unwrap();
        cmd!(sh, "chmod +x {file}").read().unwrap();
    }

    /// Whether that `version` of Python runs it to its end.
    pub(crate) fn starts_on(&self, version: &str) -> bool {
        let sh = built();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(self.file_name);
        self.save_as(file.clone());
        cmd!(sh, "python{version} {file}").output().is_ok()
    }

    /// Asserts that `just judge` accepts it, and says each of `parts`.
    #[track_caller]
    pub(crate) fn is_accepted(&self, parts: &[&str]) -> String {
        self.judge(&[], 0, parts)
    }

    #[track_caller]
    pub(crate) fn is_not_accepted(&self, parts: &[&str]) -> String {
        self.judge(&[], 1, parts)
    }

    #[track_caller]
    pub(crate) fn has_no_note(&self) {
        let report = self.is_accepted(&["accepted: all"]);
        assert!(!report.contains("note:"), "{report}");
    }

    /// As [`assert_ends`], for `just judge` in an awkward folder outside the
    /// checkout. That folder has the files `beside` too, and is first on the `PATH`.
    #[track_caller]
    pub(crate) fn judge(&self, beside: &[Solution], exit_code: i32, parts: &[&str]) -> String {
        let folder = TempDir::with_prefix("a b").unwrap();
        for file in beside.iter().chain([self]) {
            file.save_as(folder.path().join(file.file_name));
        }
        let sh = built();
        sh.change_dir(&folder);
        sh.set_var("TMPDIR", folder.path());
        put_first_on_the_path(&sh, folder.path());

        let justfile = root().join("Justfile");
        let arguments = [self.exercise, self.lang, self.file_name];
        let report = assert_ends(
            cmd!(sh, "just -f {justfile} judge {arguments...}"),
            exit_code,
            parts,
        );
        assert!(report.lines().count() <= 50, "{report}");
        assert!(!report.contains("driver.py"), "{report}");
        report
    }

    /// Asserts what `verifyproblem` says of it, as its only submission.
    #[track_caller]
    pub(crate) fn host(&self, verdict: &str) {
        let sh = built();
        let folder = tempfile::tempdir().unwrap();
        let name = format!("{}{}", self.exercise, self.lang);
        let archive = root().join(format!("target/package/{name}.zip"));
        sh.change_dir(&folder);
        let unzip = cmd!(sh, "unzip {archive} -x submissions/* -d {name}");
        unzip.read().unwrap();

        let plain_name = self.file_name.replace([' ', '\''], "");
        let file = Path::new(&name)
            .join("submissions/accepted")
            .join(plain_name);
        self.save_as(folder.path().join(file));
        let verify = cmd!(sh, "verifyproblem {name} -p submissions -t 10");
        let exit_code = if verdict == "OK: AC" { 0 } else { 1 };
        assert_ends(verify, exit_code, &[verdict]);
    }
}

/// Another file in a student's folder.
pub(crate) fn file(file_name: &'static str, source: &str) -> Solution {
    Solution {
        file_name,
        source: source.into(),
        ..goldilocks()
    }
}

/// A `python3` that is that `version`.
pub(crate) fn python3(version: &str) -> Solution {
    file(
        "python3",
        &format!("#!/bin/sh\nexec python{version} \"$@\"\n"),
    )
}
