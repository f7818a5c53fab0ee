//! A fixture with an answer.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::answer::first_other_line;
use crate::inventory::{Entry, inventory};
use crate::{Checker, Exercise, Fault, Lang, Objection, Program, shell, text, tidy};

/// `NAME.in` and `NAME.out`.
#[derive(Clone)]
pub struct Pair {
    /// Whose fixture it is.
    pub exercise: Exercise,
    /// The language of its folder.
    pub lang: Lang,
    /// Where the input is.
    pub path: PathBuf,
    /// The input, byte for byte.
    pub input: Vec<u8>,
    /// The answer as a program prints it: every line ends in LF.
    pub answer: String,
}

impl Exercise {
    /// Every pair in `lang`, in order. A slip in that folder is an error.
    pub fn pairs(&self, lang: Lang) -> Result<Vec<Pair>> {
        let folder = self.fixtures().join(lang.name());
        let mut pairs = Vec::new();
        for (path, entry) in inventory(self)? {
            if !path.starts_with(&folder) {
                continue;
            }
            if let Entry::Slip(slip) = entry {
                bail!("{}: {slip}", path.display());
            }
            pairs.push(Pair::read(self, lang, &path)?);
        }
        Ok(pairs)
    }
}

impl Pair {
    /// Reads the `.in` file at `path`, and the `.out` file beside it.
    pub fn read(exercise: &Exercise, lang: Lang, path: &Path) -> Result<Pair> {
        Ok(Pair {
            exercise: exercise.clone(),
            lang,
            path: path.to_owned(),
            input: shell().read_binary_file(path)?,
            answer: text(&path.with_extension("out"))?,
        })
    }

    /// Fails unless `binary`, a build of the exercise, agrees with the `.out`. Where many
    /// answers are right, the `check` of that same build decides.
    pub fn replay(&self, binary: Program) -> Result<()> {
        self.replay_with(binary.clone(), binary)
    }

    /// The same for a `program` that may have no `check`, such as a single file.
    /// That of `binary` decides.
    pub(crate) fn replay_with(&self, program: Program, binary: Program) -> Result<()> {
        let has_checker = self.exercise.has_checker();
        let checker = has_checker.then(|| Checker::new(binary, self.lang));
        let fresh = program.with(self.lang.flags()).run(&self.input).answer()?;
        if let Some(fault) = self.fault_in(&fresh, checker.as_ref())? {
            bail!("our program's answer does not fit the fixture: {fault}");
        }
        if let Some(checker) = checker {
            // A stored answer is one that could be right; it need not look random.
            if let Some(Objection::Wrong(fault)) = checker.objection(&self.input, &self.answer)? {
                bail!("its .out is not a right answer: {fault}");
            }
        }
        Ok(())
    }

    /// What is wrong with an `answer` of one of our programs, if anything.
    fn fault_in(&self, answer: &str, checker: Option<&Checker>) -> Result<Option<Fault>> {
        let Some(checker) = checker else {
            return Ok(first_other_line(&self.answer, answer));
        };
        Ok(match checker.objection(&self.input, answer)? {
            Some(Objection::Wrong(fault) | Objection::NotRandom(fault)) => Some(fault),
            // The checker overlooks line ends and trailing white space.
            None => first_other_line(&tidy(answer), answer),
        })
    }

    /// Whether it is one of the statement's examples.
    pub fn is_example(&self) -> bool {
        self.name().starts_with("statement-")
    }

    /// Writes both files into `folder`, under a name that every judge takes,
    /// and that `index` keeps apart from others.
    pub fn copy(&self, folder: &Path, index: usize, answer_extension: &str) -> Result<()> {
        let sh = shell();
        let path = folder.join(format!("{index:03}-{}", self.name()));
        sh.write_file(path.with_extension("in"), &self.input)?;
        Ok(sh.write_file(path.with_extension(answer_extension), &self.answer)?)
    }

    fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
    }
}
