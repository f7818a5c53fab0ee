//! The words for a rejected solution.

use super::cause::{Words, over_limit};
use super::failure;
use super::layout::{first_lines, labelled, printable};
use crate::judge::case::Function;
use crate::judge::decide::{Cause, CutShort, Edition, Failure, Reason, Rejection};
use crate::output::count;

/// A report should fit in 50 lines. This is the share of the failures and the rule.
const HEIGHT: usize = 44;
const MOST_FAILURES: usize = 3;

/// It quotes the words, since a report may not show the messages that have them.
const RULE_ON_DENIALS: &str = "\
    On a failed case it says \"permission denied\". We cannot tell whether that is the cause.\n\
    A program gets no sockets, and may write only in the folder $TMPDIR.\n\
    If a script of yours runs a compiler, compile beforehand instead.";

/// The cases that were passed and the first cause, on one line.
pub(super) fn summary(rejection: &Rejection) -> String {
    let Rejection {
        passed,
        cases,
        reason,
        cut_short,
        ..
    } = rejection;
    let first_cause = match reason {
        Reason::NotCompiled(refusal) => format!("it does not compile with {}", refusal.compiler),
        Reason::NoFunction { function, .. } => format!("there is no function {}", function.name),
        Reason::Failures { first, .. } => Words::of(first).in_short(),
    };
    let stop = match cut_short {
        Some(cut_short) => why_we_stopped(cut_short, reason),
        None => String::new(),
    };
    format!("rejected: {passed} of {cases} cases passed; {first_cause}{stop}")
}

fn why_we_stopped(cut_short: &CutShort, reason: &Reason) -> String {
    let CutShort { limit, skipped } = *cut_short;
    let so = format!(", so we stopped, with {} not run", count(skipped, "case"));
    match reason {
        // That cause has been said already.
        Reason::Failures { first, .. } if first.cause == Cause::OverLimit(limit) => so,
        _ => format!("; then {}{so}", over_limit(limit)),
    }
}

/// A class's list shows no case, and the name of one tells much about a mistake.
pub(super) fn summary_with_the_fixture(rejection: &Rejection) -> String {
    let summary = summary(rejection);
    match &rejection.reason {
        Reason::Failures { first, .. } => {
            format!(
                "{summary}; first failure: {}",
                printable(&first.case.name())
            )
        }
        Reason::NotCompiled(_) | Reason::NoFunction { .. } => summary,
    }
}

/// What stands above the summary.
pub(super) fn details(rejection: &Rejection) -> String {
    let rule = rejection.may_be_denied.then_some(RULE_ON_DENIALS);
    let height = HEIGHT - rule.map_or(0, |rule| rule.lines().count());
    let evidence = match &rejection.reason {
        Reason::NotCompiled(refusal) => first_lines(&refusal.errors),
        Reason::NoFunction {
            function,
            defs,
            as_a_program,
        } => no_function(function, defs, as_a_program.as_ref()),
        Reason::Failures {
            first,
            other_kinds,
            count,
            edition,
        } => failures(first, other_kinds, *count, *edition, height),
    };
    let mut parts = vec![evidence];
    parts.extend(rule.map(String::from));
    parts.join("\n")
}

fn no_function(function: &Function, defs: &[String], as_a_program: Option<&Failure>) -> String {
    let Function {
        name, parameters, ..
    } = function;
    let mut rows = vec![format!("There is no function {name} that we can call.")];
    if !defs.is_empty() {
        rows.push(labelled("you have", &defs.join(", ")));
    }
    let help = format!("Start yours with this line, not indented: def {name}({parameters}):");
    rows.push(labelled("help", &help));
    if let Some(failure) = as_a_program {
        rows.push("Nor does the file answer the calls by itself:".to_owned());
        let needs_its_help = matches!(failure.cause, Cause::Denied | Cause::NoSuchFile);
        if failure.stop.is_some() && !needs_its_help {
            rows.extend(failure::last_words(failure));
        } else {
            rows.push(failure::in_full(failure));
        }
    }
    rows.join("\n") + "\n"
}

fn other_edition(Edition { ours, later }: Edition) -> String {
    format!("We follow SPOJ's edition, which has {ours:?} where a later one has {later:?}.")
}

/// The first failure, as many other kinds as fit in `height`, and a count of the rest.
fn failures(
    first: &Failure,
    other_kinds: &[Failure],
    all: usize,
    edition: Option<Edition>,
    height: usize,
) -> String {
    let mut text = failure::in_full(first) + "\n";
    let mut shown = 1;
    for other in other_kinds {
        let longer = format!("{text}\n{}\n", failure::in_full(other));
        if shown < MOST_FAILURES && longer.lines().count() <= height {
            text = longer;
            shown += 1;
        }
    }

    let mut parts = vec![text];
    parts.extend(edition.map(other_edition));
    if all > shown {
        let rest = count(all - shown, "more failure");
        parts.push(format!("Not shown: {rest}."));
    }
    parts.join("\n")
}
