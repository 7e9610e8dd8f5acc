//! Pictures of boards and games.

use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::game::PyGame;

#[pymethods]
impl PyBoard {
    /// A picture with coordinates and star points, as SVG. A notebook shows it by itself.
    fn to_svg(&self) -> String {
        self.get().to_svg()
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg()
    }
}

#[pymethods]
impl PyGame {
    /// As `Board.to_svg`, with the last move ringed. Once the game can be counted, dead stones are
    /// faded and small squares show the territory.
    fn to_svg(&self) -> String {
        self.game.with(|game| game.to_svg())
    }

    fn _repr_svg_(&self) -> String {
        self.to_svg()
    }
}
