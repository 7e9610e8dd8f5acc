use core::iter::FusedIterator;

use super::{Board, Planes, PointPlane};
use crate::grid::{Color, Point, PointSet};
use crate::kernel::operation;

/// Stones of one colour that are joined along the lines, and so live or die together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Group {
    /// Whose stones they are.
    pub color: Color,
    /// The stones.
    pub stones: PointSet,
    /// The empty points next to them.
    pub liberties: PointSet,
}

impl Group {
    /// Whether it has exactly one liberty.
    pub fn in_atari(&self) -> bool {
        self.liberties.len() == 1
    }
}

impl Board {
    /// The group with a stone on this point, if there is one.
    ///
    /// ```
    /// use go_rules::Board;
    ///
    /// let board: Board = ". X X O .".parse()?;
    /// let group = board.group("C1".parse()?).unwrap();
    /// assert_eq!(group.stones.to_string(), "B1 C1");
    /// assert!(group.in_atari());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn group(&self, point: Point) -> Option<Group> {
        self.get(point).map(|color| group(self, color, point))
    }

    /// Every group of both colours, in the order of their lowest points.
    pub fn groups(&self) -> Groups<'_> {
        Groups { board: self, unvisited: self.occupied() }
    }

    /// The liberties of the group on this point. There are none only if it has no stone.
    #[inline]
    pub fn liberties(&self, point: Point) -> PointSet {
        self.group(point).map_or(PointSet::EMPTY, |group| group.liberties)
    }

    /// The whole groups that have a stone among these points.
    pub fn groups_at(&self, points: PointSet) -> PointSet {
        let groups = |color| self.size().flood(points, self.stones(color));
        groups(Color::Black) | groups(Color::White)
    }
}

operation! {
    fn group<'a, P>(board: &'a Board, color: Color, point: Point) -> Group,
    rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        let stones = P::point(point).flood(own);
        Group { color, stones: stones.store(), liberties: (stones.adjacent() & empty).store() }
    }
}

/// An iterator over a board's groups, from [`Board::groups`].
#[derive(Clone, Debug)]
pub struct Groups<'a> {
    board: &'a Board,
    unvisited: PointSet,
}

impl Iterator for Groups<'_> {
    type Item = Group;

    #[inline]
    fn next(&mut self) -> Option<Group> {
        let group = self.board.group(self.unvisited.first()?)?;
        self.unvisited -= group.stones;
        Some(group)
    }
}

impl FusedIterator for Groups<'_> {}
