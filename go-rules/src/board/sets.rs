//! The bridge between sets of points and the kernel's planes.

use super::Board;
use crate::grid::{Color, Point, PointSet, Size};
use crate::kernel::{Plane, operation};

/// Converts between planes and the grid's types.
pub(crate) trait PointPlane: Plane {
    #[inline(always)]
    fn load(points: &PointSet) -> Self {
        Self::from_rows(points.rows())
    }

    #[inline(always)]
    fn point(point: Point) -> Self {
        Self::row(point.row(), 1 << point.column())
    }

    #[inline(always)]
    fn store(self) -> PointSet {
        PointSet::from_rows(self.to_rows())
    }
}

impl<P: Plane> PointPlane for P {}

/// A position in registers, as one player sees it.
#[derive(Clone, Copy)]
pub(crate) struct Planes<P> {
    pub(crate) own: P,
    pub(crate) enemy: P,
    pub(crate) empty: P,
}

impl<P: Plane> Planes<P> {
    #[inline(always)]
    pub(crate) fn of(board: &Board, color: Color) -> Self {
        let (own_room, enemy_room) =
            (P::from_rows(board.rooms().rows(color)), P::from_rows(board.rooms().rows(!color)));
        Self {
            own: own_room - enemy_room,
            enemy: enemy_room - own_room,
            empty: own_room & enemy_room,
        }
    }

    #[inline(always)]
    pub(crate) fn all(self) -> P {
        self.own | self.enemy | self.empty
    }
}

operation! {
    fn flood<'a, P>(size: Size, seeds: &'a PointSet, within: &'a PointSet) -> PointSet,
    rows size.height(), {
        let _ = size;
        P::load(seeds).flood(P::load(within)).store()
    }
}

impl Size {
    /// The parts of `within`, a set of points on the board, that are connected to a seed.
    pub(crate) fn flood(self, seeds: PointSet, within: PointSet) -> PointSet {
        flood(self, &seeds, &within)
    }
}
