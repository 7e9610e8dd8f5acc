//! Bytes or text to be read, and the games in them.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::charset::Charset;
use super::error::Location;
use super::parser::{Fault, parse_game};
use super::{MAX_BYTES, Record, SgfError, SgfErrorKind, outside};

/// SGF to be read: bytes in the charset that they declare, or text that is already decoded.
///
/// Strings, byte slices and vectors convert to it, so it needs naming only to give a charset.
#[derive(Clone, Debug)]
pub struct Input<'a> {
    bytes: Cow<'a, [u8]>,
    charset: Option<Charset>,
}

impl Input<'_> {
    /// The bytes of a file.
    ///
    /// # Errors
    /// If the file cannot be read, or is longer than [`MAX_BYTES`].
    #[cfg(feature = "std")]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, SgfError> {
        use std::io::Read;

        let path = path.as_ref();
        let failed = |error: std::io::Error| SgfErrorKind::Io {
            kind: error.kind(),
            code: error.raw_os_error(),
            message: alloc::format!("cannot read {}: {error}", path.display()),
        };
        let file = std::fs::File::open(path).map_err(failed)?;
        let length = file.metadata().map_err(failed)?.len();
        if length > MAX_BYTES as u64 {
            return Err(SgfErrorKind::TooLarge.into());
        }
        let mut bytes = Vec::with_capacity(length as usize + 1);
        // A pipe has no length to check beforehand.
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
        Ok(bytes.into())
    }

    /// Reads the text in this charset, whatever its `CA` says. A byte order mark overrules both.
    ///
    /// ```
    /// use go_rules::sgf::{self, Input};
    ///
    /// let record = sgf::parse(Input::from(b"(;C[\xba\xda])").with_charset("gbk")?)?;
    /// assert_eq!(record.root().comment().unwrap(), "黑");
    /// # Ok::<(), sgf::SgfError>(())
    /// ```
    ///
    /// # Errors
    /// If no charset has that name.
    #[cfg(feature = "encoding")]
    pub fn with_charset(mut self, name: &str) -> Result<Self, SgfError> {
        let unknown =
            || SgfErrorKind::UnknownCharset { name: super::text::excerpt(name.as_bytes()) };
        self.charset = Some(Charset::for_label(name.as_bytes()).ok_or_else(unknown)?);
        if let Some(mark) = super::charset::utf_16_mark(name.as_bytes())
            && !matches!(*self.bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..])
        {
            self.bytes = [&mark, &*self.bytes].concat().into();
        }
        Ok(self)
    }
}

impl<'a> From<&'a [u8]> for Input<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.into(), charset: None }
    }
}

impl<'a, const N: usize> From<&'a [u8; N]> for Input<'a> {
    fn from(bytes: &'a [u8; N]) -> Self {
        bytes.as_slice().into()
    }
}

impl<'a> From<&'a Vec<u8>> for Input<'a> {
    fn from(bytes: &'a Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl From<Vec<u8>> for Input<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes: bytes.into(), charset: None }
    }
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { bytes: text.as_bytes().into(), charset: Some(Charset::UTF_8) }
    }
}

impl<'a> From<&'a String> for Input<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Input<'_> {
    fn from(text: String) -> Self {
        Self { bytes: text.into_bytes().into(), charset: Some(Charset::UTF_8) }
    }
}

/// The games of a collection, read one at a time. See [`games`](super::games).
#[derive(Clone, Debug)]
pub struct Games<'a> {
    input: Input<'a>,
    state: State,
    /// An offset whose place is known, so that lines are counted once in all.
    counted: (usize, Location),
}

#[derive(Clone, Copy, Debug)]
enum State {
    Unread,
    GameAt(usize),
    Done,
}

impl<'a> Games<'a> {
    pub(super) fn new(input: Input<'a>) -> Self {
        Self { input, state: State::Unread, counted: (0, Location::START) }
    }

    /// Deals with a byte order mark, and says where the text starts.
    fn take_byte_order_mark(&mut self) -> usize {
        let (units, from_bytes): (_, fn([u8; 2]) -> u16) = match &*self.input.bytes {
            [0xff, 0xfe, units @ ..] => (units, u16::from_le_bytes),
            [0xfe, 0xff, units @ ..] => (units, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, ..] => {
                self.input.charset = Some(Charset::UTF_8);
                return 3;
            }
            _ => return 0,
        };
        let units: Vec<u16> = units.as_chunks().0.iter().copied().map(from_bytes).collect();
        self.input = String::from_utf16_lossy(&units).into();
        0
    }

    fn locate(&mut self, offset: usize) -> Location {
        let (from, known) = self.counted;
        if offset > from {
            self.counted = (offset, known.after(&self.input.bytes[from..offset]));
        }
        self.counted.1
    }

    fn first_game(&mut self) -> Result<Record, Fault> {
        let start = self.take_byte_order_mark();
        self.counted.0 = start;
        let start = outside::first_tree(&self.input.bytes, start)?;
        self.game_at(start)
    }

    fn game_at(&mut self, start: usize) -> Result<Record, Fault> {
        let origin = self.locate(start);
        let bytes = &*self.input.bytes;
        let record = parse_game(&bytes[start..], self.input.charset, origin)
            .map_err(|fault| Fault { at: start + fault.at, ..fault })?;
        if let Some(next) = outside::next_tree(bytes, start + record.source_length)? {
            self.state = State::GameAt(next);
        }
        Ok(record)
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, SgfError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match core::mem::replace(&mut self.state, State::Done) {
            State::Unread if self.input.bytes.len() > MAX_BYTES => {
                return Some(Err(SgfErrorKind::TooLarge.into()));
            }
            State::Unread => self.first_game(),
            State::GameAt(start) => self.game_at(start),
            State::Done => return None,
        };
        Some(game.map_err(|fault| SgfError::new(fault.kind, Some(self.locate(fault.at)))))
    }
}

impl FusedIterator for Games<'_> {}
