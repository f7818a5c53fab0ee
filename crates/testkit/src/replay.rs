//! Every fixture as a test of its own.

use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Context, Result, bail, ensure};
use libtest_mimic::{Arguments, Trial};

use crate::inventory::{Entry, inventory};
use crate::{Lang, Pair, Program, binary, both_forms, exercise, shell, text};

/// The first release wrote PROG0417's message without this ending, and the
/// snapshots that users stored with it must still pass.
const OPTIONAL_HINT: &str = "; a quality of several words needs one value a line";

/// The `main` of an exercise's `tests/fixtures.rs`. A file that is no part of a
/// fixture fails, unless it is among those that are `used_elsewhere`.
///
/// It ends the program itself, so that no caller can lose the exit code.
pub fn replay_fixtures(used_elsewhere: &[&str]) -> ! {
    let mut entries = inventory(&exercise()).unwrap_or_else(|error| panic!("{error:#}"));
    for file in used_elsewhere {
        entries.remove(&exercise().fixtures().join(file));
    }
    let mut tests = Vec::new();
    for (path, entry) in entries {
        let name = test_name(&path);
        let test = move || replay(&path, entry).map_err(|error| format!("{error:#}").into());
        tests.push(Trial::test(name, test));
    }
    libtest_mimic::run(&arguments(env::args_os()), tests).exit()
}

/// libtest-mimic knows libtest's `--no-capture` only as `--nocapture`. It never captures,
/// so we leave that flag out. After `--` the same word is a filter, and must stay.
fn arguments(words: impl Iterator<Item = OsString>) -> Arguments {
    let mut kept = Vec::new();
    let mut takes_flags = true;
    for word in words {
        if word == "--" {
            takes_flags = false;
        }
        if !(takes_flags && word == "--no-capture") {
            kept.push(word);
        }
    }
    Arguments::from_iter(kept)
}

/// Such as `prog0417/nl/statement-1.in`, on every platform.
fn test_name(path: &Path) -> String {
    let below_fixtures = path.strip_prefix("fixtures").unwrap_or(path);
    let name = below_fixtures.to_string_lossy();
    name.replace(MAIN_SEPARATOR, "/")
}

fn replay(path: &Path, entry: Entry) -> Result<()> {
    match entry {
        Entry::Slip(slip) => bail!(slip),
        Entry::Rejected => compare_snapshot(path, &refusal(path)?),
        Entry::Answered(lang) => {
            let pair = Pair::read(&exercise(), lang, path)?;
            pair.replay(binary())?;
            if lang == Lang::Auto {
                let [binary, single_file] = both_forms();
                pair.replay_with(single_file, binary)
                    .context("the single file")?;
            }
            Ok(())
        }
    }
}

/// The message with which both forms refuse the input at `path`.
fn refusal(path: &Path) -> Result<String> {
    let input = shell().read_binary_file(path)?;
    let [binary, single_file] = both_forms();
    let message = refusal_by(&binary, &input)?;
    let other = refusal_by(&single_file, &input).context("the single file")?;
    ensure!(message == other, "the single file says otherwise: {other}");
    Ok(message)
}

fn refusal_by(program: &Program, input: &[u8]) -> Result<String> {
    let outcome = program.run(input);
    if outcome.code == Some(0) {
        bail!("expected a refusal; if the answer is right, move this input to auto/");
    }
    outcome.refusal(1).context("expected a refusal")
}

/// insta itself would advise a review that never looks in `fixtures/`.
fn compare_snapshot(input: &Path, message: &str) -> Result<()> {
    let old = input.with_extension("snap");
    let new = input.with_extension("snap.new");
    let stored = match text(&old) {
        Ok(snapshot) => stored_message(&snapshot).to_owned(),
        Err(error) => format!("{error:#}"),
    };
    let without_hint = message.strip_suffix(OPTIONAL_HINT).unwrap_or(message);
    if [message, without_hint]
        .map(in_ascii)
        .contains(&in_ascii(&stored))
    {
        return Ok(shell().remove_path(new)?);
    }
    let snapshot = format!("---\nsource: {}\n---\n{message}\n", input.display());
    shell().write_file(&new, snapshot)?;
    bail!(
        "stored: {stored}\nfound:  {message}\nIf the message found is right, rename {} to {}",
        new.display(),
        old.display()
    )
}

/// Beyond ASCII, it is up to the version of Rust which characters a message
/// escapes. So we compare messages with all of those escaped.
fn in_ascii(message: &str) -> String {
    let mut escaped = String::new();
    for character in message.chars() {
        if character.is_ascii() {
            escaped.push(character);
        } else {
            escaped.extend(character.escape_unicode());
        }
    }
    escaped
}

/// A `.snap` has insta's format: a header between two `---`, then the message.
/// The header does not count, since each release has written its own.
fn stored_message(snapshot: &str) -> &str {
    let parts = snapshot.splitn(3, "---\n");
    parts.last().unwrap_or_default().trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_capture_is_a_flag_in_both_spellings() {
        for (line, filter) in [
            ("fixtures --no-capture", None),
            ("fixtures --nocapture", None),
            ("fixtures --no-capture mine --nocapture", Some("mine")),
            (
                "fixtures --no-capture -- --no-capture",
                Some("--no-capture"),
            ),
        ] {
            let arguments = arguments(line.split(' ').map(OsString::from));
            assert_eq!(arguments.filter.as_deref(), filter, "{line}");
        }
    }

    #[test]
    fn a_snapshot_passes_whichever_characters_rust_escapes() {
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path().join("mine.in");
        std::fs::write(input.with_extension("snap"), "found \"\u{3164}\"").unwrap();
        assert!(compare_snapshot(&input, r#"found "\u{3164}""#).is_ok());
        assert!(compare_snapshot(&input, r#"found "\u{3165}""#).is_err());
    }

    #[test]
    fn a_snapshot_passes_with_the_header_of_any_release() {
        for source in [
            "crates/prog0417/../xtask/suite/replay.rs",
            "crates/testkit/src/replay/fixture.rs",
            "fixtures/prog0417/rejected/mine.in",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let input = folder.path().join("mine.in");
            let snapshot = format!("---\nsource: {source}\n---\nline 1: no\n");
            std::fs::write(input.with_extension("snap"), snapshot).unwrap();
            assert!(compare_snapshot(&input, "line 1: no").is_ok(), "{source}");
            assert!(compare_snapshot(&input, "line 2: no").is_err(), "{source}");
        }
    }
}
