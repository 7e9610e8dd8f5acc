//! One playout at a time, on a [`Board`].

use super::dice::Dice;
use super::results::{Playouts, move_limit};
use crate::board::{Board, Planes, PointPlane};
use crate::grid::{Color, Move, PointSet};
use crate::kernel::{Plane, operation};
use crate::life::eyes::enclosed_and_eyes;

/// A random game in progress, which yields its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Playout {
    pub(super) board: Board,
    pub(super) to_move: Color,
    /// The points found to be illegal this turn.
    pub(super) struck: PointSet,
    pub(super) dice: Dice,
    /// How many more tries there are before evident suicides are left out of the draw.
    pub(super) unfiltered: usize,
    pub(super) moves: usize,
    /// The passes since the last stone.
    pub(super) passes: usize,
}

/// While the board is open, suicides are drawn too seldom to be worth looking for.
pub(super) fn unfiltered_tries(board: &Board) -> usize {
    board.empty_points().len().saturating_sub(board.size().point_count() / 5)
}

impl Playout {
    pub(super) fn new(board: &Board, to_move: Color, index: usize, seed: u64) -> Self {
        let (dice, unfiltered) = (Dice::new(seed, index), unfiltered_tries(board));
        let struck = PointSet::EMPTY;
        Self { board: *board, to_move, struck, dice, unfiltered, moves: 0, passes: 0 }
    }

    /// Plays to the end, and adds the game to the results.
    pub(super) fn finish(mut self, results: &mut Playouts) {
        self.by_ref().for_each(drop);
        results.add(&self.board.area(), self.moves, self.passes < 2);
    }

    /// Makes one try, and returns the move if it came off.
    pub(super) fn try_move(&mut self) -> Option<Move> {
        let choices = choices(&self.board, self.to_move, &self.struck, self.unfiltered == 0);
        self.unfiltered = self.unfiltered.saturating_sub(1);
        let count = choices.len();
        let drawn = self.dice.below(count);
        let mv = if count == 0 { Move::Pass } else { Move::Play(choices.iter().nth(drawn?)?) };
        if self.board.play(self.to_move, mv).is_err() {
            self.struck.extend(mv.point());
            return None;
        }
        self.struck = PointSet::EMPTY;
        self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        self.moves += 1;
        self.to_move = !self.to_move;
        Some(mv)
    }
}

impl Iterator for Playout {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while self.passes < 2 && self.moves < move_limit(self.board.size()) {
            if let Some(mv) = self.try_move() {
                return Some(mv);
            }
        }
        None
    }
}

/// Stones that evidently have two liberties: those that one sweep to the north-east and one back
/// can reach from a place where it shows.
#[inline(always)]
fn evidently_safe<P: Plane>(stones: P, empty: P) -> P {
    let breathing = stones & empty.adjacent();
    let mut safe = breathing & (empty.adjacent_twice() | breathing.east() | breathing.north());
    for forward in [true, false] {
        loop {
            let ahead =
                if forward { safe.east() | safe.north() } else { safe.west() | safe.south() };
            if (ahead & (stones - safe)).is_empty() {
                break;
            }
            safe = safe | (ahead & stones);
        }
    }
    safe
}

operation! {
    /// The points to draw from, which include every legal one that is not an eye.
    fn choices<'a, P>(board: &'a Board, color: Color, struck: &'a PointSet, filter: bool)
    -> PointSet, rows board.size().height(), {
        let planes @ Planes { enemy, empty, .. } = Planes::<P>::of(board, color);
        let mut choices = empty - enclosed_and_eyes(planes).1 - P::load(struck);
        if filter {
            choices = choices & (planes.all() - evidently_safe(enemy, empty)).adjacent();
        }
        choices.store()
    }
}
