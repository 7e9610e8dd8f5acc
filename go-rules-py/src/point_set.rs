use std::ops::{BitAnd, BitOr, BitXor, Sub};

use go_rules::{Move, Point, PointSet, Size};
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFrozenSet, PyIterator, PyString, PyTuple, PyType};

use crate::argument::{any_move, is_bool, named_move, named_point, point_on};
use crate::error::{Error, Result, wrong_type};
use crate::lazy::Lazy;
use crate::protocols::copied_by_identity;
use crate::value::{Value, into_python, python_class};

/// A frozen set of points: `PointSet(["D4", "Q16"])` or `PointSet("D4 Q16")`.
///
/// It has the operators and methods of a frozenset, equals a set of the same points or of their
/// names, and iterates in the order of actions. A set that came from a board, or was given a
/// `size`, also understands that board's actions.
#[pyclass(frozen, module = "go_rules", name = "PointSet")]
pub struct PyPointSet(Points);

/// A set of points, and the size of the board that it came from if that is known.
#[derive(Clone, Copy)]
pub struct Points {
    set: PointSet,
    size: Option<Size>,
}

impl Points {
    #[inline]
    pub fn on(size: Size, set: PointSet) -> Self {
        Self { set, size: Some(size) }
    }

    pub fn anywhere(set: PointSet) -> Self {
        Self { set, size: None }
    }

    fn combine(self, other: Self, operator: fn(PointSet, PointSet) -> PointSet) -> Self {
        let size = match (self.size, other.size) {
            (Some(ours), Some(theirs)) if ours != theirs => None,
            (ours, theirs) => ours.or(theirs),
        };
        Self { set: operator(self.set, other.set), size }
    }

    /// Reads a `PointSet`, an iterable of points or a string of names. Actions need a size.
    fn read(points: &Bound<'_, PyAny>, size: Option<Size>) -> Result<Self> {
        const EXPECTED: &str = "a collection of points";
        if let Ok(points) = points.cast_exact::<PyPointSet>() {
            return Ok(points.get().0);
        }
        if points.is_instance_of::<PyBytes>() || points.is_instance_of::<PyByteArray>() {
            return Err(wrong_type(points, EXPECTED));
        }
        let set: Result<PointSet> = if let Ok(text) = points.cast::<PyString>() {
            let text = text.to_string_lossy().replace(',', " ");
            text.split_whitespace().map(|name| Ok(name.parse::<Point>()?)).collect()
        } else {
            let point = |item: Bound<'_, PyAny>| match size {
                Some(size) if named_move(&item).is_none() => point_on(&item, size),
                _ => named_point(&item),
            };
            let items = points.try_iter().map_err(|_| wrong_type(points, EXPECTED))?;
            items.map(|item| point(item?)).collect()
        };
        Ok(Self { set: set?, size })
    }
}

/// Points of the board, in any form.
pub fn points_on(points: &Bound<'_, PyAny>, size: Size) -> Result<PointSet> {
    let set = Points::read(points, Some(size))?.set;
    (set - size.points()).first().map_or(Ok(set), |point| Err(Error::OffBoard(point, size)))
}

/// Points in any form, for the core to judge.
pub fn points_for(points: &Bound<'_, PyAny>, size: Size) -> Result<PointSet> {
    Ok(Points::read(points, Some(size))?.set)
}

/// The one empty set, which is what most moves capture.
#[inline]
pub fn no_points(py: Python<'_>) -> PyResult<Bound<'_, PyPointSet>> {
    static EMPTY: Lazy<Py<PyPointSet>> = Lazy::new();
    let create = || Py::new(py, PyPointSet(Points::anywhere(PointSet::EMPTY)));
    Ok(EMPTY.get(create)?.bind(py).clone())
}

into_python!(Points, |points, py| {
    if points.set.is_empty() { no_points(py) } else { Bound::new(py, PyPointSet(points)) }
});

copied_by_identity!(PyPointSet);

fn is_set(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.is_instance(python_class!(value.py(), "collections.abc", "Set")?)
}

impl PyPointSet {
    fn frozenset<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        PyFrozenSet::new(py, self.0.set.iter().map(Value))
    }

    fn read(&self, other: &Bound<'_, PyAny>) -> Result<Points> {
        Points::read(other, self.0.size)
    }

    fn fold(
        &self,
        others: &Bound<'_, PyTuple>,
        operator: fn(PointSet, PointSet) -> PointSet,
    ) -> Result<Points> {
        others.iter().try_fold(self.0, |all, other| Ok(all.combine(self.read(&other)?, operator)))
    }

    /// Applies an operator. With a set that holds more than points, the frozenset's `method` does.
    fn operate(
        &self,
        other: &Bound<'_, PyAny>,
        operator: fn(PointSet, PointSet) -> PointSet,
        method: &str,
    ) -> PyResult<Py<PyAny>> {
        let py = other.py();
        if !other.is_exact_instance_of::<Self>() && !is_set(other)? {
            return Ok(py.NotImplemented());
        }
        match self.read(other) {
            Ok(other) => self.0.combine(other, operator).into_py_any(py),
            Err(_) => self.frozenset(py)?.call_method1(method, (other,)).map(Bound::unbind),
        }
    }
}

#[pymethods]
impl PyPointSet {
    #[new]
    #[pyo3(signature = (points=None, size=None))]
    fn new(points: Option<&Bound<'_, PyAny>>, size: Option<Value<Size>>) -> Result<Self> {
        Ok(Self(match (points, size) {
            (Some(points), Some(Value(size))) => Points::on(size, points_on(points, size)?),
            (Some(points), None) => Points::read(points, None)?,
            (None, size) => Points { set: PointSet::EMPTY, size: size.map(|size| size.0) },
        }))
    }

    /// The points as actions, in order. The size defaults to that of the board they came from.
    #[pyo3(signature = (size=None))]
    fn actions(&self, size: Option<Value<Size>>) -> Result<Vec<usize>> {
        let action = |point: Point| {
            let unknown = || Error::Argument("these points came from no board: give a size".into());
            let size = size.map(|size| size.0).or(self.0.size).ok_or_else(unknown)?;
            size.action(point.into()).ok_or(Error::OffBoard(point, size))
        };
        self.0.set.iter().map(action).collect()
    }

    /// The point with the lowest action, or None if there are none.
    fn first(&self) -> Option<Value<Point>> {
        self.0.set.first().map(Value)
    }

    /// The points in this set or any of the others.
    #[pyo3(signature = (*others))]
    fn union(&self, others: &Bound<'_, PyTuple>) -> Result<Points> {
        self.fold(others, PointSet::bitor)
    }

    /// The points in this set and all of the others.
    #[pyo3(signature = (*others))]
    fn intersection(&self, others: &Bound<'_, PyTuple>) -> Result<Points> {
        self.fold(others, PointSet::bitand)
    }

    /// The points in this set and none of the others.
    #[pyo3(signature = (*others))]
    fn difference(&self, others: &Bound<'_, PyTuple>) -> Result<Points> {
        self.fold(others, PointSet::sub)
    }

    /// The points in exactly one of the two.
    fn symmetric_difference(&self, other: &Bound<'_, PyAny>) -> Result<Points> {
        Ok(self.0.combine(self.read(other)?, PointSet::bitxor))
    }

    /// Whether every point is also in `other`.
    fn issubset(&self, other: &Bound<'_, PyAny>) -> Result<bool> {
        Ok(self.0.set.is_subset(&self.read(other)?.set))
    }

    /// Whether every point of `other` is in this set.
    fn issuperset(&self, other: &Bound<'_, PyAny>) -> Result<bool> {
        Ok(self.read(other)?.set.is_subset(&self.0.set))
    }

    /// Whether no point is also in `other`.
    fn isdisjoint(&self, other: &Bound<'_, PyAny>) -> Result<bool> {
        Ok(self.0.set.is_disjoint(&self.read(other)?.set))
    }

    /// The set itself, since it cannot change.
    fn copy(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __len__(&self) -> usize {
        self.0.set.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, self.0.set.iter().map(Value))?.try_iter()
    }

    fn __contains__(&self, point: &Bound<'_, PyAny>) -> Result<bool> {
        let mv = match (named_move(point), self.0.size) {
            (Some(mv), _) => mv.ok(),
            (None, Some(size)) => any_move(point, size).ok().flatten(),
            // Answering False would hide that an action cannot be looked up.
            _ if !self.0.set.is_empty() && !is_bool(point) && point.hasattr("__index__")? => {
                Some(named_point(point)?.into())
            }
            _ => None,
        };
        Ok(mv.and_then(Move::point).is_some_and(|point| self.0.set.contains(point)))
    }

    fn __and__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(other, PointSet::bitand, "__and__")
    }

    fn __rand__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.__and__(other)
    }

    fn __or__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(other, PointSet::bitor, "__or__")
    }

    fn __ror__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.__or__(other)
    }

    fn __xor__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(other, PointSet::bitxor, "__xor__")
    }

    fn __rxor__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.__xor__(other)
    }

    fn __sub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(other, PointSet::sub, "__sub__")
    }

    fn __rsub__(&self, other: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(other, |ours, theirs| theirs - ours, "__rsub__")
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let Ok(other) = other.cast_exact::<Self>() else {
            if !is_set(other)? {
                return Ok(py.NotImplemented());
            }
            return self.frozenset(py)?.rich_compare(other, operator).map(Bound::unbind);
        };
        let (ours, theirs) = (self.0.set, other.get().0.set);
        let order = match (ours.is_subset(&theirs), theirs.is_subset(&ours)) {
            (false, false) => return matches!(operator, CompareOp::Ne).into_py_any(py),
            (within, around) => around.cmp(&within),
        };
        operator.matches(order).into_py_any(py)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.frozenset(py)?.hash()
    }

    fn __str__(&self) -> String {
        self.0.set.to_string()
    }

    fn __repr__(&self) -> String {
        format!("PointSet('{}')", self.0.set)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Option<String>)) {
        let size = self.0.size.filter(|size| self.0.set.is_subset(&size.points()));
        (py.get_type::<Self>(), (self.__str__(), size.map(|size| size.to_string())))
    }
}
