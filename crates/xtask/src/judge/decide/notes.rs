//! What is left to do before a right solution goes to a judge.

use testkit::bundle::SOURCE_LIMIT;

use super::failure::Failure;
use super::outcome::Layout;
use super::sight::Sight;
use super::trial::Trial;
use crate::judge::facts::File;

#[derive(Debug)]
pub(crate) enum Note {
    // What a judge has against the file, whatever it answers.
    NotSource,
    NotAlone,
    TooLong,
    /// The file has the name of this module.
    Namesake(String),
    Layout(Layout),

    // Why the file fails without our help.
    Prompt(String),
    Import(String),
    Stops(Failure),
    /// It prints these lines too.
    PrintsMore(Vec<String>),
    /// It lacks these lines.
    ClosingLines(String),
    /// It is a program, and passes only if it has run before.
    NeedsAnEarlierRun(Failure),
    /// We have no better explanation than the failure itself.
    Fails(Failure),
}

/// The notes on a solution that has passed every case of the `accepted` trial.
/// It always gets one if it fails `on_a_judge`.
pub(super) fn notes(file: &File, accepted: &Trial, on_a_judge: &Trial) -> Vec<Note> {
    let mut notes = Vec::new();
    match file {
        File::Source(_) => {}
        File::SourceWithModules(_) => notes.push(Note::NotAlone),
        File::Executable => notes.push(Note::NotSource),
    }
    if file.source().len() > SOURCE_LIMIT {
        notes.push(Note::TooLong);
    }
    if let Some(module) = accepted.namesake().or(on_a_judge.namesake()) {
        notes.push(Note::Namesake(module));
    }
    if let Some(layout) = accepted.other_layout() {
        notes.push(Note::Layout(layout.clone()));
    }

    let Some(sight) = Sight::of_first_failure(on_a_judge) else {
        return notes;
    };
    let forgiven = accepted.forgiven();
    let mut reasons = Vec::new();
    if let Some(prompt) = &forgiven.prompt {
        reasons.push(Note::Prompt(prompt.clone()));
    }
    if let Some(module) = &forgiven.import {
        reasons.push(Note::Import(module.clone()));
    }
    if forgiven.function {
        // A missing module stops it too, but that has a note already.
        if sight.has_stopped && forgiven.import.is_none() {
            reasons.push(Note::Stops(sight.failure.clone()));
        }
        if sight.prints_more() {
            reasons.push(Note::PrintsMore(sight.other_lines.clone()));
        }
        if let Some(lines) = sight.missing_closing_lines(file) {
            reasons.push(Note::ClosingLines(lines.to_owned()));
        }
    }
    if reasons.is_empty() {
        let failure = sight.failure.clone();
        reasons.push(if forgiven.trial_import && !forgiven.function {
            Note::NeedsAnEarlierRun(failure)
        } else {
            Note::Fails(failure)
        });
    }
    notes.extend(reasons);
    notes
}
