use core::fmt;

use crate::grid::{Color, Move, Point};

/// Why a move was refused: the first of these reasons that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is finished, or its dead stones are being marked.
    NotInPlay(Move),
    /// It is the other player's turn.
    WrongTurn {
        /// The move.
        mv: Move,
        /// Whose turn it is.
        to_move: Color,
    },
    /// The point is not on this board.
    OffBoard(Point),
    /// The point already has a stone.
    Occupied(Point),
    /// The move captures nothing and leaves its own group without a liberty.
    Suicide(Point),
    /// The move retakes a ko at once.
    Ko(Point),
    /// The move would bring back an earlier position.
    Superko {
        /// The point played.
        point: Point,
        /// How many moves had been played when that position stood: 0 is the start.
        repeats: usize,
    },
}

impl IllegalMove {
    /// `"not_in_play"`, `"wrong_turn"`, `"off_board"`, `"occupied"`, `"suicide"`, `"ko"` or
    /// `"superko"`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Self::NotInPlay(_) => "not_in_play",
            Self::WrongTurn { .. } => "wrong_turn",
            Self::OffBoard(_) => "off_board",
            Self::Occupied(_) => "occupied",
            Self::Suicide(_) => "suicide",
            Self::Ko(_) => "ko",
            Self::Superko { .. } => "superko",
        }
    }

    /// The move that was refused.
    pub const fn mv(&self) -> Move {
        match *self {
            Self::NotInPlay(mv) | Self::WrongTurn { mv, .. } => mv,
            Self::OffBoard(point)
            | Self::Occupied(point)
            | Self::Suicide(point)
            | Self::Ko(point)
            | Self::Superko { point, .. } => Move::Play(point),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is illegal: ", self.mv())?;
        match self {
            Self::NotInPlay(_) => f.write_str("the game is not in play"),
            Self::WrongTurn { to_move, .. } => write!(f, "it is {to_move}'s turn"),
            Self::OffBoard(_) => f.write_str("it is off the board"),
            Self::Occupied(_) => f.write_str("the point is occupied"),
            Self::Suicide(_) => f.write_str("it is suicide"),
            Self::Ko(_) => f.write_str("it retakes the ko at once"),
            Self::Superko { repeats: 0, .. } => {
                f.write_str("it would bring back a position from before move 1 (superko)")
            }
            Self::Superko { repeats, .. } => {
                write!(f, "it would bring back the position after move {repeats} (superko)")
            }
        }
    }
}

impl core::error::Error for IllegalMove {}
