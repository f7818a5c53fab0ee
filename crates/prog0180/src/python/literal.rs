//! Reading Python's literals: lists and tuples of strings, and integers.

use common::InputError;

use super::{Brackets, List, Scanner};
use crate::strings::Strings;

/// Reads a list or tuple, and adds its entries to `strings`.
pub(crate) fn list(scanner: &mut Scanner<'_>, strings: &mut Strings) -> Result<List, InputError> {
    let brackets = if scanner.eat('[') {
        Brackets::Square
    } else if scanner.eat('(') {
        Brackets::Round
    } else {
        return Err(scanner.refuse("a list or tuple of strings"));
    };
    let (_, close) = brackets.pair();
    let start = strings.len();
    items(scanner, close, |scanner| {
        strings.push_with(|text| string(scanner, text))?;
        if brackets == Brackets::Round && strings.len() == start + 1 {
            scanner.skip_gap();
            if scanner.peek() == Some(close) {
                return Err(scanner.refuse("a comma, which makes one string a tuple"));
            }
        }
        Ok(())
    })?;
    let range = start..strings.len();
    Ok(List { brackets, range })
}

/// Has `item` read each comma-separated item, and moves past `close`.
pub(crate) fn items<'a>(
    scanner: &mut Scanner<'a>,
    close: char,
    mut item: impl FnMut(&mut Scanner<'a>) -> Result<(), InputError>,
) -> Result<(), InputError> {
    scanner.skip_gap();
    while !scanner.eat(close) {
        item(scanner)?;
        scanner.skip_gap();
        if !scanner.eat(',') && scanner.peek() != Some(close) {
            return Err(scanner.refuse(format_args!("a comma or {close}")));
        }
        scanner.skip_gap();
    }
    Ok(())
}

/// Reads a string, and appends its value to `text`.
fn string(scanner: &mut Scanner<'_>, text: &mut String) -> Result<(), InputError> {
    let quote = if scanner.eat('\'') {
        '\''
    } else if scanner.eat('"') {
        '"'
    } else {
        return Err(scanner.refuse("a string in straight quotes"));
    };
    loop {
        text.push_str(scanner.take_unescaped(quote));
        let backslash = *scanner;
        if scanner.eat(quote) {
            return Ok(());
        } else if !scanner.eat('\\') {
            return Err(scanner.refuse(format_args!("a closing {quote}")));
        }
        text.push(escape(scanner).ok_or_else(|| backslash.refuse(ESCAPES))?);
    }
}

const ESCAPES: &str = r#"an escape (\\ \' \" \n \r \t \xhh \uhhhh \Uhhhhhhhh), but no surrogate"#;

/// Reads what follows a backslash.
fn escape(scanner: &mut Scanner<'_>) -> Option<char> {
    let letter = scanner.peek()?;
    scanner.eat(letter);
    match letter {
        '\\' | '\'' | '"' => Some(letter),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'x' => character_code(scanner, 2),
        'u' => character_code(scanner, 4),
        'U' => character_code(scanner, 8),
        _ => None,
    }
}

fn character_code(scanner: &mut Scanner<'_>, length: usize) -> Option<char> {
    let mut code = 0;
    for digit in scanner.rest().get(..length)?.chars() {
        code = code * 16 + digit.to_digit(16)?;
    }
    scanner.advance(length);
    char::from_u32(code)
}

/// Reads a decimal integer of any size, and clamps it to a `usize`.
pub(crate) fn clamped_integer(scanner: &mut Scanner<'_>) -> Option<usize> {
    let negative = !scanner.eat('+') && scanner.eat('-');
    scanner.skip_gap();
    let token = scanner.take_while(|c| c.is_alphanumeric() || c == '_' || c == '.');
    let is_group = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !token.split('_').all(is_group) {
        return None;
    }
    let magnitude = token.replace('_', "").parse().unwrap_or(usize::MAX);
    // Python refuses leading zeros: they used to mean octal.
    if token.starts_with('0') && magnitude != 0 {
        return None;
    }
    Some(if negative { 0 } else { magnitude })
}
