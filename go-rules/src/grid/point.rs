use core::fmt;
use core::str::FromStr;

use super::{ParseError, Size, trim};

/// Go skips `I`, which looks like `J` and `1`.
pub(crate) const COLUMN_LETTERS: &[u8; Size::MAX_SIDE] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection: a column and a row, both from 0, with row 0 at the bottom.
///
/// Points sort by row and then by column, which is the order of their actions.
///
/// ```
/// use go_rules::Point;
///
/// let point: Point = "j4".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 3));
/// assert_eq!(point.to_string(), "J4");
/// # Ok::<(), go_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// One more than the largest [`Point::code`].
    pub(crate) const CODES: usize = 1 << 10;

    /// The point in this column and row.
    ///
    /// # Errors
    /// If it lies outside the largest board.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Result<Self, PointError> {
        if column < Size::MAX_SIDE && row < Size::MAX_SIDE {
            Ok(Self::at(column, row))
        } else {
            Err(PointError { column, row })
        }
    }

    /// For coordinates known to be below [`Size::MAX_SIDE`].
    #[inline]
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self((row << 5 | column) as u16)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        (self.0 & 31) as usize
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> 5 & 31) as usize
    }

    /// `32 * row + column`: an index that needs no board size.
    #[inline]
    pub(crate) const fn code(self) -> usize {
        self.0 as usize % Self::CODES
    }

    /// The inverse of [`Point::code`]. Higher bits are ignored.
    #[inline]
    pub(crate) const fn from_code(code: usize) -> Self {
        Self((code % Self::CODES) as u16)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Every point's name in order of code, padded to three characters.
const NAMES: &str = {
    const BYTES: [[u8; 3]; 32 * Size::MAX_SIDE] = {
        let (mut names, mut code) = ([*b"   "; 32 * Size::MAX_SIDE], 0);
        while code < names.len() {
            let (letter, number) =
                (COLUMN_LETTERS[code % 32 % Size::MAX_SIDE], (code / 32 + 1) as u8);
            names[code] = match number {
                ..10 => [letter, b'0' + number, b' '],
                _ => [letter, b'0' + number / 10, b'0' + number % 10],
            };
            code += 1;
        }
        names
    };
    match str::from_utf8(BYTES.as_flattened()) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    }
};

impl Point {
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        &NAMES[3 * self.code()..][..2 + usize::from(self.row() >= 9)]
    }

    #[inline]
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (letter, number) = match *name.as_bytes() {
            [letter, ones @ b'0'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return None,
        };
        let column = match letter.to_ascii_uppercase() {
            letter @ b'A'..=b'H' => letter - b'A',
            letter @ b'J'..=b'Z' => letter - b'B',
            _ => return None,
        };
        Self::new(column.into(), number.checked_sub(1)?.into()).ok()
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(trim(text))
            .ok_or_else(|| ParseError::new(text, "a point (A1 to Z25, with no column I)"))
    }
}

/// A column or row outside the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PointError {
    /// The column asked for.
    pub column: usize,
    /// The row asked for.
    pub row: usize,
}

impl fmt::Display for PointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { column, row }, last) = (self, Size::MAX_SIDE - 1);
        write!(f, "column {column}, row {row} is not a point: both run from 0 to {last}")
    }
}

impl core::error::Error for PointError {}
