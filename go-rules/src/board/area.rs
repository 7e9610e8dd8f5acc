use super::{Board, Planes, PointPlane};
use crate::grid::{ByColor, Color, PointSet};
use crate::kernel::operation;

impl Board {
    /// Each colour's stones and the empty points that it alone surrounds, with nothing removed.
    ///
    /// ```
    /// use go_rules::Board;
    ///
    /// let area = ". X . O . .".parse::<Board>()?.area();
    /// assert_eq!(area.black.to_string(), "A1 B1");
    /// assert_eq!(area.white.to_string(), "D1 E1 F1");
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    #[inline]
    pub fn area(&self) -> ByColor<PointSet> {
        area(self)
    }
}

operation! {
    fn area<'a, P>(board: &'a Board) -> ByColor<PointSet>, rows board.size().height(), {
        let Planes { own: black, enemy: white, empty } = Planes::<P>::of(board, Color::Black);
        let black_reach = black.adjacent().flood(empty);
        let white_reach = white.adjacent().flood(empty);
        ByColor {
            black: (black | (black_reach - white_reach)).store(),
            white: (white | (white_reach - black_reach)).store(),
        }
    }
}
