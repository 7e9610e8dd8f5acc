use core::fmt;

use super::Batch;
use crate::board::{BoardError, IllegalMove};
use crate::game::Phase;
use crate::grid::{Point, Size};
use crate::rules::Rules;

/// An array that does not fit its board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArrayError {
    /// It has the wrong number of elements.
    Length {
        /// What the array is for.
        name: &'static str,
        /// How many it has.
        len: usize,
        /// How many it should have.
        expected: usize,
    },
    /// An element is not 1, −1 or 0.
    NotAStone {
        /// Where it is.
        point: Point,
        /// The element.
        value: i8,
    },
    /// Its stones make no board.
    Board(BoardError),
}

#[inline]
pub(super) fn check_length(
    name: &'static str,
    len: usize,
    expected: usize,
) -> Result<(), ArrayError> {
    if len == expected { Ok(()) } else { Err(ArrayError::Length { name, len, expected }) }
}

impl fmt::Display for ArrayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { name, len, expected } => {
                write!(f, "{name} should have {expected} elements, not {len}")
            }
            Self::NotAStone { point, value } => {
                write!(f, "{value} at {point} is not 1 (black), -1 (white) or 0 (empty)")
            }
            Self::Board(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ArrayError {}

/// Why a [`Batch`] refused a call. Every game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchError {
    /// The number of games is 0 or above [`Batch::MAX_GAMES`].
    GameCount(usize),
    /// The move limit is 0.
    NoMoves,
    /// Territory counting needs the dead stones, and a batch counts games as they stand.
    TerritoryRules,
    /// The actions or a buffer have the wrong length.
    Array(ArrayError),
    /// An action is above that of a pass.
    NoSuchAction {
        /// The game's slot.
        game: usize,
        /// The action.
        action: usize,
        /// The action of a pass.
        pass: usize,
    },
    /// An action is an illegal move.
    IllegalMove {
        /// The game's slot.
        game: usize,
        /// Why it is illegal.
        error: IllegalMove,
    },
    /// The slot is past the last.
    NoSuchSlot(usize),
    /// A game put in a slot does not have the batch's size and rules.
    OtherGame {
        /// The game's size.
        size: Size,
        /// The game's rules.
        rules: Rules,
    },
    /// A game put in a slot is in this phase, not in play.
    NotInPlay(Phase),
}

impl From<ArrayError> for BatchError {
    fn from(error: ArrayError) -> Self {
        Self::Array(error)
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameCount(count) => {
                write!(f, "a batch holds 1 to {} games, not {count}", Batch::MAX_GAMES)
            }
            Self::NoMoves => f.write_str("max_moves must be at least 1, not 0"),
            Self::TerritoryRules => f.write_str(
                "a batch counts games as they stand, which territory rules cannot; use area rules",
            ),
            Self::Array(error) => error.fmt(f),
            Self::NoSuchAction { game, action, pass } => {
                write!(
                    f,
                    "game {game}: action {action} is off the board (off_board); a pass is {pass}"
                )
            }
            Self::IllegalMove { game, error } => {
                write!(f, "game {game}: {error} [{}]", error.reason())
            }
            Self::NoSuchSlot(slot) => write!(f, "the batch has no slot {slot}"),
            Self::OtherGame { size, rules } => {
                write!(f, "the game ({size}, {rules}) does not have the batch's size and rules")
            }
            Self::NotInPlay(phase) => {
                write!(f, "the game is {phase}, and a slot needs one in play")
            }
        }
    }
}

impl core::error::Error for BatchError {}
