use core::fmt;

use super::{Outcome, Phase};
use crate::board::IllegalMove;
use crate::grid::{Point, Size};

/// Why a game refused a call. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameError {
    /// The call belongs to the marking of dead stones, and the game is in this other phase.
    NotMarking(Phase),
    /// The game is already finished.
    Finished,
    /// The game is still in play, or ended without a count.
    NotCounted,
    /// A point marked dead has no stone.
    NoStone(Point),
    /// This stone is not marked dead, but others of its group are.
    PartOfGroup(Point),
    /// The marks are no longer those that the player saw.
    MarksChanged,
    /// Only a count can give this outcome.
    NeedsCount(Outcome),
    /// A position set up is not of the game's size.
    WrongSize {
        /// The position's size.
        size: Size,
        /// The game's size.
        expected: Size,
    },
    /// An event holds an illegal move.
    IllegalMove(IllegalMove),
}

impl From<IllegalMove> for GameError {
    fn from(error: IllegalMove) -> Self {
        Self::IllegalMove(error)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotMarking(phase) => write!(f, "no stones are being marked: the game is {phase}"),
            Self::Finished => f.write_str("the game is already finished"),
            Self::NotCounted => f.write_str(
                "the game is in play or ended without a count; ask for score_as_it_stands",
            ),
            Self::NoStone(point) => write!(f, "there is no stone on {point} to mark"),
            Self::PartOfGroup(point) => {
                write!(f, "only whole groups can be dead, and {point} is left out of its group")
            }
            Self::MarksChanged => f.write_str("the marks have changed since the player saw them"),
            Self::NeedsCount(outcome) => write!(f, "only a count can end a game as {outcome}"),
            Self::WrongSize { size, expected } => {
                write!(f, "the position is {size}, but the game is {expected}")
            }
            Self::IllegalMove(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for GameError {}
