//! One playout at a time, on a [`Board`].

use super::dice::Dice;
use super::results::{Playouts, move_limit};
use crate::board::Board;
use crate::grid::{Color, Move};

/// A random game in progress, which yields its moves.
pub(super) struct Playout {
    board: Board,
    to_move: Color,
    dice: Dice,
    moves: usize,
    passes: usize,
}

impl Playout {
    pub(super) fn new(board: &Board, to_move: Color, index: usize, seed: u64) -> Self {
        Self { board: *board, to_move, dice: Dice::new(seed, index), moves: 0, passes: 0 }
    }

    /// Plays to the end, and adds the game to the results.
    pub(super) fn finish(mut self, results: &mut Playouts) {
        self.by_ref().for_each(drop);
        results.add(&self.board.area(), self.moves, self.passes < 2);
    }
}

impl Iterator for Playout {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.passes == 2 || self.moves == move_limit(self.board.size()) {
            return None;
        }
        let mut choices =
            (self.board.legal_moves(self.to_move) - self.board.eyes(self.to_move)).iter();
        let mv = match choices.len() {
            0 => Move::Pass,
            count => Move::Play(choices.nth(self.dice.below(count))?),
        };
        self.board.play(self.to_move, mv).ok()?;
        self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        self.moves += 1;
        self.to_move = !self.to_move;
        Some(mv)
    }
}
