//! Reading a transcript, statement by statement.

use common::wording::prog0180::Wording;
use common::{InputError, Language};

use super::scope::Scope;
use super::{Statement, Transcript, arguments};
use crate::python::{PROMPT, Scanner, is_reserved, literal};
use crate::strings::Strings;

impl Transcript {
    pub(crate) fn parse(input: &str) -> Result<Self, InputError> {
        transcript(&mut Scanner::new(input)).map_err(|error| error.with_hint(supported_forms()))
    }
}

fn transcript(scanner: &mut Scanner<'_>) -> Result<Transcript, InputError> {
    let mut scope = Scope::new();
    let mut statements = Vec::new();
    // Pasting can join a transcript's lines, so a prompt ends a statement too.
    let mut is_joined = false;
    scanner.skip_prompts();
    while !scanner.rest().is_empty() {
        if let Some(printing) = statement(scanner, &mut scope)? {
            statements.push(printing);
            skip_pasted_result(scanner)?;
        }
        scanner.skip_spaces();
        let next_is_joined = scanner.rest().starts_with(PROMPT);
        if !next_is_joined {
            end_line(scanner, is_joined)?;
        }
        is_joined = next_is_joined;
        scanner.skip_prompts();
    }
    if statements.is_empty() {
        return Err(scanner.refuse("a statement that prints"));
    }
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
    let start = *scanner;
    let unsupported =
        || start.refuse("an assignment, a call or a known name (letter case matters)");
    let name = scanner.name().ok_or_else(unsupported)?;
    let mut ahead = *scanner;
    ahead.skip_spaces();
    if let Some(language) = function_language(name) {
        *scanner = ahead;
        let call = arguments::parse(scanner, scope, language)?;
        Ok(Some(Statement::Call(Box::new(call))))
    } else if ahead.eat('=') && !is_reserved(name) {
        *scanner = ahead;
        scanner.skip_spaces();
        let list = literal::list(scanner, &mut scope.strings)?;
        scope.names.insert(name, list);
        Ok(None)
    } else {
        let list = scope.names.get(name).ok_or_else(unsupported)?;
        Ok(Some(Statement::Show(list.clone())))
    }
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

fn end_line(scanner: &mut Scanner<'_>, is_joined: bool) -> Result<(), InputError> {
    let start = *scanner;
    match scanner.comment() {
        // It is unclear where the comment ended before the lines were joined.
        Some(comment) if is_joined && comment.contains(PROMPT) => {
            Err(start.refuse("a line end between a comment and the next prompt"))
        }
        _ if scanner.at_line_end() => Ok(()),
        _ => Err(start.refuse("the end of the statement")),
    }
}

fn supported_forms() -> String {
    let wording = Wording::of(Language::English);
    let (color, fruit) = wording.example;
    let (function, name, number) = (wording.function, wording.colors, wording.number);
    format!(
        "supported forms are {name} = ['{color}'] and {function}({name}, ['{fruit}'], {number}=1)"
    )
}
