//! A Python transcript, reduced to the statements that print.

mod arguments;
mod parse;
mod scope;

use common::Language;

use crate::python::List;
use crate::strings::{Slice, Strings};

/// Every name is resolved already, so nothing in it can fail any more.
pub(crate) struct Transcript {
    pub(crate) statements: Vec<Statement>,
    pub(crate) strings: Strings,
}

/// A statement that prints a line.
pub(crate) enum Statement {
    /// The name of a list.
    Show(List),
    /// Boxed, so that the millions of bare names that fit in an input stay small.
    Call(Box<Call>),
}

pub(crate) struct Call {
    /// The language of the function's name.
    pub(crate) language: Language,
    pub(crate) colors: List,
    pub(crate) fruits: List,
    pub(crate) number: Option<usize>,
}

impl Transcript {
    pub(crate) fn entries(&self, list: &List) -> Slice<'_> {
        self.strings.slice(&list.range)
    }
}
