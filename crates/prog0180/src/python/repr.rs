//! Printing strings, lists and tuples byte for byte as Python does.

use std::io::{self, Write};

use super::Brackets;
use super::printable::is_printable;

/// Writes a list or tuple of strings, and a line end.
pub(crate) fn print(
    out: &mut impl Write,
    brackets: Brackets,
    entries: impl Iterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    let (open, close) = brackets.pair();
    write!(out, "{open}")?;
    let mut count = 0;
    for entry in entries {
        if count > 0 {
            out.write_all(b", ")?;
        }
        write_string(out, entry.as_ref())?;
        count += 1;
    }
    if brackets == Brackets::Round && count == 1 {
        out.write_all(b",")?;
    }
    writeln!(out, "{close}")
}

fn write_string(out: &mut impl Write, text: &str) -> io::Result<()> {
    // Most words need no choice of quote and no escape, and this is much faster.
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'\'' && byte != b'\\';
    // Unlike `all`, a fold never stops early, so it can test many bytes at once.
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        out.write_all(b"'")?;
        out.write_all(text.as_bytes())?;
        return out.write_all(b"'");
    }
    let quote = if text.contains('\'') && !text.contains('"') {
        b'"'
    } else {
        b'\''
    };
    let needs_escape = |c| match c {
        ' '..='~' => c == char::from(quote) || c == '\\',
        _ => !is_printable(c),
    };
    out.write_all(&[quote])?;
    let mut written = 0;
    for (at, c) in text.char_indices().filter(|&(_, c)| needs_escape(c)) {
        out.write_all(&text.as_bytes()[written..at])?;
        write_escape(out, c)?;
        written = at + c.len_utf8();
    }
    out.write_all(&text.as_bytes()[written..])?;
    out.write_all(&[quote])
}

fn write_escape(out: &mut impl Write, c: char) -> io::Result<()> {
    let code = u32::from(c);
    match c {
        '\\' | '\'' | '\n' | '\r' | '\t' => write!(out, "{}", c.escape_default()),
        '\0'..='\u{ff}' => write!(out, "\\x{code:02x}"),
        '\u{100}'..='\u{ffff}' => write!(out, "\\u{code:04x}"),
        _ => write!(out, "\\U{code:08x}"),
    }
}
