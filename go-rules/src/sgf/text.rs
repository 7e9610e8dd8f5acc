//! Escapes and line breaks in values.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::charset::Family;

/// What a decoded value says: escapes and soft line breaks go, and every line break is `\n`.
pub(super) fn unescape(value: Cow<'_, str>) -> Cow<'_, str> {
    if !value.bytes().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return value;
    }
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(first) = chars.next() {
        let escaped = first == '\\';
        match if escaped { chars.next() } else { Some(first) } {
            Some(line_break @ ('\n' | '\r')) => {
                chars.next_if_eq(if line_break == '\n' { &'\r' } else { &'\n' });
                if !escaped {
                    text.push('\n');
                }
            }
            other => text.extend(other),
        }
    }
    Cow::Owned(text)
}

/// Splits a decoded value at its first colon that is not escaped.
pub(super) fn split_pair(value: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let colon = value.bytes().position(|byte| {
        let splits = byte == b':' && !escaped;
        escaped = byte == b'\\' && !escaped;
        splits
    })?;
    Some((&value[..colon], &value[colon + 1..]))
}

/// Appends `text` with a backslash before `\`, `]` and any of `also`.
pub(super) fn escape(text: &str, also: &[u8], out: &mut Vec<u8>) {
    for byte in text.bytes() {
        if matches!(byte, b'\\' | b']') || also.contains(&byte) {
            out.push(b'\\');
        }
        out.push(byte);
    }
}

/// Appends a value that was escaped for `family`, escaped so that a bytewise reader gets it right.
///
/// Bytes in `also` are escaped too.
pub(super) fn escape_bytewise(value: &[u8], family: Family, also: &[u8], out: &mut Vec<u8>) {
    let (mut escaped, mut trailing) = (false, false);
    for &byte in value {
        if byte == b'\\' && !escaped && !trailing {
            escaped = true;
            continue;
        }
        if escaped || matches!(byte, b'\\' | b']') || also.contains(&byte) {
            out.push(b'\\');
        }
        out.push(byte);
        escaped = false;
        trailing = !trailing && family.is_lead(byte);
    }
}

/// The start of some bytes, fit to quote in a message.
pub(super) fn excerpt(bytes: &[u8]) -> String {
    const LENGTH: usize = 24;
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(LENGTH)]);
    let mut shown = String::new();
    for character in start.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if bytes.len() > LENGTH {
        shown.push_str("...");
    }
    shown
}
