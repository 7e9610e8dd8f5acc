use go_rules::{Color, HalfPoints, Score, Tally};
use pyo3::prelude::*;

use crate::argument::point_on;
use crate::error::Result;
use crate::outcome::PyOutcome;
use crate::point_set::Points;
use crate::protocols::{copied_by_identity, stored_as_json};
use crate::rules::PyRules;
use crate::value::{Value, by_color};

/// The lines of one player's score. Those that the rules do not count are zero.
#[pyclass(frozen, eq, hash, module = "go_rules", name = "Tally")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyTally(Tally);

impl From<Tally> for PyTally {
    fn from(tally: Tally) -> Self {
        Self(tally)
    }
}

copied_by_identity!(PyTally);
stored_as_json!(PyTally, Tally, |this| this.0);

#[pymethods]
impl PyTally {
    /// Living stones, under area counting.
    #[getter]
    fn stones(&self) -> usize {
        self.0.stones
    }

    /// Points surrounded, including those under dead stones.
    #[getter]
    fn territory(&self) -> usize {
        self.0.territory
    }

    /// Enemy stones captured in play or marked dead, under territory counting.
    #[getter]
    fn prisoners(&self) -> usize {
        self.0.prisoners
    }

    /// White's compensation for handicap stones.
    #[getter]
    fn compensation(&self) -> usize {
        self.0.compensation
    }

    /// White's komi.
    #[getter]
    fn komi(&self) -> Value<HalfPoints> {
        Value(self.0.komi)
    }

    /// The sum of the lines.
    #[getter]
    fn total(&self) -> Value<HalfPoints> {
        Value(self.0.total())
    }

    fn __repr__(&self) -> String {
        let Tally { stones, territory, prisoners, compensation, komi, .. } = self.0;
        format!(
            "<Tally stones={stones} territory={territory} prisoners={prisoners} \
             compensation={compensation} komi={komi}>"
        )
    }
}

/// An itemised count, with the owner of every point. `str(score)` is a table of its lines.
///
/// Totals are whole or half points, which a float holds exactly.
#[pyclass(frozen, eq, hash, module = "go_rules", name = "Score")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyScore(pub Score);

impl From<Score> for PyScore {
    fn from(score: Score) -> Self {
        Self(score)
    }
}

copied_by_identity!(PyScore);
stored_as_json!(PyScore, Score, |this| this.0);

#[pymethods]
impl PyScore {
    /// Black's total.
    #[getter]
    fn black(&self) -> Value<HalfPoints> {
        Value(self.0.black)
    }

    /// White's total, komi included.
    #[getter]
    fn white(&self) -> Value<HalfPoints> {
        Value(self.0.white)
    }

    /// The lines that add up to each total: `score.items.white.komi`.
    #[getter]
    fn items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        by_color(py, |color| PyTally(self.0.items[color]))
    }

    /// The rules that were applied.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules)
    }

    /// The komi that was applied.
    #[getter]
    fn komi(&self) -> Value<HalfPoints> {
        Value(self.0.rules.komi())
    }

    /// Each colour's living stones.
    #[getter]
    fn stones<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        by_color(py, |color| Points::on(self.0.size, self.0.stones[color]))
    }

    /// The points that count as each colour's territory.
    #[getter]
    fn territory<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        by_color(py, |color| Points::on(self.0.size, self.0.territory[color]))
    }

    /// The stones that were taken off before counting.
    #[getter]
    fn dead(&self) -> Points {
        Points::on(self.0.size, self.0.dead)
    }

    /// The points that are neither living stones nor territory.
    #[getter]
    fn neutral(&self) -> Points {
        Points::on(self.0.size, self.0.neutral)
    }

    /// The colour with the higher total, or None for a draw.
    #[getter]
    fn winner(&self) -> Option<Value<Color>> {
        self.0.winner().map(Value)
    }

    /// The difference between the totals, which is never negative.
    #[getter]
    fn margin(&self) -> Value<HalfPoints> {
        Value(self.0.margin())
    }

    /// The result that this count gives.
    #[getter]
    fn outcome(&self) -> PyOutcome {
        PyOutcome(self.0.outcome())
    }

    /// The colour whose living stone or territory this point is, or None.
    fn owner(&self, point: &Bound<'_, PyAny>) -> Result<Option<Value<Color>>> {
        Ok(self.0.owner(point_on(point, self.0.size)?).map(Value))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let Score { black, white, .. } = self.0;
        format!("<Score {}: black {black}, white {white}>", self.0.outcome())
    }
}
