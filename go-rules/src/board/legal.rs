//! Every legal move at once.

use super::atari::ataris_among;
use super::{Board, Planes, PointPlane};
use crate::grid::{Color, PointSet};
use crate::kernel::{Plane, operation};

impl Board {
    /// The points where [`Board::play`] accepts a stone of this colour.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = ". X . X .".parse()?;
    /// assert!(board.legal_moves(Color::White).is_empty());
    /// assert_eq!(board.legal_moves(Color::Black).len(), 3);
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self, color: Color) -> PointSet {
        legal_moves(self, color)
    }

    /// The points where [`Board::play_allowing_suicide`] accepts a stone of this colour.
    pub fn legal_moves_allowing_suicide(&self, color: Color) -> PointSet {
        self.legal_moves(color) | self.beside_own_stones(color)
    }

    /// The empty points where a stone would join a group, and so cannot be a suicide of one.
    pub(crate) fn beside_own_stones(&self, color: Color) -> PointSet {
        beside_own_stones(self, color)
    }

    /// [`Board::legal_moves`], and those of `points` where a stone would capture.
    #[inline]
    pub(crate) fn legal_and_capturing(&self, color: Color, points: &PointSet) -> [PointSet; 2] {
        legal_and_capturing(self, color, points)
    }
}

/// The empty points with no empty neighbour. Only these can be suicide or ko.
#[inline(always)]
fn holes<P: Plane>(empty: P) -> P {
    empty - empty.adjacent()
}

/// The legal moves, given the stones in atari beside the holes.
#[inline(always)]
fn legal<P: Plane>(board: &Board, color: Color, planes: Planes<P>, ataris: P) -> P {
    let Planes { own, enemy, empty } = planes;
    let legal = empty & (empty | (own - ataris) | (enemy & ataris)).adjacent();
    match board.ko() {
        Some((point, banned)) if banned == color => legal - P::point(point),
        _ => legal,
    }
}

operation! {
    fn legal_moves<'a, P>(board: &'a Board, color: Color) -> PointSet, rows board.size().height(), {
        let planes = Planes::<P>::of(board, color);
        let holes = holes(planes.empty);
        if holes.is_empty() {
            return planes.empty.store();
        }
        legal(board, color, planes, ataris_among(planes, holes.adjacent(), holes)).store()
    }
}

operation! {
    fn legal_and_capturing<'a, P>(board: &'a Board, color: Color, points: &'a PointSet)
    -> [PointSet; 2], rows board.size().height(), {
        let planes = Planes::<P>::of(board, color);
        let points = P::load(points) & planes.empty;
        let suspects = holes(planes.empty).adjacent() | (points.adjacent() & planes.enemy);
        let ataris = ataris_among(planes, suspects, holes(planes.empty) - points);
        let legal = legal(board, color, planes, ataris);
        [legal.store(), ((ataris & planes.enemy).adjacent() & points & legal).store()]
    }
}

operation! {
    fn beside_own_stones<'a, P>(board: &'a Board, color: Color) -> PointSet,
    rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        (own.adjacent() & empty).store()
    }
}
