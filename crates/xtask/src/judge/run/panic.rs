//! Finding a panic in what a Rust program has written on standard error.
//!
//! Rust does not promise these words. If they change, a report gives the exit
//! code and the messages instead.

use std::fs;
use std::path::Path;

use crate::judge::facts::{Place, Stop};

/// A panic starts with `thread 'main' panicked at FILE:LINE:COLUMN:`.
const BEFORE_THE_PLACE: &str = " panicked at ";

/// We take that variable away, so this advice does not help.
const ADVICE: &str = "note: run with `RUST_BACKTRACE";

/// Takes the first panic, and all that follows it, out of `messages`. `source` is
/// the solution's file, if we have compiled it.
pub(super) fn take(messages: &mut String, source: Option<&Path>) -> Option<Stop> {
    let mut earlier: Vec<_> = messages.lines().collect();
    let is_a_heading = |line: &&str| line.contains(BEFORE_THE_PLACE);
    let mut report = earlier.split_off(earlier.iter().position(is_a_heading)?);

    let place = source.and_then(|source| own_place(report[0], source));
    if place.is_some() {
        report.remove(0);
    }
    report.retain(|line| !line.starts_with(ADVICE));
    let message = report.join("\n");

    *messages = earlier.join("\n");
    Some(Stop {
        exception: "panic".into(),
        message,
        places: Vec::from_iter(place),
    })
}

/// The place in a `heading`, if that is in `source` or beside it, and not in a library.
fn own_place(heading: &str, source: &Path) -> Option<Place> {
    let (_, place) = heading.split_once(BEFORE_THE_PLACE)?;
    let (place, _column) = place.strip_suffix(':')?.rsplit_once(':')?;
    let (file, line) = place.rsplit_once(':')?;
    let file = source.parent()?.join(file);
    let line: usize = line.parse().ok()?;
    if file.parent() != source.parent() {
        return None;
    }
    let text = fs::read_to_string(&file).ok()?;
    Some(Place {
        file: file.file_name()?.to_string_lossy().into_owned(),
        line,
        code: text.lines().nth(line.checked_sub(1)?)?.trim().to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_has_a_place_only_in_the_solutions_own_files() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("my: try.rs");
        fs::write(&source, "fn main() {\r\n    todo!()\r\n}").unwrap();
        let heading = format!("thread 'main' (7) panicked at {}:2:5:", source.display());
        let written = format!("my own\n{heading}\nnot yet\n{ADVICE}=1`\n");

        let mut messages = written.clone();
        let panic = take(&mut messages, Some(&source)).unwrap();
        let place = Place {
            file: "my: try.rs".into(),
            line: 2,
            code: "todo!()".into(),
        };
        assert_eq!(panic.places, [place]);
        assert_eq!(panic.message, "not yet");
        assert_eq!(messages, "my own");

        for other_source in [None, Some(Path::new("/elsewhere/mine.rs"))] {
            let panic = take(&mut written.clone(), other_source).unwrap();
            assert_eq!(panic.places, []);
            assert_eq!(panic.message, format!("{heading}\nnot yet"));
        }
    }

    #[test]
    fn other_messages_stay_as_they_are() {
        let mut messages = "my own\n".to_owned();
        assert!(take(&mut messages, None).is_none());
        assert_eq!(messages, "my own\n");
    }
}
