use go_rules::{Color, HalfPoints, Outcome};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::argument::Text;
use crate::error::Result;
use crate::protocols::{copied_by_identity, hash_of_name, is_name_of};
use crate::value::Value;

/// How a game ended. It prints and parses as in SGF: B+3.5, 0, W+R, W+T, B+F or Void.
///
/// An outcome equals, and hashes as, the string that it prints.
#[pyclass(frozen, module = "go_rules", name = "Outcome")]
pub struct PyOutcome(pub Outcome);

copied_by_identity!(PyOutcome);

#[pymethods]
impl PyOutcome {
    #[new]
    fn new(text: Text) -> Result<Self> {
        Ok(Self(text.0.parse()?))
    }

    /// The winner, or None for a draw or no result.
    #[getter]
    fn winner(&self) -> Option<Value<Color>> {
        self.0.winner().map(Value)
    }

    /// The difference in points, or None if the game was not counted.
    #[getter]
    fn margin(&self) -> Option<Value<HalfPoints>> {
        self.0.margin().map(Value)
    }

    /// "points", "draw", "resignation", "time", "forfeit" or "no_result".
    #[getter]
    fn reason(&self) -> &'static str {
        match self.0 {
            Outcome::Points { .. } => "points",
            Outcome::Draw => "draw",
            Outcome::Resignation { .. } => "resignation",
            Outcome::Time { .. } => "time",
            Outcome::Forfeit { .. } => "forfeit",
            Outcome::NoResult => "no_result",
            _ => "other",
        }
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        match (other.cast::<Self>(), other.cast::<PyString>()) {
            (Ok(outcome), _) => (self.0 == outcome.get().0).into_py_any(other.py()),
            (_, Ok(text)) => is_name_of(text, self.0).into_py_any(other.py()),
            _ => Ok(other.py().NotImplemented()),
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        hash_of_name(py, self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Outcome('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
