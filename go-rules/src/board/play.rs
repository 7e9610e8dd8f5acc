//! Placing a stone: capture, suicide and the simple-ko ban.

use super::{Board, IllegalMove, Nearby, Planes, PointPlane, Stone};
use crate::grid::{Color, Move, Point, PointSet};
use crate::kernel::{Plane, ROWS, operation};

/// What a stone on an empty point would do, whether the rules allow it or not.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    pub(crate) stone: Stone,
    /// The stones that leave the board, which include `stone` in a suicide.
    pub(crate) removed: PointSet,
    removed_rows: u32,
    /// The colour of the removed stones.
    pub(crate) loser: Color,
    pub(crate) ko_ban: Option<Stone>,
    /// Whether the stone has no neighbour of its own colour.
    alone: bool,
}

impl Effect {
    #[inline]
    pub(crate) fn removes_stones(&self) -> bool {
        self.removed_rows != 0
    }

    #[inline]
    pub(crate) fn is_suicide(&self) -> bool {
        self.loser == self.stone.color()
    }

    #[inline]
    pub(crate) fn removed_stones(&self) -> impl Iterator<Item = Stone> + use<> {
        let loser = self.loser;
        self.removed.iter_rows(self.removed_rows).map(move |point| Stone::new(loser, point))
    }
}

impl Board {
    /// Plays a move, and returns the stones that it captured. A pass lifts the ko ban.
    ///
    /// # Errors
    /// If the point is off the board or occupied, or the move is suicide or retakes a ko at once.
    /// The board is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, color: Color, mv: Move) -> Result<PointSet, IllegalMove> {
        self.play_under(color, mv, false)
    }

    /// As [`Board::play`], but a group of two or more stones may remove itself, and is returned.
    ///
    /// # Errors
    /// As [`Board::play`]. The suicide of one stone would change nothing, and is still refused.
    #[inline]
    pub fn play_allowing_suicide(
        &mut self,
        color: Color,
        mv: Move,
    ) -> Result<PointSet, IllegalMove> {
        self.play_under(color, mv, true)
    }

    /// Says whether [`Board::play`] would accept a move, without playing it.
    ///
    /// # Errors
    /// As [`Board::play`].
    #[inline(always)]
    pub fn check(&self, color: Color, mv: Move) -> Result<(), IllegalMove> {
        let Move::Play(point) = mv else { return Ok(()) };
        self.check_empty(point)?;
        if self.has_open_side(point) { Ok(()) } else { self.check_hole(color, point) }
    }

    #[inline(never)]
    fn check_hole(&self, color: Color, point: Point) -> Result<(), IllegalMove> {
        self.check_nearby(color, point)
            .unwrap_or_else(|| self.judge(&self.effect(color, point)?, false))
    }

    #[inline(always)]
    pub(crate) fn check_empty(&self, point: Point) -> Result<(), IllegalMove> {
        if self.rooms().contains(Color::Black, point) & self.rooms().contains(Color::White, point) {
            Ok(())
        } else if self.size().contains(point) {
            Err(IllegalMove::Occupied(point))
        } else {
            Err(IllegalMove::OffBoard(point))
        }
    }

    #[inline(always)]
    fn play_under(
        &mut self,
        color: Color,
        mv: Move,
        suicide: bool,
    ) -> Result<PointSet, IllegalMove> {
        let Move::Play(point) = mv else {
            self.set_ko_ban(None);
            return Ok(PointSet::EMPTY);
        };
        match self.play_nearby(color, point) {
            Nearby::QUIET => Ok(PointSet::EMPTY),
            Nearby::UNSETTLED => self.play_unsettled(color, point, suicide),
            nearby => Ok(nearby.captured_set(point)),
        }
    }

    #[inline(never)]
    fn play_unsettled(
        &mut self,
        color: Color,
        point: Point,
        suicide: bool,
    ) -> Result<PointSet, IllegalMove> {
        let effect = self.effect(color, point)?;
        self.judge(&effect, suicide)?;
        self.apply(&effect);
        Ok(effect.removed)
    }

    /// What a stone on this point would do.
    #[inline]
    pub(crate) fn effect(&self, color: Color, point: Point) -> Result<Effect, IllegalMove> {
        self.check_empty(point)?;
        Ok(effect(self, Stone::new(color, point)))
    }

    /// Applies the rules of suicide and simple ko.
    #[inline]
    pub(crate) fn judge(&self, effect: &Effect, suicide: bool) -> Result<(), IllegalMove> {
        if effect.is_suicide() && (effect.alone || !suicide) {
            Err(IllegalMove::Suicide(effect.stone.point()))
        } else if self.ko_ban() == Some(effect.stone) {
            Err(IllegalMove::Ko(effect.stone.point()))
        } else {
            Ok(())
        }
    }

    /// Carries out an effect found on this board.
    #[inline]
    pub(crate) fn apply(&mut self, effect: &Effect) {
        self.toggle(effect.stone.color(), effect.stone.point());
        if effect.removes_stones() {
            effect.removed_stones().for_each(|stone| self.toggle(effect.loser, stone.point()));
        }
        self.set_ko_ban(effect.ko_ban);
    }
}

/// The groups of `stones` that hold a suspect and touch no empty point.
///
/// Only the suspects' surroundings are flooded, so a long chain elsewhere costs nothing.
#[inline(always)]
fn smothered<P: Plane>(suspects: P, stones: P, empty: P) -> P {
    let breathing = (stones & empty.adjacent()).grow(stones);
    let doubtful = stones - breathing;
    if !suspects.intersects(doubtful) {
        return P::empty();
    }
    let reached = suspects.flood(doubtful);
    let rescued = reached & breathing.adjacent();
    if rescued.is_empty() { reached } else { reached - rescued.flood(reached) }
}

operation! {
    fn effect<'a, P>(board: &'a Board, stone: Stone) -> Effect, rows board.size().height(), {
        let color = stone.color();
        let Planes { own, enemy, empty } = Planes::<P>::of(board, color);
        let placed = P::point(stone.point());
        let (around, empty) = (placed.adjacent(), empty - placed);
        let (alone, enclosed) = (!around.intersects(own), !around.intersects(empty));

        let (mut removed, mut loser, mut ko_ban) = (smothered(around, enemy, empty), !color, None);
        if enclosed {
            if removed.is_empty() {
                removed = smothered(placed, own | placed, empty);
                if !removed.is_empty() {
                    loser = color;
                }
            } else if alone && (removed - removed.first()).is_empty() {
                let row = removed.occupied_rows().trailing_zeros() as usize % ROWS;
                let column = removed.to_rows()[row].trailing_zeros() as usize;
                ko_ban = Some(Stone::new(loser, Point::at(column, row)));
            }
        }
        let removed_rows = removed.occupied_rows();
        Effect { stone, removed: removed.store(), removed_rows, loser, ko_ban, alone }
    }
}
