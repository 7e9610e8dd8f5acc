use core::fmt;
use core::str::FromStr;

use super::{ParseError, Point, trim};

/// What a player does in a turn.
///
/// ```
/// use go_rules::{Move, Point};
///
/// assert_eq!("D4".parse(), Ok(Move::Play(Point::new(3, 3)?)));
/// assert_eq!("PASS".parse(), Ok(Move::Pass));
/// # Ok::<(), go_rules::PointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a stone on a point.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// The point played, or `None` for a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Play(point)
    }
}

impl Move {
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        self.point().map_or("pass", Point::name)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = trim(text);
        match Point::parse(name) {
            Some(point) => Ok(Self::Play(point)),
            None if name.eq_ignore_ascii_case("pass") => Ok(Self::Pass),
            None => Err(ParseError::new(text, "a move (pass, or A1 to Z25 with no column I)")),
        }
    }
}
