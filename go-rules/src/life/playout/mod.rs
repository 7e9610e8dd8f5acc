//! Uniform random games.
//!
//! A game is a series of tries. Each rolls the dice once to draw a point that may be legal, and
//! plays it, or else strikes it off for the rest of the turn. [`single`] does that for one game.
//! [`batch`] does the same for as many games as a vector has bits, and leaves its last few to
//! [`single`], so the two must agree on every try.
#![allow(clippy::needless_range_loop, reason = "a column or a bit indexes several arrays at once")]

mod batch;
mod boards;
mod dice;
mod numbers;
mod results;
mod single;

use alloc::vec::Vec;
use core::ops::Range;

pub use results::{MergeError, Playouts};
use single::Playout;

use crate::board::Board;
use crate::grid::{Color, Move};

impl Board {
    /// Plays `count` random games from this position, and adds up how they end.
    ///
    /// Each move is drawn uniformly from the legal moves that do not fill one of the player's own
    /// [`Board::eyes`], and a player with none passes. A game ends at two passes in a row or at
    /// [`Playouts::move_limit`], and is counted by [`Board::area`]. Game `i` depends only on the
    /// position, the seed and `i`.
    ///
    /// ```
    /// use go_rules::{Board, Color, HalfPoints};
    ///
    /// let board: Board = ". X . X O .
    ///                     X X X X . .".parse()?;
    /// let playouts = board.playouts(Color::White, 1000, 7);
    /// assert_eq!(playouts.wins(Color::Black, HalfPoints::whole(3)), 1000);
    /// assert_eq!(playouts.ownership("A2".parse()?), 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playouts(&self, to_move: Color, count: usize, seed: u64) -> Playouts {
        self.playouts_in(to_move, 0..count, seed)
    }

    /// The [`Board::playouts`] with these indices, for splitting a job over time or over threads.
    ///
    /// ```
    /// use go_rules::{Board, Color, Size};
    ///
    /// let board = Board::new(Size::square(5)?);
    /// let mut playouts = board.playouts_in(Color::Black, 0..60, 7);
    /// playouts.merge(&board.playouts_in(Color::Black, 60..100, 7))?;
    /// assert_eq!(playouts, board.playouts(Color::Black, 100, 7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playouts_in(&self, to_move: Color, indices: Range<usize>, seed: u64) -> Playouts {
        let mut results = Playouts::new(self.size());
        let rest = batch::play(self, to_move, indices, seed, &mut results);
        for index in rest {
            Playout::new(self, to_move, index, seed).finish(&mut results);
        }
        results
    }

    /// The moves of the game with this index among the [`Board::playouts`], passes included.
    ///
    /// ```
    /// use go_rules::{Board, Color, Size};
    ///
    /// let board = Board::new(Size::square(9)?);
    /// let moves = board.playout_moves(Color::Black, 0, 7);
    /// assert_eq!(moves.len() as u64, board.playouts(Color::Black, 1, 7).moves());
    /// # Ok::<(), go_rules::SizeError>(())
    /// ```
    pub fn playout_moves(&self, to_move: Color, index: usize, seed: u64) -> Vec<Move> {
        Playout::new(self, to_move, index, seed).collect()
    }
}
