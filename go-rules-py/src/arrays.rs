//! Boards, games and scores as NumPy arrays.

use go_rules::learn::PLANES;
use go_rules::{Board, Point, Size, Symmetry};
use numpy::ndarray::{ArrayView, Dimension, IntoDimension};
use numpy::{
    Element, PyArray, PyArray1, PyArray2, PyArray3, PyArrayDescrMethods, PyArrayMethods,
    PyUntypedArray, PyUntypedArrayMethods, ToPyArray,
};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::board::PyBoard;
use crate::error::{Error, Result, exception, wrong_type};
use crate::game::PyGame;
use crate::score::PyScore;
use crate::value::{Value, python_class};

const MOST_POINTS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A new array with these elements.
fn shaped<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    shape: impl IntoDimension<Dim = D>,
    elements: &[T],
) -> Result<Bound<'py, PyArray<T, D>>> {
    let view = ArrayView::from_shape(shape.into_dimension(), elements);
    Ok(view.map_err(|error| Error::Argument(error.to_string()))?.to_pyarray(py))
}

/// A new array [row, column] with an element for each point.
pub fn grid<'py, T: Element>(
    py: Python<'py>,
    size: Size,
    elements: &[T],
) -> Result<Bound<'py, PyArray2<T>>> {
    shaped(py, (size.height(), size.width()), elements)
}

/// A new array that is about to be filled, and so is not cleared first.
pub fn blank<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Bound<'py, PyAny>> {
    python_class!(py, "numpy", "empty")?.call1((PyTuple::new(py, shape)?, T::get_dtype(py)))
}

#[pymethods]
impl PyBoard {
    /// An int8 array [row, column] with row 0 at the bottom: 1 for Black, -1 for White, 0 if empty.
    fn to_numpy<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<i8>>> {
        grid(py, self.size, &self.get().to_array())
    }

    /// The inverse of `to_numpy`, from an array of any numeric type or from nested lists.
    ///
    /// Raises BoardError if an element is not 1, -1 or 0, or a group has no liberty.
    #[staticmethod]
    fn from_numpy(array: &Bound<'_, PyAny>) -> Result<Self> {
        let numbers = python_class!(array.py(), "numpy", "asarray")?.call1((array,))?;
        let numbers = numbers.cast_into::<PyUntypedArray>().map_err(PyErr::from)?;
        if !b"iuf".contains(&numbers.dtype().kind()) {
            return Err(wrong_type(array, "an array of the numbers 1, -1 and 0"));
        }
        let refuse = |message: String| Error::from(exception("BoardError", (message,)));
        let &[height, width] = numbers.shape() else {
            let shape = numbers.getattr("shape")?;
            return Err(refuse(format!("a board's shape is (height, width), not {shape}")));
        };
        let size = Size::new(width, height)?;
        let values = numbers.call_method1("astype", (f64::get_dtype(array.py()), "C"))?;
        let values = values.cast_into::<PyArray2<f64>>().map_err(PyErr::from)?;
        let values = values.to_vec().map_err(PyErr::from)?;
        // Checked before it is narrowed, which would turn 255 or -1.2 into a stone.
        let stone = |(point, value): (Point, f64)| match [-1.0, 0.0, 1.0].contains(&value) {
            true => Ok(value as i8),
            false => Err(refuse(format!("{value} at {point} is not 1 (black), -1 (white) or 0"))),
        };
        let stones: Vec<i8> = size.points().iter().zip(values).map(stone).collect::<Result<_>>()?;
        Ok(Board::from_array(size, &stones)?.into())
    }

    /// A uint16 array [row, column]: for each stone its group's liberties, and 0 on empty points.
    fn liberty_counts<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<u16>>> {
        grid(py, self.size, &self.get().liberty_counts())
    }

    /// `area` as an int8 array [row, column]: 1 for Black, -1 for White and 0 for neither.
    fn ownership<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<i8>>> {
        grid(py, self.size, &self.get().area_array())
    }
}

#[pymethods]
impl PyScore {
    /// `owner` as an int8 array [row, column]: 1 for Black, -1 for White and 0 for neither.
    fn ownership<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray2<i8>>> {
        grid(py, self.0.size, &self.0.ownership())
    }
}

#[pymethods]
impl PyGame {
    /// A bool array that says for each action whether it is legal, superko included. The pass is
    /// last.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray1<bool>>> {
        let mask = &mut [false; MOST_POINTS + 1][..=self.size.point_count()];
        self.game.with(|game| game.write_legal_mask(mask))?;
        Ok(PyArray1::from_slice(py, mask))
    }

    /// AlphaGo Zero's input planes, as a uint8 array [17, height, width].
    ///
    /// They are the mover's stones and the opponent's, in pairs for the last 8 positions, newest
    /// first and zero before the start; then ones if Black is to move.
    fn planes<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyArray3<u8>>> {
        let array = PyArray3::zeros(py, (PLANES, self.size.height(), self.size.width()), false);
        let mut planes = array.readwrite();
        let elements = planes.as_slice_mut().map_err(PyErr::from)?;
        self.game.with(|game| game.write_planes(elements))?;
        Ok(array)
    }
}

/// For each action after a symmetry, the action that it was before.
#[pyfunction]
pub fn action_sources(
    py: Python<'_>,
    symmetry: Value<Symmetry>,
    size: Value<Size>,
) -> Result<Bound<'_, PyArray1<isize>>> {
    let actions = Vec::from_iter(0..=size.0.point_count() as isize);
    Ok(PyArray1::from_vec(py, symmetry.0.policy(size.0, &actions)?))
}
