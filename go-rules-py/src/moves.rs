use go_rules::{Move, Point, Size};
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::argument::{move_on, named_move};
use crate::error::{Result, wrong_type};
use crate::lazy::Lazy;
use crate::point::{LARGEST, point_object};
use crate::protocols::{copied_by_identity, hash_of_name, is_name_of};
use crate::value::{Value, into_python};

/// What a player does in a turn: `Move("D4")`, `Move(point)` or `Move.PASS`.
///
/// A move equals, and hashes as, its name and the Point that it plays on.
#[pyclass(frozen, module = "go_rules", name = "Move")]
pub struct PyMove {
    pub mv: Move,
    hash: isize,
}

impl PyMove {
    fn create(py: Python<'_>, mv: Move) -> PyResult<Self> {
        Ok(Self { mv, hash: hash_of_name(py, mv)? })
    }
}

/// Each move has one object, so that results cost no allocation.
fn move_object(py: Python<'_>, mv: Move) -> PyResult<Bound<'_, PyMove>> {
    static PLAYS: Lazy<Vec<Py<PyMove>>> = Lazy::new();
    let Move::Play(point) = mv else {
        return Ok(py.get_type::<PyMove>().getattr("PASS")?.cast_into()?);
    };
    let create = |point| Py::new(py, PyMove::create(py, Move::Play(point))?);
    let plays = PLAYS.get(|| LARGEST.points().iter().map(create).collect())?;
    Ok(plays[point.row() * Size::MAX_SIDE + point.column()].bind(py).clone())
}

into_python!(Value<Move>, |mv, py| move_object(py, mv.0));
copied_by_identity!(PyMove);

/// Compares a move with a point or a move, or for equality with a name.
pub fn compare(mv: Move, other: &Bound<'_, PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
    let py = other.py();
    match (other.cast::<PyString>(), operator) {
        (Ok(text), CompareOp::Eq) => is_name_of(text, mv).into_py_any(py),
        (Ok(text), CompareOp::Ne) => (!is_name_of(text, mv)).into_py_any(py),
        (Ok(_), _) => Ok(py.NotImplemented()),
        (Err(_), _) => match named_move(other) {
            Some(other) => operator.matches(mv.cmp(&other?)).into_py_any(py),
            None => Ok(py.NotImplemented()),
        },
    }
}

#[pymethods]
impl PyMove {
    #[new]
    fn new(r#move: &Bound<'_, PyAny>) -> Result<Py<Self>> {
        let expected = "a move (such as \"D4\" or \"pass\"; for an action, see Move.from_action)";
        let mv = named_move(r#move).ok_or_else(|| wrong_type(r#move, expected))??;
        Ok(move_object(r#move.py(), mv)?.unbind())
    }

    #[classattr]
    #[pyo3(name = "PASS")]
    fn pass(py: Python<'_>) -> PyResult<Self> {
        Self::create(py, Move::Pass)
    }

    /// The move with this name, such as "D4" or "pass", in either case.
    #[staticmethod]
    fn parse(name: &Bound<'_, PyAny>) -> Result<Py<Self>> {
        Self::new(name)
    }

    /// The move that an action stands for on a board of this size.
    #[staticmethod]
    fn from_action(action: &Bound<'_, PyAny>, size: Value<Size>) -> Result<Value<Move>> {
        move_on(action, size.0).map(Value)
    }

    /// The point played, or None for a pass.
    #[getter]
    fn point(&self) -> Option<Value<Point>> {
        self.mv.point().map(Value)
    }

    /// Whether it is a pass.
    #[getter]
    fn is_pass(&self) -> bool {
        self.mv == Move::Pass
    }

    /// `row * width + column` on a board of this size, or `width * height` for a pass.
    fn action(&self, py: Python<'_>, size: Value<Size>) -> Result<usize> {
        match self.mv {
            Move::Play(point) => point_object(py, point)?.get().action(size),
            Move::Pass => Ok(size.0.point_count()),
        }
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
        compare(self.mv, other, operator)
    }

    fn __hash__(&self) -> isize {
        self.hash
    }

    fn __str__(&self) -> String {
        self.mv.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.mv)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
