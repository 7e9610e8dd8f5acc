use go_rules::learn::{Batch, BatchError, Job};
use go_rules::{Game, HalfPoints, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::argument::{Natural, Text, is_bool};
use crate::error::{Result, exception, quote, wrong_type};
use crate::game::PyGame;
use crate::guarded::Guarded;
use crate::protocols::{copied_by_value, from_json};
use crate::rules::{PyRules, with_komi};
use crate::step::{Reborrow, StepArrays, read_actions};
use crate::threads::{Threads, without_gil};
use crate::value::Value;

/// Points of board in each thread's piece of a step: about ten microseconds of work.
const POINTS_A_JOB: usize = 8192;

/// The arguments of `from_json`.
type Pickled = (String, Option<usize>);

/// Many games that take one move each at every step, on all cores and with the GIL released.
///
///     batch = Batch(1024, 19)
///     step = batch.reset()
///     step = batch.step(step.legal_mask.argmax(axis=1))
///
/// Two passes end a game, which is counted as it stands, so territory rules are refused. A game
/// that reaches `max_moves` (by default twice the points) is truncated. Either way it starts afresh
/// in the same step. `threads` limits the cores used, and never changes a result.
///
/// `batch[slot]` copies a game out, and `batch[slot] = game` copies one in.
#[pyclass(frozen, module = "go_rules", name = "Batch")]
pub struct PyBatch {
    /// Locked only inside `without_gil`, since a step holds it for long.
    batch: Guarded<Batch>,
    games: usize,
    size: Size,
    threads: Threads,
}

impl PyBatch {
    fn of(batch: Batch, threads: Threads) -> Self {
        Self { games: batch.game_count(), size: batch.size(), batch: Guarded::new(batch), threads }
    }

    fn with<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Batch) -> R + Send) -> R {
        without_gil(py, || self.batch.with(work))
    }

    /// Fills a Step after resetting the games, playing the actions, or neither.
    fn advance<'py>(
        &self,
        py: Python<'py>,
        reset: bool,
        actions: Option<&[usize]>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        let step = out.map_or_else(|| StepArrays::blank(py, self.games, self.size), Ok)?;
        let mut arrays = StepArrays::of(&step, self.games, self.size)?;
        let listed = step.getattr(pyo3::intern!(py, "finished"))?;
        let not_a_dict = |_| wrong_type(&listed, "the dict that out.finished must be");
        let listed = listed.cast::<PyDict>().map_err(not_a_dict)?;
        let mut buffers = arrays.buffers()?;
        let finished = self.with(py, |batch| -> Result<Vec<(usize, PyGame)>> {
            if reset {
                batch.reset();
            }
            let games_a_job = (POINTS_A_JOB / self.size.point_count()).min(64);
            let jobs = batch.prepare(actions, buffers.reborrow())?.chunks(games_a_job);
            self.threads.run(jobs, Job::run)?;
            let ended = buffers.terminated.iter().zip(&*buffers.truncated).enumerate();
            let ended = ended.filter(|(_, (terminated, truncated))| **terminated | **truncated);
            Ok(ended
                .filter_map(|(slot, _)| Some((slot, batch.finished(slot)?.clone().into())))
                .collect())
        })?;
        listed.clear();
        finished.into_iter().try_for_each(|(slot, game)| listed.set_item(slot, game))?;
        Ok(step)
    }

    /// A slot's number, which may count back from the end as in a list.
    fn slot(&self, index: &Bound<'_, PyAny>) -> Result<usize> {
        if !index.hasattr("__index__")? || is_bool(index) {
            return Err(wrong_type(index, "the number of a slot"));
        }
        let slot = index.extract::<isize>().ok().and_then(|index| match index {
            0.. => Some(index.unsigned_abs()),
            _ => self.games.checked_add_signed(index),
        });
        let missing = || format!("a batch of {} has no slot {}", self.games, quote(index));
        let missing = || exception("SlotError", (missing(),)).into();
        slot.filter(|&slot| slot < self.games).ok_or_else(missing)
    }
}

copied_by_value!(PyBatch);

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(
        signature = (games, size=Value(Size::default()), rules=Value(Rules::CHINESE), threads=Threads::new(None), max_moves=None, *, komi=None),
        text_signature = "(games, size=19, rules='chinese', threads=None, max_moves=None, *, komi=None)"
    )]
    fn new(
        games: Natural<usize>,
        size: Value<Size>,
        rules: Value<Rules>,
        threads: Threads,
        max_moves: Option<Natural<usize>>,
        komi: Option<Value<HalfPoints>>,
    ) -> Result<Self> {
        let (rules, max_moves) = (with_komi(rules, komi), max_moves.map(|moves| moves.0));
        Ok(Self::of(Batch::new(games.0, size.0, rules, max_moves)?, threads))
    }

    /// Starts every game afresh, and returns the Step that shows them. For `out`, see `step`.
    #[pyo3(signature = (*, out=None))]
    fn reset<'py>(
        &self,
        py: Python<'py>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        self.advance(py, true, None, out)
    }

    /// Plays one action in each game, and returns a Step.
    ///
    /// `actions` is an integer array, or a list of moves in any form. One that is illegal raises
    /// IllegalMoveError, whose `game` is its slot, and no game changes. The arrays are new and are
    /// never written again, unless `out` is a Step to be filled and returned instead.
    #[pyo3(signature = (actions, *, out=None))]
    fn step<'py>(
        &self,
        actions: &Bound<'py, PyAny>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        self.advance(actions.py(), false, Some(&read_actions(actions, self.games, self.size)?), out)
    }

    /// The Step that shows every game as it stands, as is needed after putting games in slots.
    #[pyo3(signature = (*, out=None))]
    fn observe<'py>(
        &self,
        py: Python<'py>,
        out: Option<Bound<'py, PyAny>>,
    ) -> Result<Bound<'py, PyAny>> {
        self.advance(py, false, None, out)
    }

    /// A copy of the game in a slot, with its whole history.
    fn game(&self, slot: &Bound<'_, PyAny>) -> Result<PyGame> {
        let (py, slot) = (slot.py(), self.slot(slot)?);
        let game = self.with(py, |batch| batch.game(slot).cloned());
        Ok(game.ok_or(BatchError::NoSuchSlot(slot))?.into())
    }

    /// Copies a game into a slot. It must be in play, with the batch's size and rules.
    fn set_game(&self, slot: &Bound<'_, PyAny>, game: Value<Game>) -> Result<()> {
        let (py, slot) = (slot.py(), self.slot(slot)?);
        Ok(self.with(py, |batch| batch.set_game(slot, game.0))?)
    }

    /// A copy of the last game that ended or was truncated in a slot, or None.
    fn finished(&self, slot: &Bound<'_, PyAny>) -> Result<Option<PyGame>> {
        let (py, slot) = (slot.py(), self.slot(slot)?);
        Ok(self.with(py, |batch| batch.finished(slot).cloned()).map(PyGame::from))
    }

    /// An independent copy of every game.
    fn copy(&self) -> Self {
        Self::of(Python::attach(|py| self.with(py, |batch| batch.clone())), self.threads)
    }

    /// The (width, height) of every board.
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.size)
    }

    /// The rules of every game.
    #[getter]
    fn rules(&self, py: Python<'_>) -> PyRules {
        PyRules(self.with(py, |batch| batch.rules()))
    }

    /// The number of moves at which a game is truncated.
    #[getter]
    fn max_moves(&self, py: Python<'_>) -> usize {
        self.with(py, |batch| batch.max_moves())
    }

    /// The most threads that a step uses, or None for one on every core.
    #[getter]
    fn threads(&self) -> Option<usize> {
        self.threads.asked
    }

    /// The stored form, which `from_json` reads in this and every later release.
    fn to_json(&self, py: Python<'_>) -> Result<String> {
        Ok(self.with(py, |batch| serde_json::to_string(batch))?)
    }

    /// Loads what `to_json` wrote. Raises ParseError if it is damaged or impossible.
    #[classmethod]
    #[pyo3(signature = (text, threads=Threads::new(None)), text_signature = "($cls, text, threads=None)")]
    fn from_json(class: &Bound<'_, PyType>, text: Text, threads: Threads) -> Result<Self> {
        Ok(Self::of(class.py().detach(|| from_json(&text))?, threads))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyAny>, Pickled)> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(py)?, self.threads.asked)))
    }

    fn __len__(&self) -> usize {
        self.games
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let builtins = slf.py().import("builtins")?;
        let slots = builtins.call_method1("range", (slf.get().games,))?;
        builtins.call_method1("map", (slf.getattr("game")?, slots))
    }

    fn __getitem__(&self, slot: &Bound<'_, PyAny>) -> Result<PyGame> {
        self.game(slot)
    }

    fn __setitem__(&self, slot: &Bound<'_, PyAny>, game: Value<Game>) -> Result<()> {
        self.set_game(slot, game)
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        // Through a copy, so that two locks are never held at once.
        let theirs = other.with(py, |batch| batch.clone());
        self.with(py, |ours| *ours == theirs)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Batch of {} games, {}, {}>", self.games, self.size, self.rules(py).0)
    }
}
