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
        // vital to none go first, then the groups left with fewer than two, and all that they touch.
        let others = empty | enemy;
        let mut regions = others - (vacant - own.adjacent()).flood(others);
        let lone_and_short = own - own.adjacent() - regions.adjacent_twice();
        regions = regions - lone_and_short.adjacent().flood(regions);
        let one_point_regions = regions - regions.adjacent();

        let mut alive = P::empty();
        let mut unchecked = own & regions.adjacent();
        while !unchecked.is_empty() {
            let group = unchecked.first().flood(own);
            let around = group.adjacent();
            let (eyes, mut touched) = (around & regions & one_point_regions, around & regions);
            let mut lives = !(eyes - eyes.first()).is_empty();
            if !lives && !(touched - eyes).is_empty() {
                touched = touched.flood(regions);
                let vital = touched - (vacant - around).flood(touched);
                lives = !(vital - vital.first().flood(vital)).is_empty();
            }
            unchecked = unchecked - group;
            if lives {
                alive = alive | group;
            } else {
                (alive, regions) = (alive - group, regions - touched);
                let weakened = alive & (unchecked | touched.adjacent());
                unchecked = weakened | (unchecked & regions.adjacent());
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
