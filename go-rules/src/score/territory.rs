//! Which surrounded points are territory: not those in seki, nor those that must be filled.
//!
//! The marks settle life and death, so nothing is read out. Each colour is judged on its own.

use super::eye_space::makes_two_eyes;
use crate::board::{Board, Planes, PointPlane};
use crate::grid::{ByColor, Color, PointSet};
use crate::kernel::{Plane, operation};

/// The points of `surrounded` that are territory under territory counting.
pub(super) fn territory(
    board: &Board,
    dead: PointSet,
    surrounded: ByColor<PointSet>,
) -> ByColor<PointSet> {
    ByColor::from_fn(|color| territory_of(board, color, &dead, &surrounded[color]))
}

operation! {
    fn territory_of<'a, P>(board: &'a Board, color: Color, dead: &'a PointSet, surrounded: &'a PointSet)
    -> PointSet, rows board.size().height(), {
        let mut side = Side::new(Planes::<P>::of(board, color), P::load(dead), P::load(surrounded));
        side.make_forced_connections();
        side.points_outside_seki().store()
    }
}

/// One colour's view of a finished position.
struct Side<P> {
    /// Its living stones.
    stones: P,
    /// The points that they alone surround.
    space: P,
    /// The opponent's dead stones.
    prey: P,
    /// The neutral points by which its stones could join up.
    dame: P,
    /// The neutral points that one move would close off as an eye.
    pockets: P,
}

impl<P: Plane> Side<P> {
    #[inline(always)]
    fn new(planes: Planes<P>, dead: P, space: P) -> Self {
        let (stones, enemy) = (planes.own - dead, planes.enemy - dead);
        let open = planes.empty | dead;
        let neutral = open - space;

        // Nothing gets through a passage one point wide and two long, such as a bamboo joint.
        let passable = open | stones;
        let upright = neutral - (passable.east() | passable.west());
        let level = neutral - (passable.north() | passable.south());
        let shut = (upright & (upright.north() | upright.south()))
            | (level & (level.east() | level.west()));

        let abreast = enemy | enemy.east() | enemy.west();
        let near_enemy = abreast | abreast.north() | abreast.south();
        let pockets = neutral - near_enemy - open.adjacent_twice();
        Self { stones, space, prey: planes.enemy & dead, dame: neutral - shut, pockets }
    }

    /// Fills each false eye that is the last liberty of some stones once the dame are gone.
    ///
    /// Stones that share dame count as joined, since who gets the dame is not known.
    #[inline(always)]
    fn make_forced_connections(&mut self) {
        let mut captures = P::empty();
        let mut unchecked = self.stones & self.space.adjacent();
        while !unchecked.is_empty() {
            let unit = unchecked.first().flood(self.stones | self.dame);
            unchecked = unchecked - unit;
            let liberty = unit.adjacent() & self.space;
            if (liberty - liberty.first()).is_empty()
                && liberty.adjacent().intersects(self.stones - unit)
            {
                // A stone thrown in there has to be captured first, which fills its liberties too.
                captures = captures | (liberty & self.prey).adjacent();
                self.stones = self.stones | liberty;
                self.space = self.space - liberty;
                // The stones now joined may be down to one liberty in their turn.
                unchecked = unchecked | liberty;
            }
        }
        self.stones = self.stones | (captures & self.space);
        self.space = self.space - captures;
    }

    /// The space of the groups with two eyes. A group that lives with fewer is in seki.
    #[inline(always)]
    fn points_outside_seki(&self) -> P {
        let within_reach = self.stones | self.space | self.dame;
        let (mut points, mut unchecked) = (self.space, self.space);
        while !unchecked.is_empty() {
            let start = unchecked.first();
            let (group, eye) = (start.flood(within_reach), start.flood(self.space));
            unchecked = unchecked - group;
            let has_another = group.intersects((self.space - eye) | self.pockets);
            if !has_another && !makes_two_eyes(eye, self.prey) {
                points = points - eye;
            }
        }
        points
    }
}
