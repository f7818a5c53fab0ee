//! Reading a transcript, statement by statement.

use common::wording::prog0180::Wording;
use common::{InputError, Language};

use super::scope::Scope;
use super::{Statement, Transcript, arguments};
use crate::python::{Scanner, is_reserved, literal};
use crate::strings::Strings;

impl Transcript {
    pub(crate) fn parse(input: &str) -> Result<Self, InputError> {
        transcript(&mut Scanner::new(input)).map_err(|error| error.with_hint(supported_forms()))
    }
}

fn transcript(scanner: &mut Scanner<'_>) -> Result<Transcript, InputError> {
    let mut scope = Scope::new();
    let mut statements = Vec::new();
    scanner.enter_docstring();
    scanner.skip_prompts();
    while !scanner.rest().is_empty() {
        if let Some(printing) = statement(scanner, &mut scope)? {
            statements.push(printing);
            skip_pasted_result(scanner)?;
        }
        if !scanner.end_statement() {
            return Err(scanner.refuse("the end of the statement"));
        }
        scanner.skip_prompts();
    }
    if statements.is_empty() {
        return Err(scanner.refuse("a statement that prints"));
    }
    // The checker needs the spare room of both for its own work.
    scope.strings.shrink_to_fit();
    statements.shrink_to_fit();
    Ok(Transcript {
        statements,
        strings: scope.strings,
    })
}

/// Reads a statement, and returns it if it prints.
fn statement<'a>(
    scanner: &mut Scanner<'a>,
    scope: &mut Scope<'a>,
) -> Result<Option<Statement>, InputError> {
    let mut ahead = *scanner;
    let name = ahead.name();
    ahead.skip_spaces();
    match name {
        // As in Python, a list that is named `print` hides the function.
        Some("print") if !scope.names.contains_key("print") && ahead.eat('(') => {
            *scanner = ahead;
            printed(scanner, scope).map(Some)
        }
        Some(name) if ahead.eat('=') && is_assignable(name) => {
            *scanner = ahead;
            scanner.skip_spaces();
            let list = literal::list(scanner, &mut scope.strings)?;
            scope.names.insert(name, list);
            Ok(None)
        }
        _ => expression(scanner, scope, "an assignment, a call or a known name").map(Some),
    }
}

/// Reads what follows `print(`.
fn printed<'a>(scanner: &mut Scanner<'a>, scope: &mut Scope<'a>) -> Result<Statement, InputError> {
    scanner.skip_gap();
    let statement = expression(scanner, scope, "a call or a known name to print")?;
    scanner.skip_gap();
    let after = *scanner;
    scanner.eat(',');
    scanner.skip_gap();
    if !scanner.eat(')') {
        return Err(after.refuse(") after the one thing to print"));
    }
    Ok(statement)
}

/// Reads a call or the name of a list.
fn expression<'a>(
    scanner: &mut Scanner<'a>,
    scope: &mut Scope<'a>,
    expected: &str,
) -> Result<Statement, InputError> {
    let start = *scanner;
    let unknown = || start.refuse(format_args!("{expected} (letter case matters)"));
    let name = scanner.name().ok_or_else(unknown)?;
    if let Some(language) = function_language(name) {
        scanner.skip_spaces();
        let call = arguments::parse(scanner, scope, language)?;
        Ok(Statement::Call(Box::new(call)))
    } else {
        let list = scope.names.get(name).ok_or_else(unknown)?;
        Ok(Statement::Show(list.clone()))
    }
}

fn is_assignable(name: &str) -> bool {
    !is_reserved(name) && function_language(name).is_none()
}

fn function_language(name: &str) -> Option<Language> {
    let mut languages = Language::ALL.iter().copied();
    languages.find(|&language| Wording::of(language).function == name)
}

fn skip_pasted_result(scanner: &mut Scanner<'_>) -> Result<(), InputError> {
    let opens_list = |scanner: &Scanner<'_>| scanner.rest().starts_with(['[', '(']);
    let mut ahead = *scanner;
    ahead.skip_lines();
    // A bracket with no space before it is a subscript or a call.
    if opens_list(&ahead) && !opens_list(scanner) {
        literal::list(&mut ahead, &mut Strings::new())?;
        *scanner = ahead;
    }
    Ok(())
}

fn supported_forms() -> String {
    let wording = Wording::of(Language::English);
    let (color, fruit) = wording.example;
    let function = wording.function;
    let name = wording.colors;
    let number = wording.number;
    format!(
        "supported forms are {name} = ['{color}'] and {function}({name}, ['{fruit}'], {number}=1)"
    )
}
