//! Numbers, text and moves as callers give them.

use go_rules::{Move, Point, Size};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};

use crate::error::{Error, Result, quote, wrong_type, wrong_value};
use crate::moves::PyMove;
use crate::point::PyPoint;
use crate::value::{from_python, python_class};

/// Whether the value is Python's or NumPy's `True` or `False`, which pass for numbers.
pub fn is_bool(value: &Bound<'_, PyAny>) -> bool {
    let is_numpy_bool = || {
        python_class!(value.py(), "numpy", "bool_").is_ok_and(|class| value.get_type().is(class))
    };
    value.is_instance_of::<PyBool>() || !value.is_instance_of::<PyInt>() && is_numpy_bool()
}

/// An integer that is not negative, or `None` if it is too large for 64 bits.
fn natural(value: &Bound<'_, PyAny>, expected: &str) -> Result<Option<u64>> {
    if is_bool(value) {
        return Err(wrong_type(value, expected));
    }
    match value.extract::<u64>() {
        Ok(number) => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(wrong_type(value, expected))
        }
        Err(_) if value.call_method0("__index__")?.lt(0)? => Err(wrong_value(value, expected)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// An integer that is not negative and fits the type.
pub fn number<T: TryFrom<u64>>(value: &Bound<'_, PyAny>, expected: &str) -> Result<T> {
    let number = natural(value, expected)?.and_then(|number| number.try_into().ok());
    number.ok_or_else(|| wrong_value(value, expected))
}

/// An argument that counts something, or a seed.
#[derive(Clone, Copy)]
pub struct Natural<T>(pub T);

const NATURAL: &str = "a whole number from 0 to 2**64 - 1";
from_python!(Natural<u64>, |object| number(object, NATURAL).map(Self));
from_python!(Natural<usize>, |object| number(object, NATURAL).map(Self));

/// A `str`. Lone surrogates become U+FFFD, so that the message about them can be printed.
pub struct Text(pub String);

from_python!(Text, |object| match object.cast::<PyString>() {
    Ok(text) => Ok(Self(text.to_string_lossy().into_owned())),
    Err(_) => Err(wrong_type(object, "a str")),
});

/// `True` or `False`, and nothing that merely has a truth value.
#[derive(Clone, Copy)]
pub struct Flag(pub bool);

from_python!(Flag, |object| {
    object.extract().map(Self).map_err(|_| wrong_type(object, "True or False"))
});

const MOVE: &str = "a move (such as \"D4\", \"pass\", a Point, a Move or an action from 0)";

/// A move that needs no board to be understood, or `None` if the value is of another type.
#[inline]
pub fn named_move(value: &Bound<'_, PyAny>) -> Option<Result<Move>> {
    if let Ok(point) = value.cast_exact::<PyPoint>() {
        Some(Ok(point.get().point.into()))
    } else if let Ok(mv) = value.cast_exact::<PyMove>() {
        Some(Ok(mv.get().mv))
    } else {
        let text = value.cast::<PyString>().ok()?;
        Some(text.to_string_lossy().parse().map_err(Error::from))
    }
}

/// A move in any form, or `None` for an action past the pass.
#[inline(always)]
pub fn any_move(value: &Bound<'_, PyAny>, size: Size) -> Result<Option<Move>> {
    match plain_action(value, size) {
        Some(mv) => Ok(Some(mv)),
        None => other_move(value, size),
    }
}

/// The move of an `int` that is one of the board's actions: the case that must be quickest.
#[inline(always)]
pub fn plain_action(value: &Bound<'_, PyAny>, size: Size) -> Option<Move> {
    let action = value.is_exact_instance_of::<PyInt>().then(|| value.extract::<i64>().ok())??;
    size.move_at(action.try_into().ok()?)
}

fn other_move(value: &Bound<'_, PyAny>, size: Size) -> Result<Option<Move>> {
    match named_move(value) {
        Some(mv) => mv.map(Some),
        None => Ok(natural(value, MOVE)?.and_then(|action| size.move_at(action.try_into().ok()?))),
    }
}

/// The refusal of an action past the pass.
#[cold]
pub fn illegal_action(value: &Bound<'_, PyAny>, size: Size, reason: &'static str) -> Error {
    Error::IllegalAction { action: quote(value), pass: size.point_count(), reason }
}

/// A move in any form, for the core to judge.
#[inline]
pub fn move_for(value: &Bound<'_, PyAny>, size: Size) -> Result<Move> {
    any_move(value, size)?.ok_or_else(|| illegal_action(value, size, "off_board"))
}

/// A point in any form, for the core to judge.
pub fn point_for(value: &Bound<'_, PyAny>, size: Size) -> Result<Point> {
    not_a_pass(move_for(value, size)?, value)
}

fn not_a_pass(mv: Move, value: &Bound<'_, PyAny>) -> Result<Point> {
    mv.point().ok_or_else(|| wrong_value(value, "a point, but a pass"))
}

/// A pass, or a move on the board.
pub fn move_on(value: &Bound<'_, PyAny>, size: Size) -> Result<Move> {
    match any_move(value, size)? {
        Some(Move::Play(point)) if !size.contains(point) => Err(Error::OffBoard(point, size)),
        Some(mv) => Ok(mv),
        None => Err(wrong_value(value, &format!("an action on the {size} board"))),
    }
}

/// A point of the board, in any form.
#[inline]
pub fn point_on(value: &Bound<'_, PyAny>, size: Size) -> Result<Point> {
    not_a_pass(move_on(value, size)?, value)
}

/// A point in any form but an action, which means nothing without a board.
pub fn named_point(value: &Bound<'_, PyAny>) -> Result<Point> {
    let expected = "a point (such as \"D4\" or a Point; an action needs a board size)";
    not_a_pass(named_move(value).ok_or_else(|| wrong_type(value, expected))??, value)
}
