//! Every legal move at once, and the stones in atari that decide the close cases.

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

    /// Those of these empty points where a stone of this colour would capture.
    pub(crate) fn capturing(&self, color: Color, points: &PointSet) -> PointSet {
        capturing(self, color, points)
    }

    /// This colour's stones whose group has exactly one liberty.
    #[inline]
    pub fn in_atari(&self, color: Color) -> PointSet {
        in_atari(self, color)
    }
}

/// The stones of one colour, split by whether a second liberty is evident from close by.
#[derive(Clone, Copy)]
struct Liberties<P> {
    stones: P,
    empty: P,
    safe: P,
}

impl<P: Plane> Liberties<P> {
    /// `known_safe` may name stones that the caller has no need to find in atari.
    #[inline(always)]
    fn new(stones: P, empty: P, known_safe: P) -> Self {
        // No point is next to both of two touching stones, so if each has a liberty, there are two.
        let breathing = stones & empty.adjacent();
        let safe = breathing & (known_safe | empty.adjacent_twice() | breathing.adjacent());
        Self { stones, empty, safe: safe.grow(stones) }
    }

    /// The whole groups in atari among those that hold a suspect.
    #[inline(always)]
    fn in_atari(self, suspects: P) -> P {
        let doubtful = self.stones - self.safe;
        if !suspects.intersects(doubtful) {
            return P::empty();
        }
        let reached = suspects.flood(doubtful);
        let rescued = reached & self.safe.adjacent();
        let groups = if rescued.is_empty() { reached } else { reached - rescued.flood(reached) };

        // A lone stone with two liberties would be safe. Longer groups are counted one by one.
        let mut uncounted = groups & groups.adjacent();
        let mut in_atari = groups - uncounted;
        while !uncounted.is_empty() {
            let group = uncounted.first().flood(uncounted);
            let liberties = group.adjacent() & self.empty;
            if (liberties - liberties.first()).is_empty() {
                in_atari = in_atari | group;
            }
            uncounted = uncounted - group;
        }
        in_atari
    }
}

operation! {
    fn legal_moves<'a, P>(board: &'a Board, color: Color) -> PointSet, rows board.size().height(), {
        let Planes { own, enemy, empty } = Planes::<P>::of(board, color);
        // Only a hole, an empty point with no empty neighbour, can be suicide or ko.
        let open = empty & empty.adjacent();
        let holes = empty - open;
        if holes.is_empty() {
            return empty.store();
        }
        // A group beside both a hole and open space has two liberties.
        let beside_open = open.adjacent();
        let ours = Liberties::new(own, empty, beside_open);
        let mut refused = holes - ours.safe.adjacent();
        if !refused.is_empty() {
            let suspects = refused.adjacent();
            let captives = Liberties::new(enemy, empty, beside_open).in_atari(suspects);
            let connections = (suspects & own) - ours.in_atari(suspects);
            refused = refused - (captives | connections).adjacent();
            if let Some(ban) = board.ko_ban() && ban.color() == color {
                refused = refused | P::point(ban.point());
            }
        }
        (empty - refused).store()
    }
}

operation! {
    fn beside_own_stones<'a, P>(board: &'a Board, color: Color) -> PointSet,
    rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        (own.adjacent() & empty).store()
    }
}

operation! {
    fn in_atari<'a, P>(board: &'a Board, color: Color) -> PointSet, rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        Liberties::new(own, empty, P::empty()).in_atari(own).store()
    }
}

operation! {
    fn capturing<'a, P>(board: &'a Board, color: Color, points: &'a PointSet) -> PointSet,
    rows board.size().height(), {
        let Planes { enemy, empty, .. } = Planes::<P>::of(board, color);
        let points = P::load(points) & empty;
        let beside_others = (empty - points).adjacent();
        let captives = Liberties::new(enemy, empty, beside_others).in_atari(points.adjacent());
        (captives.adjacent() & points).store()
    }
}
