//! What the binaries add to a submission: flags, help and a hint at a terminal.

mod about;

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use lexopt::Arg::{Long, Short, Value};

use crate::error::{Error, quote};
use crate::process::{Output, print, run, tell};
use crate::wording::Language;

// Cargo builds a crate again when a variable that it reads has changed, and so all that depends
// on it: here, every crate of ours. That keeps two checkouts apart in one target folder.
const _: Option<&str> = option_env!("SPOJ_CHECKOUT");

/// The `--lang` that holds when none is given. Only `just dist` sets one.
const BUILT_IN_LANGUAGE: Option<Language> = if cfg!(built_in_lang = "en") {
    Some(Language::English)
} else if cfg!(built_in_lang = "nl") {
    Some(Language::Dutch)
} else {
    None
};

/// How an exercise presents itself on the command line.
pub struct Program {
    /// The name of the binary.
    pub name: &'static str,
    /// The help, without the options that every exercise has. A build for
    /// one language replaces the paragraph that starts with `Language:`, and
    /// leaves out the other's `Example in English:` or `Example in Dutch:`.
    pub help: &'static str,
    /// What someone at a terminal should type.
    pub what_to_type: &'static str,
}

/// What the command line holds.
pub struct Arguments {
    /// The language to answer in; `None` follows the input.
    pub language: Option<Language>,
    /// The value of each of the exercise's own options that was given.
    pub options: BTreeMap<String, OsString>,
    /// Each of the exercise's own flags that was given, in order.
    pub flags: Vec<String>,
    /// Whatever is not an option.
    pub operands: Vec<OsString>,
}

enum Request {
    Help,
    Version,
    Work(Arguments),
}

impl Program {
    /// The `main` of an exercise that has no arguments of its own.
    pub fn main(
        &self,
        answer: impl FnOnce(&str, Option<Language>, &mut Output) -> Result<(), Error>,
    ) -> ExitCode {
        self.main_with_arguments(&[], &[], |arguments| match arguments.operands.first() {
            Some(operand) => Err(unexpected("the input on stdin", operand)),
            None => Ok(self.answer(|input, out| answer(input, arguments.language, out))),
        })
    }

    /// The `main` of an exercise that takes operands, `own_options` (long ones, with
    /// a value) or `own_flags` (without). An error from `work` is a wrong command line.
    pub fn main_with_arguments(
        &self,
        own_options: &[&str],
        own_flags: &[&str],
        work: impl FnOnce(Arguments) -> Result<ExitCode, String>,
    ) -> ExitCode {
        let name = self.name;
        let show = |text| print(name, |out| writeln!(out, "{text}").map_err(Error::Write));
        let outcome = match parse(own_options, own_flags) {
            Ok(Request::Help) => Ok(show(about::help(self.help, BUILT_IN_LANGUAGE))),
            Ok(Request::Version) => Ok(show(about::version(name, BUILT_IN_LANGUAGE))),
            Ok(Request::Work(arguments)) => work(arguments),
            Err(error) => Err(error.to_string()),
        };
        outcome.unwrap_or_else(|misuse| self.fail(2, format!("{misuse}; see {name} --help")))
    }

    /// Like [`run`], but first tells someone at a terminal what to do.
    pub fn answer(&self, answer: impl FnOnce(&str, &mut Output) -> Result<(), Error>) -> ExitCode {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            let hint = format!("type {}; end with {end} on a new line", self.what_to_type);
            tell(self.name, hint);
        }
        run(self.name, answer)
    }

    /// Reports `message` on standard error, and returns `code`.
    pub fn fail(&self, code: u8, message: impl Display) -> ExitCode {
        tell(self.name, message);
        ExitCode::from(code)
    }
}

/// The message for an argument that is not what was `expected`.
pub fn unexpected(expected: &str, found: impl AsRef<OsStr>) -> String {
    let found = quote(&found.as_ref().to_string_lossy());
    format!("expected {expected}, found {found}")
}

fn parse(own_options: &[&str], own_flags: &[&str]) -> Result<Request, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let mut arguments = Arguments {
        language: BUILT_IN_LANGUAGE,
        options: BTreeMap::new(),
        flags: Vec::new(),
        operands: Vec::new(),
    };
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Short('V') | Long("version") => return Ok(Request::Version),
            Long("lang") => arguments.language = Some(language(&parser.value()?)?),
            Long(name) if own_options.contains(&name) => {
                arguments.options.insert(name.to_owned(), parser.value()?);
            }
            Long(name) if own_flags.contains(&name) => {
                arguments.flags.push(name.to_owned());
            }
            Long(name) => return Err(unexpected("a known option", format!("--{name}")).into()),
            Short(name) => return Err(unexpected("a known option", format!("-{name}")).into()),
            Value(operand) => arguments.operands.push(operand),
        }
    }
    Ok(Request::Work(arguments))
}

fn language(code: &OsStr) -> Result<Language, String> {
    match code.to_ascii_lowercase().to_str() {
        Some("en") => Ok(Language::English),
        Some("nl") => Ok(Language::Dutch),
        _ => Err(unexpected("en or nl after --lang", code)),
    }
}
