//! The methods of `Board` and `Game` about life and death.

use go_rules::{Color, Ladder, Move, Playouts, Point, Preview};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::argument::{Natural, point_for, point_on};
use crate::board::PyBoard;
use crate::error::{Error, Result};
use crate::game::PyGame;
use crate::interrupt::run_interruptibly;
use crate::point_set::Points;
use crate::value::{Value, by_color, python_class};

/// Playouts between two looks for Ctrl-C: tens of milliseconds on the largest board.
const PLAYOUTS_AT_ONCE: usize = 1024;

/// A tuple with a value for each of the board's points, by action.
fn by_action<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    size: go_rules::Size,
    value: impl FnMut(Point) -> T,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, size.points().iter().map(value))
}

fn playouts_object<'py>(py: Python<'py>, playouts: &Playouts) -> PyResult<Bound<'py, PyAny>> {
    let size = playouts.size();
    let black = by_action(py, size, |point| playouts.owned(Color::Black, point))?;
    let white = by_action(py, size, |point| playouts.owned(Color::White, point))?;
    let owned = by_color(py, |color| if color == Color::Black { &black } else { &white })?;
    let margins = PyTuple::new(py, Vec::from_iter(playouts.margins()))?;
    let totals = (playouts.count(), playouts.moves(), playouts.move_limit(), playouts.stopped());
    python_class!(py, "go_rules", "Playouts")?.call1((
        Value(size),
        totals.0,
        totals.1,
        totals.2,
        totals.3,
        margins,
        owned,
    ))
}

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

    /// `suggest_dead`, with a confidence for each group and an ownership for each point.
    fn estimate<'py>(&self, py: Python<'py>, to_move: Value<Color>) -> PyResult<Bound<'py, PyAny>> {
        let (board, size) = (self.get(), self.size);
        let estimate = py.detach(|| board.estimate(to_move.0));
        python_class!(py, "go_rules", "Estimate")?.call1((
            Value(size),
            Points::on(size, estimate.dead()),
            by_action(py, size, |point| estimate.ownership(point))?,
            by_action(py, size, |point| estimate.confidence(point))?,
        ))
    }

    /// The captures and liberties that a stone on this point would have, without playing it.
    ///
    /// Raises the IllegalMoveError that `play` would.
    fn preview<'py>(
        &self,
        color: Value<Color>,
        point: &Bound<'py, PyAny>,
    ) -> Result<Bound<'py, PyAny>> {
        let Preview { captured, stones, liberties, ko, .. } =
            self.get().preview(color.0, point_for(point, self.size)?)?;
        let [captured, stones, liberties] =
            [captured, stones, liberties].map(|set| Points::on(self.size, set));
        let class = python_class!(point.py(), "go_rules", "Preview")?;
        Ok(class.call1((captured, stones, liberties, ko.map(Value)))?)
    }

    /// Whether a stone on this point is legal and leaves its own group with exactly one liberty.
    fn is_self_atari(&self, color: Value<Color>, point: &Bound<'_, PyAny>) -> Result<bool> {
        Ok(self.get().is_self_atari(color.0, point_on(point, self.size)?))
    }

    /// Every point where `is_self_atari` holds.
    fn self_ataris(&self, color: Value<Color>) -> Points {
        self.find(|board| board.self_ataris(color.0))
    }

    /// Reads whether the group on this point is caught in a ladder, trying at most `budget` moves.
    /// Returns a Ladder, or None if the point has no stone.
    ///
    /// Each of the attacker's moves must capture the group or leave it in atari. The defender may
    /// play anywhere.
    #[pyo3(
        signature = (point, to_move, budget=Natural(Ladder::DEFAULT_BUDGET)),
        text_signature = "($self, point, to_move, budget=100000)"
    )]
    fn ladder<'py>(
        &self,
        point: &Bound<'py, PyAny>,
        to_move: Value<Color>,
        budget: Natural<usize>,
    ) -> Result<Option<Bound<'py, PyAny>>> {
        let (py, board, point) = (point.py(), self.get(), point_on(point, self.size)?);
        let read = move || board.ladder(point, to_move.0, budget.0);
        let is_short = budget.0 <= 10 * Ladder::DEFAULT_BUDGET;
        let Some(ladder) = (if is_short { py.detach(read) } else { run_interruptibly(py, read)? })
        else {
            return Ok(None);
        };
        let status =
            python_class!(py, "go_rules", "LadderStatus")?.call1((ladder.status.name(),))?;
        let moves = Points::on(self.size, ladder.moves);
        let line = PyTuple::new(py, ladder.line.into_iter().map(Value))?;
        Ok(Some(python_class!(py, "go_rules", "Ladder")?.call1((
            status,
            moves,
            line,
            ladder.nodes,
        ))?))
    }

    /// Plays `count` uniformly random games from this position, and returns their totals.
    ///
    /// No player fills one of its own `eyes`. Game i depends only on the position, the seed and i;
    /// `start` is the first i, for splitting a job. Other threads run meanwhile.
    #[pyo3(
        signature = (to_move, count, seed=Natural(0), *, start=Natural(0)),
        text_signature = "($self, to_move, count, seed=0, *, start=0)"
    )]
    fn playouts<'py>(
        &self,
        py: Python<'py>,
        to_move: Value<Color>,
        count: Natural<usize>,
        seed: Natural<u64>,
        start: Natural<usize>,
    ) -> Result<Bound<'py, PyAny>> {
        let (board, Natural(start), Natural(count)) = (self.get(), start, count);
        let too_many = || Error::Argument(format!("{count} playouts from {start} on are too many"));
        let end = start.checked_add(count).ok_or_else(too_many)?;
        let play_from = |first: usize| {
            let indices = first..end.min(first.saturating_add(PLAYOUTS_AT_ONCE));
            py.detach(|| board.playouts_in(to_move.0, indices, seed.0))
        };
        let mut all = play_from(start);
        for first in (start..end).step_by(PLAYOUTS_AT_ONCE).skip(1) {
            py.check_signals()?;
            all.merge(&play_from(first)).map_err(|error| Error::Argument(error.to_string()))?;
        }
        Ok(playouts_object(py, &all)?)
    }

    /// The moves of the game with this index among the `playouts`, passes included.
    #[pyo3(
        signature = (to_move, index, seed=Natural(0)),
        text_signature = "($self, to_move, index, seed=0)"
    )]
    fn playout_moves(
        &self,
        to_move: Value<Color>,
        index: Natural<usize>,
        seed: Natural<u64>,
    ) -> Vec<Value<Move>> {
        self.get().playout_moves(to_move.0, index.0, seed.0).into_iter().map(Value).collect()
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
