//! From bytes to text, and from text to lines.

use std::io::Read;

use crate::error::{Error, InputError};
use crate::limit::LIMIT_IN_MIB;

const LIMIT: usize = LIMIT_IN_MIB << 20;

/// Reads up to 64 MiB of UTF-8, and drops a leading byte-order mark. Longer
/// input is refused at its first byte past the limit.
pub fn read(source: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let mut source = source.take(LIMIT as u64 + 1);
    source.read_to_end(&mut bytes).map_err(Error::Read)?;
    if bytes.len() > LIMIT {
        return Err(Error::TooLong(line_after(&bytes[..LIMIT])));
    }
    let mut text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        InputError::new(line_after(valid), "UTF-8 text", "bytes that are not UTF-8")
    })?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

/// Splits `text` at every LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\r', '\n']))
}

/// The number, from 1, of the line that one is on after reading `text`.
pub fn line_after(text: &[u8]) -> usize {
    let breaks = text.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let counted_twice = text.windows(2).filter(|pair| pair == b"\r\n").count();
    1 + breaks - counted_twice
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIXED: &str = "a\nb\r\nc\r\rd\r";

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let found: Vec<_> = lines(MIXED).collect();
        assert_eq!(found, ["a", "b", "c", "", "d", ""]);
        assert_eq!(line_after(MIXED.as_bytes()), 6);
        assert_eq!(line_after(b""), 1);
    }

    #[test]
    fn only_a_leading_byte_order_mark_is_dropped() {
        assert_eq!(read("\u{feff}a\u{feff}".as_bytes()).unwrap(), "a\u{feff}");
    }

    #[test]
    fn other_encodings_are_refused_on_their_line() {
        let message = read(&b"tea\r\ncaf\xe9\r\n"[..]).unwrap_err().to_string();
        let expected = "line 2: expected UTF-8 text, found bytes that are not UTF-8";
        assert_eq!(message, expected);
    }
}
