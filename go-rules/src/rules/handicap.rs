use core::fmt;

use crate::grid::{Point, PointSet, Size};

/// Where GTP places a fixed handicap. Handicaps of 0 and 1 have no stones.
///
/// A rectangle follows the same rule along each side.
///
/// ```
/// use go_rules::{Size, fixed_handicap};
///
/// assert_eq!(fixed_handicap(Size::default(), 3)?.to_string(), "D4 D16 Q16");
/// # Ok::<(), go_rules::HandicapError>(())
/// ```
///
/// # Errors
/// If the board has too few star points: none with a side below 7, nine if both sides are odd
/// and at least 9, and otherwise four.
pub fn fixed_handicap(size: Size, stones: usize) -> Result<PointSet, HandicapError> {
    if stones < 2 {
        return Ok(PointSet::EMPTY);
    }
    let most = most_stones(size.width()).min(most_stones(size.height()));
    if stones > most {
        return Err(HandicapError::TooManyFixed { size, stones, most });
    }
    let ([left, center, right], [low, middle, high]) = (lines(size.width()), lines(size.height()));
    let corners = [(left, low), (right, high), (left, high), (right, low)];
    let sides = [(left, middle), (right, middle), (center, low), (center, high)];
    let tengen = (stones > 4 && stones % 2 == 1).then_some((center, middle));
    let places = tengen.into_iter().chain(corners).chain(sides).take(stones);
    Ok(places.map(|(column, row)| Point::at(column, row)).collect())
}

const fn most_stones(side: usize) -> usize {
    match side {
        ..7 => 0,
        9.. if side % 2 == 1 => 9,
        _ => 4,
    }
}

/// The three lines that star points lie on.
const fn lines(side: usize) -> [usize; 3] {
    let margin = if side < 13 { 2 } else { 3 };
    [margin, side / 2, side - 1 - margin]
}

/// A handicap that cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HandicapError {
    /// The board has too few star points.
    TooManyFixed {
        /// The board's size.
        size: Size,
        /// The handicap asked for.
        stones: usize,
        /// The most stones that the board takes.
        most: usize,
    },
    /// The handicap would leave no point empty.
    FillsBoard {
        /// The board's size.
        size: Size,
        /// The handicap asked for.
        stones: usize,
    },
    /// A freely placed stone is off the board.
    OffBoard(Point),
    /// One stone was placed freely, but a handicap of 1 has none.
    OneStone,
}

impl fmt::Display for HandicapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyFixed { size, stones, most } => {
                write!(f, "a {size} board has {most} fixed handicap points, too few for {stones}")
            }
            Self::FillsBoard { size, stones } => {
                write!(f, "a handicap of {stones} leaves no room on a {size} board")
            }
            Self::OffBoard(point) => write!(f, "the handicap stone {point} is off the board"),
            Self::OneStone => f.write_str("a handicap of 1 has no stone: Black just moves first"),
        }
    }
}

impl core::error::Error for HandicapError {}
