//! The tasks behind the Justfile's recipes.

mod bench;
mod cases;
mod compilers;
mod dist;
#[cfg(unix)]
mod judge;
mod oj;
mod output;
mod package;
mod python;
mod shipped;
#[cfg(all(test, unix))]
mod stand_in;
mod test;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use testkit::{Exercise, Lang, ensure_member};

/// The statements' limit on a run.
const TIME_LIMIT_IN_SECONDS: u64 = 10;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    dispatch(&arguments).unwrap_or_else(|error| {
        output::remark(format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

fn dispatch(arguments: &[OsString]) -> Result<ExitCode> {
    let (task, arguments) = arguments.split_first().context("expected a task")?;
    match (task.to_str().unwrap_or_default(), arguments) {
        ("test", [package, filter]) => return test_package(package, filter),
        ("judge", [_]) => oj::run()?,
        #[cfg(unix)]
        ("judge", [folder, rest @ ..]) => return judge_files(folder.as_ref(), rest),
        ("dist", [lang]) => dist::run(choose_lang(lang, &Lang::ALL)?)?,
        ("package", []) => package::run()?,
        ("compilers", others) => compilers::run(others)?,
        ("bench", []) => bench::run()?,
        _ => bail!("expected a task as the Justfile calls it; on Windows, use WSL"),
    }
    Ok(ExitCode::SUCCESS)
}

/// `just judge` with arguments, typed in `folder`.
#[cfg(unix)]
fn judge_files(folder: &Path, arguments: &[OsString]) -> Result<ExitCode> {
    match arguments {
        [exercise, lang, files @ ..] if !files.is_empty() => {
            let exercise = choose_exercise(exercise)?;
            let lang = choose_lang(lang, &Lang::STATED)?;
            judge::run(&exercise, lang, folder, files)
        }
        _ => bail!("expected an exercise, a language and a file: just judge prog0417 nl mine.py"),
    }
}

/// `just test`. A `package` that is no exercise is for Cargo to find.
fn test_package(package: &OsStr, filter: &OsStr) -> Result<ExitCode> {
    let Ok(exercise) = choose_exercise(package) else {
        return test::run(package, filter);
    };
    ensure_member(&exercise.name)?;
    test::run(exercise.name.as_ref(), filter)
}

fn choose_exercise(given: &OsStr) -> Result<Exercise> {
    choose(given, Exercise::all()?, |exercise| &exercise.name)
}

fn choose_lang(given: &OsStr, choices: &[Lang]) -> Result<Lang> {
    choose(given, choices.to_vec(), |lang| lang.name())
}

/// The one of `choices` that has the name `given`, in any letter case.
fn choose<T>(given: &OsStr, choices: Vec<T>, name: fn(&T) -> &str) -> Result<T> {
    let names = choices.iter().map(name).collect::<Vec<_>>().join(", ");
    let found = choices
        .into_iter()
        .find(|choice| given.eq_ignore_ascii_case(name(choice)));
    found.with_context(|| format!("expected one of {names}, found {given:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exercise_and_a_language_may_have_any_letter_case() {
        assert_eq!(
            choose_exercise("PROG0115".as_ref()).unwrap().name,
            "prog0115"
        );
        assert_eq!(choose_lang("NL".as_ref(), &Lang::ALL).unwrap(), Lang::Nl);
        assert!(choose_lang("AUTO".as_ref(), &Lang::STATED).is_err());
    }

    /// As from `just judge "$EXERCISE" "$LANGUAGE" "$FILE"`, with those unset.
    #[test]
    #[cfg(unix)]
    fn empty_arguments_are_refused() {
        for (arguments, cause) in [
            (vec!["judge", ".", ""], "a language and a file"),
            (vec!["judge", ".", "", "", ""], r#"found """#),
        ] {
            let arguments: Vec<_> = arguments.into_iter().map(OsString::from).collect();
            let error = dispatch(&arguments).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
