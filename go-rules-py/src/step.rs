//! The actions that go into a step of a batch, and the arrays that come out.

use go_rules::Size;
use go_rules::learn::{PLANES, StepBuffers};
use numpy::{
    Element, PyArray1, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn,
    PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFrozenSet, PySet, PyString};

use crate::argument::move_for;
use crate::arrays::blank;
use crate::error::{Error, Result, in_game, wrong_type};
use crate::point_set::PyPointSet;
use crate::value::python_class;

/// One action for each game, from an integer array or from any sequence of moves.
pub fn read_actions(actions: &Bound<'_, PyAny>, games: usize, size: Size) -> Result<Vec<usize>> {
    let not_actions = || wrong_type(actions, "an array or a list with an action for each game");
    let is_no_list = actions.is_instance_of::<PyString>()
        || actions.is_instance_of::<PyBytes>()
        || actions.is_instance_of::<PySet>()
        || actions.is_instance_of::<PyFrozenSet>()
        || actions.is_instance_of::<PyPointSet>()
        || actions.is_instance_of::<PyDict>();
    let count = actions.len().ok().filter(|_| !is_no_list).ok_or_else(not_actions)?;
    if count != games {
        return Err(Error::Argument(format!("there are {count} actions for {games} games")));
    }
    if let Ok(array) = actions.cast::<PyUntypedArray>() {
        if array.ndim() != 1 {
            let shape = array.getattr("shape")?;
            return Err(Error::Argument(format!("the actions have shape {shape}, not ({games},)")));
        }
        if let Some(actions) = integer_actions(array)? {
            return Ok(actions);
        }
    }
    let action = |mv: PyResult<Bound<'_, PyAny>>| -> Result<usize> {
        let mv = move_for(&mv?, size)?;
        size.action(mv).ok_or_else(|| match mv.point() {
            Some(point) => go_rules::IllegalMove::OffBoard(point).into(),
            None => not_actions(),
        })
    };
    let moves = actions.try_iter()?.enumerate();
    moves.map(|(game, mv)| action(mv).map_err(|error| in_game(error, game).into())).collect()
}

/// The elements of an integer array, unless one is negative and has to be named.
fn integer_actions(array: &Bound<'_, PyUntypedArray>) -> PyResult<Option<Vec<usize>>> {
    if !b"iu".contains(&array.dtype().kind()) {
        return Ok(None);
    }
    // A copy, so that it is aligned and no other thread changes it.
    let wide = array.call_method1(intern!(array.py(), "astype"), (i64::get_dtype(array.py()),))?;
    let wide = wide.cast::<PyArray1<i64>>()?.readonly();
    let wide = wide.as_slice()?;
    let is_natural = wide.iter().fold(0, |signs, action| signs | action) >= 0;
    Ok(is_natural.then(|| wide.iter().map(|&action| action as usize).collect()))
}

/// An array to be filled, which must be exactly as a new one would be.
pub fn borrow<'py, T: Element>(
    name: &str,
    array: &Bound<'py, PyAny>,
    shape: &[usize],
) -> Result<PyReadwriteArrayDyn<'py, T>> {
    let refuse = |fault: String| Error::Argument(format!("out.{name} {fault}"));
    let array = array.cast::<PyArrayDyn<T>>().map_err(|_| {
        wrong_type(
            array,
            &format!("the {} array that out.{name} must be", T::get_dtype(array.py())),
        )
    })?;
    if array.shape() != shape {
        return Err(refuse(format!("has shape {:?}, not {shape:?}", array.shape())));
    }
    if !array.is_c_contiguous() {
        return Err(refuse("is not C-contiguous".into()));
    }
    array.try_readwrite().map_err(|_| refuse("is read-only, or its memory is in use".into()))
}

/// Defines the borrowed arrays of a `go_rules.Step` from a list of their names, types and shapes.
macro_rules! step_arrays {
    ($games:ident, $size:ident; $($name:ident: $type:ty = $shape:expr,)*) => {
        pub struct StepArrays<'py> {
            $($name: PyReadwriteArrayDyn<'py, $type>,)*
        }

        impl<'py> StepArrays<'py> {
            /// A `go_rules.Step` of new arrays.
            pub fn blank(py: Python<'py>, $games: usize, $size: Size) -> PyResult<Bound<'py, PyAny>> {
                python_class!(py, "go_rules", "Step")?.call1(($(blank::<$type>(py, &$shape)?,)*))
            }

            pub fn of(step: &Bound<'py, PyAny>, $games: usize, $size: Size) -> Result<Self> {
                let py = step.py();
                if !step.is_instance(python_class!(py, "go_rules", "Step")?)? {
                    return Err(wrong_type(step, "a Step, whose arrays are to be filled"));
                }
                Ok(Self {$($name: {
                    let array = step.getattr(intern!(py, stringify!($name)))?;
                    borrow(stringify!($name), &array, &$shape)?
                },)*})
            }

            pub fn buffers(&mut self) -> PyResult<StepBuffers<'_>> {
                Ok(StepBuffers { $($name: self.$name.as_slice_mut()?,)* })
            }
        }

        impl Reborrow for StepBuffers<'_> {
            fn reborrow(&mut self) -> StepBuffers<'_> {
                StepBuffers { $($name: self.$name,)* }
            }
        }
    };
}

/// Lends buffers to a step, so that they can be read again after it.
pub trait Reborrow {
    fn reborrow(&mut self) -> StepBuffers<'_>;
}

step_arrays! {
    games, size;
    planes: u8 = [games, PLANES, size.height(), size.width()],
    legal_mask: bool = [games, size.point_count() + 1],
    to_move: i8 = [games],
    mover: i8 = [games],
    rewards: f32 = [games],
    terminated: bool = [games],
    truncated: bool = [games],
}
