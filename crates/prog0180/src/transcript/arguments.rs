//! Reading the arguments of a call, and binding them as Python does.

use common::wording::prog0180::Wording;
use common::{InputError, Language};

use super::Call;
use super::scope::Scope;
use crate::python::{List, Scanner, literal};

#[derive(Clone, Copy)]
enum Parameter {
    Colors,
    Fruits,
    Number,
}

/// Reads a call from its opening parenthesis on.
pub(super) fn parse<'a>(
    scanner: &mut Scanner<'a>,
    scope: &mut Scope<'a>,
    language: Language,
) -> Result<Call, InputError> {
    let opening = *scanner;
    if !scanner.eat('(') {
        return Err(scanner.refuse("( after the function's name"));
    }
    let mut colors = None;
    let mut fruits = None;
    let mut number = None;
    let mut positional = [Parameter::Colors, Parameter::Fruits, Parameter::Number].iter();
    let mut after_keyword = false;
    literal::items(scanner, ')', |scanner| {
        let start = *scanner;
        let parameter = match keyword(scanner)? {
            Some(parameter) => {
                after_keyword = true;
                parameter
            }
            None if after_keyword => {
                return Err(start.refuse("a keyword, as on the argument before"));
            }
            None => *positional
                .next()
                .ok_or_else(|| start.refuse("at most three arguments"))?,
        };
        let repeated = match parameter {
            Parameter::Colors => colors.replace(list(scanner, scope)?).is_some(),
            Parameter::Fruits => fruits.replace(list(scanner, scope)?).is_some(),
            Parameter::Number => number.replace(limit(scanner)?).is_some(),
        };
        if repeated {
            return Err(start.refuse("each argument only once"));
        }
        Ok(())
    })?;
    Ok(Call {
        language,
        colors: colors.ok_or_else(|| opening.refuse("an argument with the colours"))?,
        fruits: fruits.ok_or_else(|| opening.refuse("an argument with the fruits"))?,
        number: number.flatten(),
    })
}

/// Moves past `keyword=`, if the argument starts so.
fn keyword(scanner: &mut Scanner<'_>) -> Result<Option<Parameter>, InputError> {
    let mut ahead = *scanner;
    let name = ahead.name();
    ahead.skip_gap();
    match name {
        Some(name) if ahead.eat('=') => {
            let parameter = parameter_named(name)
                .ok_or_else(|| scanner.refuse("a keyword of the function (letter case matters)"))?;
            *scanner = ahead;
            scanner.skip_gap();
            Ok(Some(parameter))
        }
        _ => Ok(None),
    }
}

fn parameter_named(name: &str) -> Option<Parameter> {
    Language::ALL.iter().find_map(|&language| {
        let wording = Wording::of(language);
        if name == wording.colors {
            Some(Parameter::Colors)
        } else if name == wording.fruits {
            Some(Parameter::Fruits)
        } else if name == wording.number || Some(name) == wording.later_number {
            Some(Parameter::Number)
        } else {
            None
        }
    })
}

fn list<'a>(scanner: &mut Scanner<'a>, scope: &mut Scope<'a>) -> Result<List, InputError> {
    let start = *scanner;
    match scanner.name() {
        Some(name) => {
            let known = scope.names.get(name).cloned();
            known.ok_or_else(|| start.refuse("a list or a known name (letter case matters)"))
        }
        None => literal::list(scanner, &mut scope.strings),
    }
}

fn limit(scanner: &mut Scanner<'_>) -> Result<Option<usize>, InputError> {
    let start = *scanner;
    let limit = match scanner.name() {
        Some("None") => Some(None),
        Some(_) => None,
        None => literal::clamped_integer(scanner).map(Some),
    };
    limit.ok_or_else(|| start.refuse("a decimal integer without leading zeros, or None"))
}
