//! The lists that a transcript has shown so far.

use std::collections::HashMap;

use crate::python::List;
use crate::strings::Strings;

pub(super) struct Scope<'a> {
    pub(super) strings: Strings,
    pub(super) names: HashMap<&'a str, List>,
}

impl Scope<'_> {
    pub(super) fn new() -> Self {
        Scope {
            strings: Strings::new(),
            names: HashMap::new(),
        }
    }
}
