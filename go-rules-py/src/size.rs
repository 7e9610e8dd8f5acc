//! Board sizes, which are `go_rules.Size` tuples in Python.

use go_rules::Size;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::argument::{number, point_on};
use crate::error::{Result, wrong_value};
use crate::point_set::Points;
use crate::value::{Value, from_python, into_python, python_class};

const EXPECTED: &str = "a board size (such as 19 or (9, 13), with sides from 1 to 25)";

from_python!(Value<Size>, |object| {
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(Self(text.to_string_lossy().parse()?));
    }
    if !object.is_instance_of::<PyTuple>() && !object.is_instance_of::<PyList>() {
        return Ok(Self(Size::square(number(object, EXPECTED)?)?));
    }
    if object.len()? != 2 {
        return Err(wrong_value(object, EXPECTED));
    }
    let side = |index| number(&object.get_item(index)?, "a board's side, from 1 to 25");
    Ok(Self(Size::new(side(0)?, side(1)?)?))
});

into_python!(Value<Size>, |size, py| {
    python_class!(py, "go_rules", "Size")?.call1((size.0.width(), size.0.height()))
});

/// The size that a side, a pair or a string stands for.
#[pyfunction]
pub fn parse_size(size: Value<Size>) -> Value<Size> {
    size
}

/// The points of a board of this size that are next to a point.
#[pyfunction]
pub fn neighbors(size: Value<Size>, point: &Bound<'_, PyAny>) -> Result<Points> {
    Ok(Points::on(size.0, size.0.neighbors(point_on(point, size.0)?).collect()))
}
