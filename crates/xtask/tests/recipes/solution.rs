//! Solutions as students write them, and the two judges.

use std::path::PathBuf;

use testkit::{root, text};
use xshell::cmd;

use crate::{assert_ends, built};

const GOLDILOCKS: &str = "value, lower, upper = [int(input()) for _ in range(3)]
low, high = input(), input()
print('te ' + low if value < lower else 'te ' + high if value > upper else 'juist goed')
";

const FUNCTION: &str = "import random, sys
def combineer(kleuren, fruitsoorten, aantal=None):
    kleuren, fruitsoorten = list(kleuren), list(fruitsoorten)
    random.shuffle(kleuren)
    random.shuffle(fruitsoorten)
    paren = ['een ' + k + ' ' + f for k, f in zip(kleuren, fruitsoorten)][:aantal]
    return paren
";

/// The name of its package, the extension of its file, and its source.
pub(crate) struct Solution(pub &'static str, pub &'static str, pub String);

pub(crate) fn goldilocks() -> Solution {
    Solution("prog0417nl", "py", GOLDILOCKS.into())
}

/// Only what the exercise's author asks for.
pub(crate) fn function(lang: &str) -> Solution {
    let dutch = Solution("prog0180nl", "py", FUNCTION.into());
    let english = FUNCTION.replace("combineer", "combine");
    let english = english.replace("aantal", "number").replace("een ", "a ");
    match lang {
        "nl" => dutch,
        _ => Solution("prog0180en", "py", english),
    }
}

/// The function, and the closing lines that the hosted statement gives.
pub(crate) fn submission(lang: &str) -> Solution {
    let path = format!("crates/prog0180/package/statement.{lang}.md");
    let statement = text(path.as_ref()).unwrap();
    let block = statement.split("```").nth(1).unwrap();
    function(lang).and(block.trim_start_matches("python"))
}

impl Solution {
    /// With the one place that reads `old` changed.
    pub(crate) fn with(self, old: &str, new: &str) -> Solution {
        assert_eq!(self.2.matches(old).count(), 1, "{old}");
        Solution(self.0, self.1, self.2.replace(old, new))
    }

    pub(crate) fn and(self, lines: &str) -> Solution {
        Solution(self.0, self.1, self.2 + lines)
    }

    /// In Latin-1, which for ASCII is UTF-8 too.
    fn save(&self, stem: PathBuf) -> PathBuf {
        let sh = built();
        let file = stem.with_extension(self.1);
        let bytes: Vec<_> = self.2.chars().map(|c| c as u8).collect();
        sh.write_file(&file, bytes).unwrap();
        cmd!(sh, "chmod +x {file}").read().unwrap();
        file
    }

    /// As [`assert_ends`], for `just judge` in an awkward folder outside the checkout.
    #[track_caller]
    pub(crate) fn judge(&self, code: i32, parts: &[&str]) -> String {
        let sh = built();
        let folder = tempfile::TempDir::with_prefix("a b").unwrap();
        let file = self.save(folder.path().join("Lena's try"));
        let file = file.file_name().unwrap();
        let justfile = root().join("Justfile");
        let (exercise, lang) = self.0.split_at(8);
        sh.change_dir(&folder);
        let judge = cmd!(sh, "just -f {justfile} judge {exercise} {lang} {file}");
        let report = assert_ends(judge.env("TMPDIR", folder.path()), code, parts);
        assert!(report.lines().count() <= 50, "{report}");
        assert!(!report.contains("driver.py"), "{report}");
        report
    }

    /// Asserts what `verifyproblem` says of it, as its only submission.
    #[track_caller]
    pub(crate) fn host(&self, verdict: &str) {
        let sh = built();
        let folder = tempfile::tempdir().unwrap();
        let name = self.0;
        let archive = root().join(format!("target/package/{name}.zip"));
        sh.change_dir(&folder);
        let unzip = cmd!(sh, "unzip {archive} -x submissions/* -d {name}");
        unzip.read().unwrap();
        self.save(folder.path().join(name).join("submissions/accepted/mine"));
        let verify = cmd!(sh, "verifyproblem {name} -p submissions -t 10");
        assert_ends(verify, i32::from(verdict != "OK: AC"), &[verdict]);
    }
}
