use alloc::string::String;
use core::fmt;

/// Text that does not name a colour, point, move, size, number, rule or result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    const LONGEST_QUOTE: usize = 40;

    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        let mut chars = text.chars();
        let mut text: String = chars.by_ref().take(Self::LONGEST_QUOTE).collect();
        text.extend(chars.next().map(|_| '…'));
        Self { text, expected }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not {}", self.text, self.expected)
    }
}

impl core::error::Error for ParseError {}

/// Drops the white space and byte order mark that surround a value read from a file.
#[inline]
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'),
    }
}
