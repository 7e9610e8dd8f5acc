use crate::board::Board;
use crate::grid::{Color, PointSet};

impl Board {
    /// The stones inside the opponent's pass-alive territory.
    pub fn suggest_dead(&self, _to_move: Color) -> PointSet {
        let dead = |color: Color| self.stones(color) & self.pass_alive_territory(!color);
        dead(Color::Black) | dead(Color::White)
    }
}
