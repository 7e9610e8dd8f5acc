use crate::board::{Board, Planes, PointPlane};
use crate::grid::{Color, PointSet};
use crate::kernel::{Plane, operation};

impl Board {
    /// This colour's one-point eyes: empty points whose neighbours are all its own, with at most
    /// one enemy stone on their diagonals, and none on the edge of the board.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = "X X X O .
    ///                     . X . X .".parse()?;
    /// assert_eq!(board.eyes(Color::Black).to_string(), "A1");
    /// assert_eq!(board.false_eyes(Color::Black).to_string(), "C1");
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    pub fn eyes(&self, color: Color) -> PointSet {
        eyes(self, color, true)
    }

    /// The empty points whose neighbours are all this colour's, but which are not [`Board::eyes`].
    pub fn false_eyes(&self, color: Color) -> PointSet {
        eyes(self, color, false)
    }
}

/// The points with too many enemy stones on their diagonals to be an eye.
#[inline(always)]
fn spoiled<P: Plane>(enemy: P, all: P) -> P {
    let inland = all.north() & all.south() & all.east() & all.west();
    let (either_side, both_sides) = (enemy.east() | enemy.west(), enemy.east() & enemy.west());
    let (below, above) = (either_side.north(), either_side.south());
    ((below | above) - inland) | (below & above) | both_sides.north() | both_sides.south()
}

/// The points that are enclosed by one's own stones, and of those the true eyes.
#[inline(always)]
pub(super) fn enclosed_and_eyes<P: Plane>(planes: Planes<P>) -> (P, P) {
    let Planes { own, enemy, empty } = planes;
    let enclosed = (empty & own.adjacent()) - (empty | enemy).adjacent();
    (enclosed, enclosed - spoiled(enemy, planes.all()))
}

operation! {
    fn eyes<'a, P>(board: &'a Board, color: Color, real: bool) -> PointSet,
    rows board.size().height(), {
        let (enclosed, eyes) = enclosed_and_eyes(Planes::<P>::of(board, color));
        if real { eyes } else { enclosed - eyes }.store()
    }
}
