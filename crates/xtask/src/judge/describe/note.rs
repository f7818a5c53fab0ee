//! The words for each note. A note says what to do, and goes away when that is done.

use common::quote;
use testkit::bundle::SOURCE_LIMIT;

use super::cause::Words;
use super::failure;
use super::layout::{labelled, printable};
use crate::judge::decide::{Failure, Layout, Note};

const ALL_OF_THE_FILE: &str =
    "A judge runs all of the file, also what is under if __name__ == \"__main__\":";

/// What to do, in a few words.
pub(super) fn in_short(note: &Note) -> String {
    match note {
        Note::NotSource => "submit the source code".to_owned(),
        Note::NotAlone => "put all your code in this file".to_owned(),
        Note::TooLong => "shorten the file".to_owned(),
        Note::Namesake(_) => "rename the file".to_owned(),
        Note::Layout(_) => "mind the spaces and the lines".to_owned(),
        Note::Prompt(_) => "take the prompt out of input()".to_owned(),
        Note::Import(module) => format!("do without the module {}", printable(module)),
        Note::PrintsMore(_) => "on a judge it prints more than the answers".to_owned(),
        Note::Stops(_) => "on a judge it does not get to its end".to_owned(),
        Note::NeedsAnEarlierRun(_) | Note::Fails(_) => "on a judge it fails".to_owned(),
        Note::ClosingLines(_) => "add the closing lines".to_owned(),
    }
}

pub(super) fn in_full(note: &Note) -> String {
    let short = in_short(note);
    match note {
        Note::NotSource => {
            format!("{short}; a judge takes only that, in a language that it knows")
        }
        Note::NotAlone => format!("{short}; a judge gets no other"),
        Note::TooLong => format!("{short}; a judge takes {SOURCE_LIMIT} bytes"),
        Note::Namesake(module) => format!(
            "{short}; on a judge it would take the place of Python's own module {}",
            printable(module)
        ),
        Note::Layout(Layout { expected, gave }) => [
            format!("{short}; the layout is not the statement's"),
            labelled("expected", expected),
            labelled("you gave", gave),
        ]
        .join("\n"),
        Note::Prompt(prompt) => format!("{short}; a judge counts {} as output", quote(prompt)),
        Note::Import(_) => {
            format!("{short}; a judge has only this file and Python's own library")
        }
        Note::PrintsMore(lines) => format!("{short}\n{}", prints_more(lines)),
        Note::Stops(stopped) => format!("{short}\n{}", stops(stopped)),
        // Without a margin, so that they can be copied.
        Note::ClosingLines(lines) => format!(
            "{short}; for a judge, end the file like this, and read no input elsewhere:\n\n{lines}"
        ),
        Note::NeedsAnEarlierRun(failed) => format!(
            "{short}; there it runs only once, so use no file that an earlier run has left\n{}",
            failure::without_help(failed)
        ),
        Note::Fails(failed) => format!("{short}; {}", fails(failed)),
    }
}

fn fails(failed: &Failure) -> String {
    let hint = match failed.call {
        Some(_) => "there, the lines under if __name__ == \"__main__\": run too",
        None => "only the closing lines may read the input and print",
    };
    format!("{hint}\n{}", failure::in_full(failed))
}

fn prints_more(lines: &[String]) -> String {
    let advice = "Take out your own calls, prints and tests, such as doctest.testmod().";
    let rows = [
        labelled("it prints", &(lines.join("\n") + "\n")),
        labelled("help", &format!("{ALL_OF_THE_FILE}\n{advice}")),
    ];
    rows.join("\n")
}

fn stops(stopped: &Failure) -> String {
    let mut rows = Vec::new();
    if stopped.stop.is_none() {
        rows.push(labelled("cause", &Words::of(stopped).in_short()));
    }
    rows.extend(failure::last_words(stopped));
    let advice = "Take out your own calls and tests, and each input() or exit().";
    rows.push(labelled("help", &format!("{ALL_OF_THE_FILE}\n{advice}")));
    rows.join("\n")
}
