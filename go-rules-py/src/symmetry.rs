//! What `go_rules.Symmetry` calls.

use go_rules::{Move, Size, Symmetry};
use pyo3::prelude::*;

use crate::argument::move_on;
use crate::error::Result;
use crate::point_set::{Points, points_on};
use crate::value::Value;

/// The symmetry that undoes this one.
#[pyfunction]
pub fn inverse_symmetry(symmetry: Value<Symmetry>) -> Value<Symmetry> {
    Value(symmetry.0.inverse())
}

/// The size of a board afterwards.
#[pyfunction]
pub fn transform_size(symmetry: Value<Symmetry>, size: Value<Size>) -> Value<Size> {
    Value(symmetry.0.size(size.0))
}

/// Where a move on a board of this size goes.
#[pyfunction]
pub fn transform_move(
    symmetry: Value<Symmetry>,
    size: Value<Size>,
    r#move: &Bound<'_, PyAny>,
) -> Result<Option<Value<Move>>> {
    Ok(symmetry.0.mv(size.0, move_on(r#move, size.0)?).map(Value))
}

/// Where points of a board of this size go.
#[pyfunction]
pub fn transform_points(
    symmetry: Value<Symmetry>,
    size: Value<Size>,
    points: &Bound<'_, PyAny>,
) -> Result<Points> {
    Ok(Points::on(symmetry.0.size(size.0), symmetry.0.points(size.0, points_on(points, size.0)?)))
}
