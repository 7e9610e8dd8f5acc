use core::fmt;
use core::str::FromStr;

use super::{Move, ParseError, Point, PointSet, trim};

/// A board's width and height, each from 1 to 25. The default is 19×19.
///
/// It also numbers moves as actions: `row * width + column`, and `width * height` for a pass.
///
/// ```
/// use go_rules::{Move, Size};
///
/// let size = Size::new(9, 5)?;
/// assert_eq!(size.action("B2".parse()?), Some(10));
/// assert_eq!(size.move_at(45), Some(Move::Pass));
/// assert_eq!("9x5".parse(), Ok(size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// `action * RECIPROCALS[width] >> 16` is `action / width` for every action, without a division.
const RECIPROCALS: [u32; 32] = {
    let mut table = [0; 32];
    let mut width = 1;
    while width < table.len() {
        table[width] = (1u32 << 16).div_ceil(width as u32);
        width += 1;
    }
    table
};

impl Size {
    /// The longest side: there are 25 column letters.
    pub const MAX_SIDE: usize = 25;

    /// A rectangular board.
    ///
    /// # Errors
    /// If a side is 0 or above [`Size::MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if matches!((width, height), (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE)) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// A square board.
    ///
    /// # Errors
    /// As [`Size::new`].
    pub const fn square(side: usize) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points, which is also the action of a pass.
    #[inline]
    pub const fn point_count(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the point is on a board of this size.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// Every point of the board.
    #[inline]
    pub fn points(self) -> PointSet {
        let full_row = (1 << self.width) - 1;
        PointSet::from_rows(core::array::from_fn(|row| {
            if (row as i32) < i32::from(self.height) { full_row } else { 0 }
        }))
    }

    /// The points of the board next to `point`: at most four.
    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        let (column, row) = (point.column(), point.row());
        let (left, below) = (column.wrapping_sub(1), row.wrapping_sub(1));
        [(column, below), (left, row), (column + 1, row), (column, row + 1)]
            .into_iter()
            .filter(move |&(column, row)| column < self.width() && row < self.height())
            .map(|(column, row)| Point::at(column, row))
    }

    /// The move's action, or `None` if it is off the board.
    #[inline]
    pub const fn action(self, mv: Move) -> Option<usize> {
        match mv {
            Move::Pass => Some(self.point_count()),
            Move::Play(point) if self.contains(point) => Some(self.index(point)),
            Move::Play(_) => None,
        }
    }

    /// The action of a point that is on the board.
    #[inline]
    pub(crate) const fn index(self, point: Point) -> usize {
        point.row() * self.width() + point.column()
    }

    /// The move that an action stands for, or `None` if the action is too large.
    #[inline]
    pub const fn move_at(self, action: usize) -> Option<Move> {
        if action < self.point_count() {
            let row = ((action as u32 * RECIPROCALS[self.width() % 32]) >> 16) as usize;
            Some(Move::Play(Point::at(action - row * self.width(), row)))
        } else if action == self.point_count() {
            Some(Move::Pass)
        } else {
            None
        }
    }

    pub(super) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 19, height: 19 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side| trim(side).parse().unwrap_or(0);
        Self::new(side(width), side(height))
            .map_err(|_| ParseError::new(text, "a board size (such as 19 or 9x13, up to 25x25)"))
    }
}

/// A width or height outside 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SizeError {
    /// The width asked for.
    pub width: usize,
    /// The height asked for.
    pub height: usize,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { width, height }, most) = (self, Size::MAX_SIDE);
        write!(f, "{width}x{height} is not a board size: sides run from 1 to {most}")
    }
}

impl core::error::Error for SizeError {}
