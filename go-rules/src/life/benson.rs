//! Benson's algorithm: the stones that live even if their owner only ever passes.

use crate::board::{Board, Planes, PointPlane};
use crate::grid::{Color, PointSet};
use crate::kernel::{Plane, operation};

impl Board {
    /// This colour's stones that can never be captured, even if it passes every turn.
    ///
    /// It assumes that suicide is forbidden; [`Game::pass_alive`] goes by its rules.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = ". . . . X
    ///                     . . . . .
    ///                     X X X X .
    ///                     . X . X .".parse()?;
    /// assert_eq!(board.pass_alive(Color::Black).to_string(), "B1 D1 A2 B2 C2 D2");
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    ///
    /// [`Game::pass_alive`]: crate::Game::pass_alive
    pub fn pass_alive(&self, color: Color) -> PointSet {
        self.pass_alive_under(color, false)
    }

    /// The points enclosed by this colour's pass-alive stones where the opponent has no room for
    /// two eyes. Enemy stones there are dead. The pass-alive stones themselves are not included.
    pub fn pass_alive_territory(&self, color: Color) -> PointSet {
        self.pass_alive_territory_under(color, false)
    }

    pub(crate) fn pass_alive_under(&self, color: Color, suicide: bool) -> PointSet {
        pass_alive(self, color, suicide)
    }

    pub(crate) fn pass_alive_territory_under(&self, color: Color, suicide: bool) -> PointSet {
        territory(self, color, suicide, &self.pass_alive_under(color, suicide))
    }
}

/// The points that the attacker can leave empty: with suicide, also those under its own stones.
#[inline(always)]
fn vacant<P: Plane>(planes: Planes<P>, suicide: bool) -> P {
    if suicide { planes.empty | planes.enemy } else { planes.empty }
}

operation! {
    fn pass_alive<'a, P>(board: &'a Board, color: Color, suicide: bool) -> PointSet,
    rows board.size().height(), {
        let planes @ Planes { own, enemy, empty } = Planes::<P>::of(board, color);
        let vacant = vacant(planes, suicide);

        // A region is vital to a group if all its vacant points touch that group. Regions that are
        // vital to none go first, then the groups left with no region, and the regions they touch.
        let others = empty | enemy;
        let mut regions = others - (vacant - own.adjacent()).flood(others);
        if regions.is_empty() {
            return PointSet::EMPTY;
        }
        let mut alive = regions.adjacent().flood(own);
        regions = regions - (own - alive).adjacent().flood(regions);

        let mut unchecked = alive;
        while !unchecked.is_empty() {
            let group = unchecked.first().flood(alive);
            unchecked = unchecked - group;
            let around = group.adjacent();
            let touched = around.flood(regions);
            let vital = touched - (vacant - around).flood(touched);
            if (vital - vital.first().flood(vital)).is_empty() {
                alive = alive - group;
                regions = regions - touched;
                unchecked = unchecked | (touched.adjacent() & alive);
            }
        }
        alive.store()
    }
}

operation! {
    fn territory<'a, P>(board: &'a Board, color: Color, suicide: bool, alive: &'a PointSet)
    -> PointSet, rows board.size().height(), {
        let planes = Planes::<P>::of(board, color);
        let alive = P::load(alive);
        if alive.is_empty() {
            return PointSet::EMPTY;
        }
        // The opponent can make an eye only on a point that touches no pass-alive stone.
        let mut territory = planes.all() - alive;
        let mut eye_points = ((vacant(planes, suicide) | planes.own) - alive) - alive.adjacent();
        while !eye_points.is_empty() {
            let eye = eye_points.first();
            let region = eye.flood(territory);
            if region.intersects(eye_points - eye) {
                territory = territory - region;
            }
            eye_points = eye_points - region;
        }
        territory.store()
    }
}
