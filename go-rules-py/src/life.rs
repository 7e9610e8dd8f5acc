//! The methods of `Board` and `Game` about life and death.

use go_rules::Color;
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::game::PyGame;
use crate::point_set::Points;
use crate::value::Value;

#[pymethods]
impl PyBoard {
    /// This colour's true eyes: empty points whose neighbours are all its stones, with at most
    /// one enemy stone on the diagonals, or none on the edge.
    fn eyes(&self, color: Value<Color>) -> Points {
        self.find(|board| board.eyes(color.0))
    }

    /// The empty points whose neighbours are all this colour's, but which are not `eyes`.
    fn false_eyes(&self, color: Value<Color>) -> Points {
        self.find(|board| board.false_eyes(color.0))
    }

    /// This colour's stones that cannot be captured even if it always passes (Benson's algorithm).
    fn pass_alive(&self, color: Value<Color>) -> Points {
        self.find(|board| board.pass_alive(color.0))
    }

    /// The points enclosed by this colour's pass-alive stones where the opponent has no room for
    /// two eyes. The pass-alive stones themselves are not included.
    fn pass_alive_territory(&self, color: Value<Color>) -> Points {
        self.find(|board| board.pass_alive_territory(color.0))
    }

    /// The stones of both colours that look dead in a finished position, as whole groups.
    fn suggest_dead(&self, py: Python<'_>, to_move: Value<Color>) -> Points {
        let board = self.get();
        Points::on(self.size, py.detach(|| board.suggest_dead(to_move.0)))
    }
}

#[pymethods]
impl PyGame {
    /// As `Board.pass_alive`, allowing for suicide if the rules do.
    fn pass_alive(&self, color: Value<Color>) -> Points {
        self.find(|game| game.pass_alive(color.0))
    }

    /// As `Board.pass_alive_territory`, allowing for suicide if the rules do.
    fn pass_alive_territory(&self, color: Value<Color>) -> Points {
        self.find(|game| game.pass_alive_territory(color.0))
    }
}
