//! What can be wrong with a record, and where.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::Violation;
use super::name::MAX_NAME_LENGTH;
use crate::board::BoardError;
use crate::game::GameError;
use crate::grid::Size;
use crate::rules::HandicapError;

/// A file that cannot be read, a record that cannot be replayed, or an edit that is refused.
///
/// ```
/// use go_rules::sgf::{self, SgfErrorKind};
///
/// let error = sgf::parse("(;SZ[9]\n;B[aa];W[b").unwrap_err();
/// assert!(matches!(error.kind(), SgfErrorKind::UnclosedValue { .. }));
/// assert_eq!((error.line(), error.column()), (Some(2), Some(9)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SgfError(Box<(SgfErrorKind, Option<Location>)>);

/// The cause of an [`SgfError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgfErrorKind {
    /// The input holds nothing, or only white space.
    Empty,
    /// The input holds nothing but zero bytes.
    ZeroBytes,
    /// The input holds no game tree.
    NoGame,
    /// The input, or an edited record, is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// Properties stand before the first `(`, so the game's own `(` is lost.
    MissingOpeningParenthesis,
    /// The input ends while a tree is open.
    UnclosedTree,
    /// The input ends inside a value.
    UnclosedValue {
        /// The name of the value's property.
        property: String,
    },
    /// A name has no `[` after it.
    MissingValue {
        /// The name as it is spelt.
        property: String,
    },
    /// A property follows `(` or `)` with no `;` between.
    PropertyOutsideNode,
    /// A node follows a variation's `)`.
    NodeAfterVariation,
    /// A variation holds no node.
    EmptyVariation,
    /// Moves follow the `)` that closes the game.
    MovesAfterTree,
    /// Files in UTF-16 and in another charset were joined.
    MixedEncodings,
    /// Something stands where a node, a property or a parenthesis should.
    Unexpected {
        /// The start of it.
        found: String,
    },
    /// A property's name is too long, or is not capitals, digits and `_` after a capital.
    InvalidName {
        /// The start of the name.
        name: String,
    },
    /// `GM` names another game than Go.
    NotGo {
        /// Its value.
        value: String,
    },
    /// A later release of this library wrote the record, in a form that this one does not know.
    LaterVersion,
    /// `SZ` is not a size from 1×1 to 25×25.
    InvalidSize {
        /// The start of its value.
        value: String,
    },
    /// A value that should be a point is not two letters.
    InvalidPoint {
        /// The name of its property.
        property: String,
        /// The start of the value.
        value: String,
        /// If it is a move, its number, from 1.
        move_number: Option<usize>,
    },
    /// A point is not on the record's board.
    OffBoard {
        /// The name of its property.
        property: String,
        /// The start of the value.
        value: String,
        /// The board's size.
        size: Size,
        /// If it is a move, its number, from 1.
        move_number: Option<usize>,
    },
    /// A node has more than one move, so their order is unclear.
    TwoMovesInNode,
    /// A move breaks the rules.
    IllegalMove(Violation),
    /// Setup stones leave a group with no liberty, or give a point both colours.
    ImpossibleSetup(BoardError),
    /// The board cannot take the handicap.
    ImpossibleHandicap(HandicapError),
    /// Private properties mark stones or resume play where the game does not allow it.
    ImpossibleEvent(GameError),
    /// The caller named a charset that is not known.
    UnknownCharset {
        /// The name that was given.
        name: String,
    },
    /// Text beyond ASCII was put in a record of another charset, without the `encoding` feature.
    NeedsEncoding,
    /// The node is not in this record, or is the root and cannot be removed.
    InvalidNode,
    /// The file could not be read.
    #[cfg(feature = "std")]
    Io {
        /// The operating system's reason.
        kind: std::io::ErrorKind,
        /// Its number for that, if it gave one.
        code: Option<i32>,
        /// The path, and the reason in words.
        message: String,
    },
}

impl SgfError {
    #[cold]
    pub(super) fn new(kind: SgfErrorKind, location: Option<Location>) -> Self {
        Self(Box::new((kind, location)))
    }

    /// The cause.
    pub fn kind(&self) -> &SgfErrorKind {
        &self.0.0
    }

    /// The line of the input, from 1. A fault in an edit has none.
    pub fn line(&self) -> Option<usize> {
        self.0.1.map(|location| location.line as usize)
    }

    /// The column of the input, from 1, in UTF-8 characters.
    pub fn column(&self) -> Option<usize> {
        self.0.1.map(|location| location.column as usize)
    }
}

impl From<SgfErrorKind> for SgfError {
    fn from(kind: SgfErrorKind) -> Self {
        Self::new(kind, None)
    }
}

impl fmt::Display for SgfError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { line, column }) = self.0.1 {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind().fmt(f)
    }
}

impl fmt::Display for SgfErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("no SGF game: the input is empty"),
            Self::ZeroBytes => f.write_str("no SGF game: the input holds only zero (NUL) bytes"),
            Self::NoGame => f.write_str("no SGF game: nothing in the input starts with `(;`"),
            Self::TooLarge => f.write_str("too large: the limit for SGF is 1 GiB"),
            Self::MissingOpeningParenthesis => {
                f.write_str("the game's opening parenthesis `(` is missing")
            }
            Self::UnclosedTree => f.write_str(
                "the input ends with the game tree unclosed (no `)`), so it may have been cut short",
            ),
            Self::UnclosedValue { property } => write!(
                f,
                "the input ends inside this value of {property} (no `]`), so it may have been cut short"
            ),
            Self::MissingValue { property } => {
                write!(f, "the property {property} has no value: expected `[`")
            }
            Self::PropertyOutsideNode => f.write_str("a property outside any node: expected `;`"),
            Self::NodeAfterVariation => {
                f.write_str("a node follows a variation: expected `(` or `)`")
            }
            Self::EmptyVariation => f.write_str("a variation with no node: expected `;`"),
            Self::MovesAfterTree => {
                f.write_str("moves go on after the `)` that closes the game tree")
            }
            Self::MixedEncodings => f.write_str("games in UTF-16 and in another charset are mixed"),
            Self::Unexpected { found } => {
                write!(f, "unexpected `{found}`: expected a property, `;`, `(` or `)`")
            }
            Self::InvalidName { name } => write!(
                f,
                "`{name}` is not a property name: expected up to {MAX_NAME_LENGTH} capitals, such as `PB`"
            ),
            Self::NotGo { value } => write!(f, "GM[{value}] is not a game of Go, which is GM[1]"),
            Self::LaterVersion => f.write_str("the record needs a later version of go-rules"),
            Self::InvalidSize { value } => {
                write!(f, "SZ[{value}] is not a board size from 1 to 25, such as 19 or 9:13")
            }
            Self::InvalidPoint { property, value, move_number } => {
                write_value(f, property, value, *move_number)?;
                f.write_str(" is not a valid point: expected two letters in each pair of brackets, as in [pd]")
            }
            Self::OffBoard { property, value, size, move_number } => {
                write_value(f, property, value, *move_number)?;
                write!(f, " is off the board, which is {size}")
            }
            Self::TwoMovesInNode => f.write_str("two moves in one node: expected `;` between them"),
            Self::IllegalMove(violation) => violation.fmt(f),
            Self::ImpossibleSetup(error) => write!(f, "impossible setup: {error}"),
            Self::ImpossibleHandicap(error) => write!(f, "impossible handicap: {error}"),
            Self::ImpossibleEvent(error) => error.fmt(f),
            Self::UnknownCharset { name } => write!(f, "unknown charset `{name}`"),
            Self::NeedsEncoding => f.write_str(
                "the record's text is not UTF-8: adding text beyond ASCII needs the `encoding` feature",
            ),
            Self::InvalidNode => {
                f.write_str("the node is not in this record, or is a root that cannot be removed")
            }
            #[cfg(feature = "std")]
            Self::Io { message, .. } => f.write_str(message),
        }
    }
}

fn write_value(
    f: &mut fmt::Formatter<'_>,
    property: &str,
    value: &str,
    move_number: Option<usize>,
) -> fmt::Result {
    if let Some(number) = move_number {
        write!(f, "move {number}: ")?;
    }
    write!(f, "{property}[{value}]")
}

impl core::error::Error for SgfError {}

/// A place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Location {
    line: u32,
    column: u32,
}

impl Location {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// The place that is reached by reading `bytes` from here.
    pub(super) fn after(self, bytes: &[u8]) -> Self {
        let characters = |line: &[u8]| count(line, |byte| byte & 0xc0 != 0x80);
        // Old Macintosh files end their lines with `\r` alone.
        for line_break in [b'\n', b'\r'] {
            let lines = count(bytes, |byte| byte == line_break);
            if lines > 0 {
                let last = bytes.rsplit(|&byte| byte == line_break).next().unwrap_or(bytes);
                return Self { line: self.line + lines, column: 1 + characters(last) };
            }
        }
        Self { line: self.line, column: self.column + characters(bytes) }
    }
}

/// Counts in runs short enough for a byte to hold the sum, which the compiler turns into vectors.
#[inline]
fn count(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> u32 {
    let in_run = |run: &[u8]| run.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
    bytes.chunks(224).map(|run| u32::from(in_run(run))).sum()
}
