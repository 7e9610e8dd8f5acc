//! Placing a stone: capture, suicide and the simple-ko ban.

use super::{Board, IllegalMove, Planes, PointPlane, Stone};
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
    #[inline]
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
    #[inline]
    pub fn check(&self, color: Color, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Play(point) if !self.is_quiet(color, point) => {
                self.judge(&self.effect(color, point)?, false)
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn play_under(
        &mut self,
        color: Color,
        mv: Move,
        suicide: bool,
    ) -> Result<PointSet, IllegalMove> {
        if let Move::Play(point) = mv {
            if !self.is_quiet(color, point) {
                return self.play_in_contact(color, point, suicide);
            }
            self.toggle(color, point);
        }
        self.set_ko_ban(None);
        Ok(PointSet::EMPTY)
    }

    #[inline(never)]
    fn play_in_contact(
        &mut self,
        color: Color,
        point: Point,
        suicide: bool,
    ) -> Result<PointSet, IllegalMove> {
        let effect = self.effect(color, point)?;
        self.judge(&effect, suicide)?;
        self.apply(&effect, |_| ());
        Ok(effect.removed)
    }

    /// Whether the five rows around a point prove that it is empty and that a stone there removes
    /// nothing. Most moves end here, with no dispatch and one branch.
    #[inline(always)]
    pub(crate) fn is_quiet(&self, color: Color, point: Point) -> bool {
        let beside = |row: u32| row << 1 | row >> 1;
        let stone = 1 << point.column();
        // Rows below the board wrap round to the unused ones above it.
        let row = |offset: usize| (point.row() + ROWS - 2 + offset) % ROWS;
        let (own_room, enemy_room) = (self.room(color).rows(), self.room(!color).rows());
        let mut empty = [0, 1, 2, 3, 4].map(|i| own_room[row(i)] & enemy_room[row(i)]);
        let [below, level, above] = [1, 2, 3].map(|i| enemy_room[row(i)] ^ empty[i]);
        let was_empty = empty[2];
        empty[2] &= !stone;
        let [breath_below, breath, breath_above] =
            [1, 2, 3].map(|i| empty[i - 1] | empty[i + 1] | beside(empty[i]));

        let (safe_below, safe, safe_above) =
            (below & breath_below, level & breath, above & breath_above);
        let doubt_below = below & !(breath_below | beside(safe_below));
        let doubt_above = above & !(breath_above | beside(safe_above));
        let doubt = level & !(breath | beside(safe) | safe_below | safe_above);
        stone & was_empty & breath & !(doubt_below | doubt_above | beside(doubt)) != 0
    }

    /// What a stone on this point would do.
    #[inline]
    pub(crate) fn effect(&self, color: Color, point: Point) -> Result<Effect, IllegalMove> {
        match (self.room(color).contains(point), self.room(!color).contains(point)) {
            (true, true) => Ok(effect(self, Stone::new(color, point))),
            (false, false) => Err(IllegalMove::OffBoard(point)),
            _ => Err(IllegalMove::Occupied(point)),
        }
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

    /// Carries out an effect found on this board, and reports each stone that leaves.
    #[inline]
    pub(crate) fn apply(&mut self, effect: &Effect, mut on_removal: impl FnMut(Stone)) {
        self.toggle(effect.stone.color(), effect.stone.point());
        for stone in effect.removed_stones() {
            self.toggle(effect.loser, stone.point());
            on_removal(stone);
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
