//! A fixture as a solution gets it. Only this file knows the shape of a transcript.

use std::path::Path;

use anyhow::{Context, Result};
use common::Language;
use common::wording::prog0180::Wording;
use testkit::{Pair, text};

const PROMPT: &str = ">>> ";

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) path: String,
    pub(crate) language: Language,
    pub(crate) input: String,
    /// The right answer or, for a transcript, one of them.
    pub(crate) answer: String,
    /// The input once more, if the exercise asks for a function.
    pub(crate) transcript: Option<Transcript>,
}

impl Case {
    /// The input validator must have passed `pair`.
    pub(crate) fn read(pair: &Pair) -> Result<Case> {
        let input = String::from_utf8_lossy(&pair.input).into_owned();
        let transcript = match pair.exercise.function(pair.lang) {
            Some(wording) => Some(Transcript::new(&input, Function::read(pair, wording)?)),
            None => None,
        };
        Ok(Case {
            path: pair.path.display().to_string(),
            language: pair.lang.language().context("expected en or nl")?,
            input,
            answer: pair.answer.clone(),
            transcript,
        })
    }

    /// Such as `on-upper-bound`.
    pub(crate) fn name(&self) -> String {
        let stem = Path::new(&self.path).file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }
}

/// The Python function that a statement asks for.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub(crate) name: &'static str,
    /// Its parameters, as they stand in its `def`.
    pub(crate) parameters: String,
    /// The lines with which a file must end, so that a judge's input calls it.
    pub(crate) closing_lines: String,
}

impl Function {
    fn read(pair: &Pair, wording: &Wording) -> Result<Function> {
        let path = pair.exercise.statement(pair.lang);
        let statement = text(&path)?;
        let closing_lines = python_block(&statement)
            .with_context(|| format!("{}: expected a block of Python", path.display()))?;
        let Wording {
            colors,
            fruits,
            number,
            ..
        } = wording;
        Ok(Function {
            name: wording.function,
            parameters: format!("{colors}, {fruits}, {number}=None"),
            closing_lines: closing_lines.to_owned(),
        })
    }
}

fn python_block(markdown: &str) -> Option<&str> {
    let (_, rest) = markdown.split_once("```python\n")?;
    let (block, _) = rest.split_once("\n```")?;
    Some(block)
}

/// Two lines that each assign a list, and then a line for each call.
#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    pub(crate) function: Function,
    colors: String,
    fruits: String,
    calls: Vec<String>,
}

impl Transcript {
    pub(crate) fn new(input: &str, function: Function) -> Transcript {
        let mut lines = input.lines().map(str::to_owned);
        Transcript {
            function,
            colors: lines.next().unwrap_or_default(),
            fruits: lines.next().unwrap_or_default(),
            calls: lines.collect(),
        }
    }

    /// The lines that assign the lists, with their prompts.
    pub(crate) fn lists(&self) -> Vec<&str> {
        vec![&self.colors, &self.fruits]
    }

    /// The lines that call the function, with their prompts.
    pub(crate) fn calls(&self) -> Vec<&str> {
        self.calls.iter().map(String::as_str).collect()
    }

    pub(crate) fn colors(&self) -> Vec<&str> {
        quoted_words(&self.colors)
    }

    pub(crate) fn fruits(&self) -> Vec<&str> {
        quoted_words(&self.fruits)
    }
}

/// `lines` of a transcript, as a file of Python.
pub(crate) fn without_prompts(lines: &[&str]) -> String {
    let statements = lines.iter().map(|line| line.trim_start_matches(PROMPT));
    statements.flat_map(|line| [line, "\n"]).collect()
}

/// The strings in a list as Python prints it, if they hold no quotes themselves.
pub(crate) fn quoted_words(list: &str) -> Vec<&str> {
    list.split('\'').skip(1).step_by(2).collect()
}
