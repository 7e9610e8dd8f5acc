//! One playout at a time, on a [`Board`].

use super::dice::Dice;
use super::results::{Playouts, move_limit};
use crate::board::{Board, Planes, PointPlane};
use crate::grid::{Color, Move, Point, PointSet};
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
        let mut board = *board;
        // A ban on the other side is lifted before it can matter.
        board.set_ko_ban(board.ko_ban().filter(|ban| ban.color() == to_move));
        Self { board, to_move, struck: PointSet::EMPTY, dice, unfiltered, moves: 0, passes: 0 }
    }

    /// Plays to the end, and adds the game to the results.
    pub(super) fn finish(mut self, results: &mut Playouts) {
        self.by_ref().for_each(drop);
        results.add(&self.board.area(), self.moves, self.passes < 2);
    }

    /// Makes one try, and returns the move if it came off.
    #[inline]
    pub(super) fn try_move(&mut self) -> Option<Move> {
        let mv = draw(self)?;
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

/// The `holes` that lie among stones with evidently two liberties: those that one sweep to the
/// north-east and one back can reach from a place where it shows.
#[inline(always)]
fn evident_suicides<P: Plane>(holes: P, stones: P, empty: P) -> P {
    let breathing = stones & empty.adjacent();
    let mut safe = breathing & (empty.adjacent_twice() | breathing.east() | breathing.north());
    loop {
        let before = safe | (stones & (stones.add_rows(safe) ^ stones));
        let step = before | (stones & before.north());
        safe = step | (stones & step.north());
        if (safe - before).is_empty() {
            break;
        }
    }
    loop {
        let before = safe | (stones & (safe.west() | safe.south()));
        safe = before | (stones & (before.west() | before.south()));
        if (safe - before).is_empty() {
            return holes - (stones - safe).adjacent();
        }
    }
}

/// The point with this many before it, found without a branch to mispredict.
#[inline(always)]
fn nth(rows: &[u32], row_lens: &[u32], mut rank: u32) -> Point {
    let (mut row, mut passed, mut skipped) = (0, 0, 0);
    for &len in row_lens {
        passed += len;
        row += usize::from(passed <= rank);
        skipped += if passed <= rank { len } else { 0 };
    }
    rank -= skipped;
    let mut column = 0;
    for step in [16, 8, 4, 2, 1] {
        let before = (rows[row] & ((1 << (column + step)) - 1)).count_ones();
        column += step * usize::from(before <= rank);
    }
    Point::at(column, row)
}

operation! {
    /// Draws from points that include every legal one that is not an eye. The dice may miss.
    fn draw<'a, P>(game: &'a mut Playout) -> Option<Move>, rows game.board.size().height(), {
        let planes @ Planes { own, enemy, empty } = Planes::<P>::of(&game.board, game.to_move);
        let mut choices = empty - enclosed_and_eyes(planes).1 - P::load(&game.struck);
        if game.unfiltered == 0 {
            let holes = choices - (own | empty).adjacent();
            choices = choices - evident_suicides(holes, enemy, empty);
        } else {
            game.unfiltered -= 1;
        }

        let (rows, height) = (choices.to_rows(), game.board.size().height());
        let mut row_lens = rows;
        for len in &mut row_lens {
            *len = len.count_ones();
        }
        let count = row_lens.iter().sum::<u32>() as usize;
        let rank = game.dice.below(count);
        if count == 0 {
            return Some(Move::Pass);
        }
        Some(Move::Play(nth(&rows, &row_lens[..height], rank? as u32)))
    }
}
