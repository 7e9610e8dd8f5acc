use go_rules::{Move, Point, Size};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::argument::{named_point, number, point_on};
use crate::error::{Error, Result};
use crate::lazy::Lazy;
use crate::moves::compare;
use crate::protocols::{copied_by_identity, hash_of_name};
use crate::value::{Value, into_python};

/// An intersection: `Point(3, 3)` or `Point("D4")`.
///
/// The column and the row count from 0, with row 0 at the bottom. Letters skip I.
/// A point equals, and hashes as, its name and the Move that plays there. Points sort in the
/// order of their actions.
#[pyclass(frozen, module = "go_rules", name = "Point")]
pub struct PyPoint {
    pub point: Point,
    hash: isize,
}

/// The largest board, whose actions number every point there is.
pub const LARGEST: Size = match Size::square(Size::MAX_SIDE) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

/// Each point has one object, so that results cost no allocation.
pub fn point_object(py: Python<'_>, point: Point) -> PyResult<Bound<'_, PyPoint>> {
    static ALL: Lazy<Vec<Py<PyPoint>>> = Lazy::new();
    let create = |point| Py::new(py, PyPoint { point, hash: hash_of_name(py, point)? });
    let all = ALL.get(|| LARGEST.points().iter().map(create).collect())?;
    Ok(all[point.row() * Size::MAX_SIDE + point.column()].bind(py).clone())
}

into_python!(Value<Point>, |point, py| point_object(py, point.0));
copied_by_identity!(PyPoint);

#[pymethods]
impl PyPoint {
    #[new]
    #[pyo3(signature = (column, row=None))]
    fn new(column: &Bound<'_, PyAny>, row: Option<&Bound<'_, PyAny>>) -> Result<Py<Self>> {
        let point = match row {
            Some(row) => Point::new(
                number(column, "a column, from 0 to 24")?,
                number(row, "a row, from 0 to 24")?,
            )?,
            None => named_point(column)?,
        };
        Ok(point_object(column.py(), point)?.unbind())
    }

    /// The point with this name, such as "D4", in either case.
    #[staticmethod]
    fn parse(name: &Bound<'_, PyAny>) -> Result<Value<Point>> {
        named_point(name).map(Value)
    }

    /// The point that an action stands for on a board of this size.
    #[staticmethod]
    fn from_action(action: &Bound<'_, PyAny>, size: Value<Size>) -> Result<Value<Point>> {
        point_on(action, size.0).map(Value)
    }

    /// The column, from 0 at the left.
    #[getter]
    fn column(&self) -> usize {
        self.point.column()
    }

    /// The row, from 0 at the bottom.
    #[getter]
    fn row(&self) -> usize {
        self.point.row()
    }

    /// `row * width + column` on a board of this size.
    pub fn action(&self, size: Value<Size>) -> Result<usize> {
        size.0.action(self.point.into()).ok_or(Error::OffBoard(self.point, size.0))
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
        compare(Move::Play(self.point), other, operator)
    }

    fn __hash__(&self) -> isize {
        self.hash
    }

    fn __str__(&self) -> String {
        self.point.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Point('{}')", self.point)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
