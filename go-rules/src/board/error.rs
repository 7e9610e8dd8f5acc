use alloc::vec::Vec;
use core::fmt;

use crate::grid::{Color, Point, PointSet, Size};

/// Stones or a diagram that do not make a board. Lines are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A stone is off the board.
    OffBoard {
        /// The stone.
        point: Point,
        /// The board's size.
        size: Size,
    },
    /// A point has a stone of each colour.
    BothColors(Point),
    /// A group has no liberty.
    NoLiberty {
        /// The group's colour.
        color: Color,
        /// The group's stones.
        stones: Vec<Point>,
    },
    /// A ko ban is on a move that retakes no ko.
    NoKo {
        /// The banned point.
        point: Point,
        /// The banned colour.
        color: Color,
    },
    /// The diagram has no rows.
    NoRows,
    /// The diagram has more than 25 rows or columns.
    TooLarge {
        /// The first line past the limit.
        line: usize,
    },
    /// The diagram has a character that is no stone, empty point or label.
    UnknownSymbol {
        /// Where it is.
        line: usize,
        /// The character.
        symbol: char,
    },
    /// A row of the diagram is not as wide as the first.
    UnevenRow {
        /// Where it is.
        line: usize,
        /// Its width.
        width: usize,
        /// The first row's width.
        expected: usize,
    },
    /// A label does not fit the diagram, which may be cropped or upside down.
    WrongLabel {
        /// Where it is.
        line: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { point, size } => write!(f, "{point} is off the {size} board"),
            Self::BothColors(point) => write!(f, "{point} is both black and white"),
            Self::NoLiberty { color, stones } => {
                let stones = PointSet::from_iter(stones.iter().copied());
                write!(f, "the {color} group at {stones} has no liberty")
            }
            Self::NoKo { point, color } => write!(f, "{color} has no ko to retake at {point}"),
            Self::NoRows => f.write_str("the diagram has no rows"),
            Self::TooLarge { line } => write!(f, "line {line}: a board is at most 25x25"),
            Self::UnknownSymbol { line, symbol } => {
                write!(f, "line {line}: {symbol:?} is not X, O or .")
            }
            Self::UnevenRow { line, width, expected } => {
                write!(f, "line {line}: the row has {width} points, but the first has {expected}")
            }
            Self::WrongLabel { line } => write!(
                f,
                "line {line}: the label does not fit; columns run from A, and rows count down to 1"
            ),
        }
    }
}

impl core::error::Error for BoardError {}
