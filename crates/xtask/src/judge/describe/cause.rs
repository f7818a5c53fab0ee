//! The words for each cause of a failure.

use common::quote;
use signal_hook::low_level::signal_name;

use super::advice;
use super::layout::printable;
use crate::TIME_LIMIT_IN_SECONDS;
use crate::judge::decide::{Cause, Failure};
use crate::judge::facts::{Kind, Limit};
use crate::judge::run::{FILE_LIMIT_IN_MIB, OUTPUT_LIMIT_IN_MIB};

/// All that we say about the cause of a failure.
#[derive(Default)]
pub(super) struct Words {
    /// The cause in a few words.
    name: String,
    /// What follows the name where there is no room for more.
    detail: String,
    /// What follows the name of the case, if that is not the name of the cause.
    headline: Option<String>,
    /// What exactly is wrong, unless the headline and the error say it all.
    pub(super) mistake: Option<String>,
    /// What to do about it, if we can tell.
    pub(super) help: Option<String>,
}

impl Words {
    pub(super) fn of(failure: &Failure) -> Words {
        words(&failure.cause, failure)
    }

    /// For the last line of a report, and for the list of a class.
    pub(super) fn in_short(&self) -> String {
        format!("{}{}", self.name, self.detail)
    }

    pub(super) fn headline(&self) -> &str {
        self.headline.as_ref().unwrap_or(&self.name)
    }

    fn named(name: impl Into<String>) -> Words {
        Words {
            name: name.into(),
            ..Words::default()
        }
    }

    fn with_detail(self, detail: String) -> Words {
        Words { detail, ..self }
    }

    fn with_headline(mut self, headline: String) -> Words {
        self.headline = Some(headline);
        self
    }

    fn with_mistake(mut self, mistake: String) -> Words {
        self.mistake = Some(mistake);
        self
    }

    fn with_help(self, help: impl Into<String>) -> Words {
        self.with_any_help(Some(help))
    }

    fn with_any_help(mut self, help: Option<impl Into<String>>) -> Words {
        self.help = help.map(Into::into);
        self
    }
}

fn words(cause: &Cause, failure: &Failure) -> Words {
    match cause {
        Cause::OverLimit(limit) => Words::named(over_limit(*limit)).with_headline(endless(*limit)),
        Cause::Signal(number) => Words::named(format!("it crashes ({})", signal(*number)))
            .with_any_help(advice::on_a_crash(*number, failure.kind)),
        Cause::ExitCode(code) => Words::named(format!("it ends with exit code {code}"))
            .with_any_help(advice::on_an_exit_code(&failure.messages)),
        Cause::Exception => Words::named(exception(failure))
            .with_detail(on_line(failure))
            .with_headline(format!("it stops with an error, on {}", failure.python)),
        Cause::Panic => Words::named("it panics").with_detail(on_line(failure)),
        Cause::Denied => Words::named("permission denied")
            .with_detail(on_line(failure))
            .with_help(
                "Your file runs in a new folder, and may write only there: use a plain name,\n\
                 such as log.txt. It gets no network, and Python gets no multiprocessing.",
            ),
        Cause::NoSuchFile => Words::named("file not found")
            .with_detail(on_line(failure))
            .with_help(
                "Does it look for the input? That comes on standard input, not in a file.\n\
                 Does it need a file beside yours? As on a judge, those are not there.",
            ),
        Cause::InputRunsOut => Words::named("it reads too many lines")
            .with_help("Read each line of the input once; there are no more."),
        Cause::StopsBeforeCalls => Words::named("it stops before we can call its function")
            .with_help(
                "The lines outside your function run first. Mend this one, or take it out:\n\
                 we call your function ourselves.",
            ),
        Cause::CallDoesNotFit => Words::named("a call does not fit its parameters")
            .with_any_help(advice::on_parameters(failure)),
        Cause::ExitsInCall => {
            Words::named("its function ends the program").with_help("Leave a function with return.")
        }

        Cause::NoOutput(silence) => Words::named("it prints nothing")
            .with_any_help(advice::on_silence(silence, failure.kind)),
        Cause::IgnoresTheCalls => Words::named("it never reads its input").with_help(
            "We call a function only in a .py file. Any other program must read the\n\
             >>> lines on standard input, and print a line for each call.",
        ),
        Cause::ExtraOutput => Words::named("it prints more than the answer")
            .with_help("Print the answer once, and nothing else."),
        Cause::MissingWord { expected } => Words::named("its answer is too short")
            .with_mistake(format!("expected {}, found nothing", quote(expected))),
        Cause::LetterCase { expected, found } => Words::named("wrong letter case")
            .with_mistake(difference(expected, found))
            .with_help("Letter case counts."),
        Cause::OtherWord { expected, found } => Words::named("wrong answer")
            .with_detail(format!(", {} for {}", quote(found), quote(expected)))
            .with_mistake(difference(expected, found)),
        Cause::ComparesAsText { in_order } => Words::named("it compares the numbers as text")
            .with_mistake(as_text(in_order))
            .with_help(if failure.kind == Kind::Python {
                "input() gives text. Turn each number into an integer, as in int(input())."
            } else {
                "A line of input is text. Turn each number into an integer before you compare."
            }),

        Cause::NoResult => {
            Words::named("a call gives nothing").with_help("Return the list, or print it.")
        }
        Cause::NotOneLine => Words::named("a call does not give one line").with_help(
            "Return the list or print it on one line, but not both. Print nothing else.",
        ),
        Cause::KeepsOldPairs {
            call,
            expected,
            found,
        } => Words::named("it keeps the pairs of an earlier call")
            .with_mistake(format!("call {call} has {found} pairs, not {expected}"))
            .with_help(
                "Make a new list inside the function. \
                 A global list or a default [] keeps its pairs.",
            ),
        Cause::MissingSpaces { expected, found } => Words::named("spaces are missing in a pair")
            .with_mistake(difference(expected, found))
            .with_help("Put one space after the article, and one after the colour."),
        Cause::WrongList(reason) => Words::named("a call gives a wrong result")
            .with_detail(format!(": {reason}"))
            .with_mistake(reason.clone()),
        Cause::NotRandom {
            repeats,
            color,
            fruit,
        } => Words::named("not random enough")
            .with_mistake(format!(
                "we made this call {repeats} times, and {} never met {}",
                quote(color),
                quote(fruit)
            ))
            .with_help(
                "Choose both words at random, from the whole lists and anew in each call.\n\
                 Do you set a seed, even from the clock? Do that once, not in each call.",
            ),
        Cause::ChangesAList {
            call,
            change,
            symptom,
        } => {
            let symptom = words(symptom, failure);
            let help = format!(
                "Call {call} changed the list {} into {}.\n\
                 The next call needs all the words again, so work on a copy.",
                change.list, change.new_value
            );
            Words {
                headline: symptom.headline,
                mistake: symptom.mistake,
                ..Words::named("it changes a list that it is given").with_help(help)
            }
        }
    }
}

pub(super) fn over_limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "out of time",
        Limit::Output => "too much output",
        Limit::FileSize => "it writes too large a file",
    }
}

fn endless(limit: Limit) -> String {
    let seen = match limit {
        Limit::Time => format!("still running after {TIME_LIMIT_IN_SECONDS} seconds"),
        Limit::Output => format!("over {OUTPUT_LIMIT_IN_MIB} MiB of output"),
        Limit::FileSize => format!("it writes over {FILE_LIMIT_IN_MIB} MiB to a file"),
    };
    format!("{seen}; is there a loop that never ends?")
}

fn signal(number: i32) -> String {
    match signal_name(number) {
        Some(name) => name.to_owned(),
        None => format!("signal {number}"),
    }
}

/// Such as `NameError`.
fn exception(failure: &Failure) -> String {
    match &failure.stop {
        Some(stop) => printable(&stop.exception),
        None => "an error".to_owned(),
    }
}

fn on_line(failure: &Failure) -> String {
    match failure.line_of_the_stop() {
        Some(line) => format!(" on line {line}"),
        None => String::new(),
    }
}

fn as_text(in_order: &[String]) -> String {
    let quoted: Vec<_> = in_order.iter().map(|number| quote(number)).collect();
    format!(
        "text is sorted as in a dictionary, so the order is {}",
        quoted.join(", ")
    )
}

fn difference(expected: &str, found: &str) -> String {
    format!("expected {}, found {}", quote(expected), quote(found))
}
