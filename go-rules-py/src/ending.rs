//! The methods of `Game` that lead from two passes to a result.

use go_rules::{Color, Game};
use pyo3::prelude::*;

use crate::argument::point_on;
use crate::error::Result;
use crate::game::PyGame;
use crate::outcome::PyOutcome;
use crate::point_set::{Points, points_for, points_on};
use crate::score::PyScore;
use crate::value::{Value, from_python};

/// `None` is refused, so that a failed look-up of a player's seat cannot accept for both.
enum Players {
    One(Color),
    Both,
}

from_python!(Players, |object| Ok(Self::One(object.extract::<Value<Color>>()?.0)));

#[pymethods]
impl PyGame {
    /// The stones marked dead, while marking and after a count; otherwise none.
    ///
    /// They start as `Board.suggest_dead`, which is worked out the first time that someone looks.
    #[getter]
    fn dead_stones(&self) -> Points {
        self.find(Game::dead_stones)
    }

    /// Flips the whole group on this point between dead and alive, and withdraws both acceptances.
    ///
    /// Raises GameError if no stones are being marked, or the point has no stone.
    fn toggle_dead(&self, point: &Bound<'_, PyAny>) -> Result<()> {
        let point = point_on(point, self.size)?;
        Ok(self.game.with(|game| game.toggle_dead(point))?)
    }

    /// Replaces the marks, and withdraws both acceptances.
    ///
    /// Raises GameError if no stones are being marked, or the points are not whole groups.
    fn set_dead(&self, points: &Bound<'_, PyAny>) -> Result<()> {
        let points = points_for(points, self.size)?;
        Ok(self.game.with(|game| game.set_dead(points))?)
    }

    /// Accepts the current marks for one player or, with no colour, for both. Once both have, the
    /// game is finished.
    ///
    /// Raises GameError if no stones are being marked.
    #[pyo3(signature = (color=Players::Both), text_signature = "($self, color=...)")]
    fn accept(&self, color: Players) -> Result<()> {
        Ok(self.game.with(|game| match color {
            Players::One(color) => game.accept(color),
            Players::Both => {
                // The acceptance that finishes the game must come last.
                let first = if game.accepted(Color::White) { Color::White } else { Color::Black };
                game.accept(first).and_then(|()| game.accept(!first))
            }
        })?)
    }

    /// As `accept`, for a server: `seen` is the marks that the player was shown.
    ///
    /// Raises GameError if they have changed since.
    fn accept_marks(&self, color: Value<Color>, seen: &Bound<'_, PyAny>) -> Result<()> {
        let seen = points_for(seen, self.size)?;
        Ok(self.game.with(|game| game.accept_marks(color.0, seen))?)
    }

    /// Whether this player has accepted the current marks.
    fn accepted(&self, color: Value<Color>) -> bool {
        self.game.with(|game| game.accepted(color.0))
    }

    /// Goes back to play, with this player to move or else the one whose turn it is.
    ///
    /// The marks are dropped, the superko history is kept, and it takes two new passes to stop
    /// again. Raises GameError if no stones are being marked.
    #[pyo3(signature = (to_move=None))]
    fn resume(&self, to_move: Option<Value<Color>>) -> Result<()> {
        Ok(self.game.with(|game| game.resume(to_move.map_or(game.to_move(), |color| color.0)))?)
    }

    /// This player resigns, whoever's turn it is. Raises GameError if the game is finished.
    fn resign(&self, color: Value<Color>) -> Result<()> {
        Ok(self.game.with(|game| game.resign(color.0))?)
    }

    /// This player loses on time. Raises GameError if the game is finished.
    fn time_out(&self, color: Value<Color>) -> Result<()> {
        Ok(self.game.with(|game| game.time_out(color.0))?)
    }

    /// This player loses by forfeit. Raises GameError if the game is finished.
    fn forfeit(&self, color: Value<Color>) -> Result<()> {
        Ok(self.game.with(|game| game.forfeit(color.0))?)
    }

    /// Calls the game off, as Japanese rules do after a long cycle.
    fn end_without_result(&self) -> Result<()> {
        Ok(self.game.with(Game::end_without_result)?)
    }

    /// The itemised Score, with `dead_stones` taken off.
    ///
    /// Raises GameError if the game is in play or ended without a count: see `score_as_it_stands`.
    fn score(&self) -> Result<PyScore> {
        Ok(PyScore(self.game.with(|game| game.score())?))
    }

    /// The Score with every stone taken as alive, at any time.
    fn score_as_it_stands(&self) -> PyScore {
        PyScore(self.game.with(|game| game.score_as_it_stands()))
    }

    /// The Score with the groups on these points taken off, at any time. The game is unchanged.
    fn score_with_dead(&self, points: &Bound<'_, PyAny>) -> Result<PyScore> {
        let points = points_on(points, self.size)?;
        Ok(PyScore(self.game.with(|game| game.score_with_dead(points))))
    }

    /// How the game ended, or None until it is finished.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.game.with(|game| game.outcome()).map(PyOutcome)
    }
}
