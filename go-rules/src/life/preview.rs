//! What a move would do, without playing it.

use crate::board::{Board, IllegalMove, Planes, PointPlane};
use crate::grid::{Color, Point, PointSet};
use crate::kernel::operation;

/// What a stone would do if it were played, from [`Board::preview`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Preview {
    /// The enemy stones that it would capture.
    pub captured: PointSet,
    /// The group that it would be part of, itself included.
    pub stones: PointSet,
    /// That group's liberties, once the captured stones are gone.
    pub liberties: PointSet,
    /// The point where the opponent would be banned from retaking a ko.
    pub ko: Option<Point>,
}

impl Preview {
    /// Whether the stone's group would have exactly one liberty, as it has after taking a ko.
    pub fn is_self_atari(&self) -> bool {
        self.liberties.len() == 1
    }
}

impl Board {
    /// The captures and liberties that a stone on this point would have, without playing it.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = "X . .
    ///                     O . .".parse()?;
    /// let preview = board.preview(Color::Black, "B1".parse()?)?;
    /// assert_eq!(preview.captured.to_string(), "A1");
    /// assert_eq!(preview.liberties.to_string(), "A1 C1 B2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Board::play`].
    pub fn preview(&self, color: Color, point: Point) -> Result<Preview, IllegalMove> {
        let effect = self.effect(color, point)?;
        self.judge(&effect, false)?;
        let (stones, liberties) = group_after(self, color, point, &effect.removed);
        let ko = effect.ko_ban.map(|ban| ban.point());
        Ok(Preview { captured: effect.removed, stones, liberties, ko })
    }

    /// Whether a stone on this point is legal and leaves its own group with exactly one liberty.
    pub fn is_self_atari(&self, color: Color, point: Point) -> bool {
        self.preview(color, point).is_ok_and(|preview| preview.is_self_atari())
    }

    /// Every point where [`Board::is_self_atari`] holds.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = "O . .
    ///                     . . .".parse()?;
    /// assert_eq!(board.self_ataris(Color::Black).to_string(), "A1");
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    pub fn self_ataris(&self, color: Color) -> PointSet {
        cramped(self).iter().filter(|&point| self.is_self_atari(color, point)).collect()
    }
}

operation! {
    fn group_after<'a, P>(board: &'a Board, color: Color, point: Point, captured: &'a PointSet)
    -> (PointSet, PointSet), rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        let placed = P::point(point);
        let stones = placed.flood(own | placed);
        (stones.store(), (stones.adjacent() & ((empty - placed) | P::load(captured))).store())
    }
}

operation! {
    /// The empty points with fewer than two empty neighbours.
    fn cramped<'a, P>(board: &'a Board) -> PointSet, rows board.size().height(), {
        let empty = Planes::<P>::of(board, Color::Black).empty;
        (empty - empty.adjacent_twice()).store()
    }
}
