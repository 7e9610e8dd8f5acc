//! Reading SGF, writing games as SGF, and SGF's errors.

use std::path::PathBuf;

use go_rules::sgf::{self, Games, Input, SgfError, SgfErrorKind, Violation};
use pyo3::exceptions::PyOSError;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView, PyString};

use crate::argument::Text;
use crate::error::{Result, exception, repeats, wrong_type};
use crate::game::PyGame;
use crate::guarded::Guarded;
use crate::sgf_record::PyRecord;
use crate::value::{Value, into_python, python_class};

/// Input longer than this is worth letting other threads run for.
const LONG_INPUT: usize = 1 << 16;

fn with_encoding(input: Input<'_>, encoding: Option<Text>) -> Result<Input<'_>> {
    Ok(match encoding {
        Some(name) => input.with_charset(&name.0)?,
        None => input,
    })
}

/// A copy of some data, as input.
fn owned_input(data: &Bound<'_, PyAny>, encoding: Option<Text>) -> Result<Input<'static>> {
    let is_text = data.is_instance_of::<PyString>();
    let is_buffer = data.is_instance_of::<PyByteArray>() || data.is_instance_of::<PyMemoryView>();
    if !(is_text || is_buffer || data.is_instance_of::<PyBytes>()) {
        return Err(wrong_type(data, "SGF as bytes or a str (for a path, see read)"));
    }
    if data.len()? > sgf::MAX_BYTES {
        return Err(SgfError::from(SgfErrorKind::TooLarge).into());
    }
    if is_text && encoding.is_some() {
        return Err(PyTypeError::new_err("a str is already decoded: give no encoding").into());
    }
    if is_text {
        return Ok(data.extract::<Text>()?.0.into());
    }
    let bytes = data.py().get_type::<PyBytes>().call1((data,))?;
    with_encoding(bytes.extract::<&[u8]>().map_err(PyErr::from)?.to_vec().into(), encoding)
}

fn open(py: Python<'_>, path: PathBuf, encoding: Option<Text>) -> Result<Input<'static>> {
    let error = match py.detach(|| Input::open(&path)) {
        Ok(input) => return with_encoding(input, encoding),
        Err(error) => error,
    };
    // Given a number, Python picks the subclass, and sets `errno` and `filename`.
    if let SgfErrorKind::Io { code: Some(code), .. } = *error.kind()
        && cfg!(unix)
    {
        let reason = py.import("os")?.call_method1("strerror", (code,))?.unbind();
        return Err(PyOSError::new_err((code, reason, path.into_os_string())).into());
    }
    Err(error.into())
}

/// The first game in some data.
#[pyfunction]
pub fn parse_record(data: &Bound<'_, PyAny>, encoding: Option<Text>) -> Result<PyRecord> {
    let input = match data.cast::<PyBytes>() {
        Ok(bytes) => with_encoding(bytes.as_bytes().into(), encoding)?,
        Err(_) => owned_input(data, encoding)?,
    };
    let parse = || sgf::parse(input);
    Ok(if data.len()? > LONG_INPUT { data.py().detach(parse) } else { parse() }?.into())
}

/// The first game in a file.
#[pyfunction]
pub fn read_record(py: Python<'_>, path: PathBuf, encoding: Option<Text>) -> Result<PyRecord> {
    let input = open(py, path, encoding)?;
    Ok(py.detach(|| sgf::parse(input))?.into())
}

/// An iterator over the games of a collection.
#[pyclass(frozen, module = "go_rules._core")]
pub struct Records(Guarded<Games<'static>>);

#[pymethods]
impl Records {
    #[staticmethod]
    fn parse(data: &Bound<'_, PyAny>, encoding: Option<Text>) -> Result<Self> {
        Ok(Self(Guarded::new(sgf::games(owned_input(data, encoding)?))))
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf, encoding: Option<Text>) -> Result<Self> {
        Ok(Self(Guarded::new(sgf::games(open(py, path, encoding)?))))
    }

    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__(&self, py: Python<'_>) -> Result<Option<PyRecord>> {
        // `list` runs no Python between games, so nothing else would notice Ctrl-C.
        py.check_signals()?;
        Ok(self.0.with(Iterator::next).transpose()?.map(PyRecord::from))
    }
}

#[pymethods]
impl PyGame {
    /// The game as SGF, which `go_rules.sgf.parse(text).replay()` turns back into an equal game.
    ///
    /// Only a finished game gets a result, and only a counted one gets territory marks.
    fn to_sgf(&self) -> String {
        self.game.with(|game| game.to_sgf())
    }

    /// `to_sgf` as a Record, to which names and comments can be added.
    fn to_record(&self) -> Result<PyRecord> {
        Ok(self.game.with(|game| game.to_record())?.into())
    }

    /// The moves that were played in spite of ko, superko or suicide, as `replay(strict=False)` does.
    #[getter]
    fn violations(&self) -> Vec<Value<Violation>> {
        self.game.with(|game| game.violations()).into_iter().map(Value).collect()
    }
}

into_python!(Value<Violation>, |violation, py| {
    let Violation { move_number, color, fault, .. } = violation.0;
    let (mv, text) = (Value(fault.mv()), violation.0.to_string());
    let fields = (move_number, Value(color), mv, fault.reason(), repeats(fault), text);
    python_class!(py, "go_rules.sgf", "Violation")?.call1(fields)
});

/// The exception for an error of the core's SGF module.
pub fn sgf_exception(error: &SgfError) -> PyErr {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    let (number, reason, mv, repeats) = match *error.kind() {
        SgfErrorKind::Io { kind, .. } => return std::io::Error::new(kind, message).into(),
        SgfErrorKind::UnknownCharset { .. } | SgfErrorKind::InvalidName { .. }
            if line.is_none() =>
        {
            return exception("ArgumentError", (message,));
        }
        SgfErrorKind::IllegalMove(Violation { move_number, fault, .. }) => {
            (move_number, fault.reason(), Some(Value(fault.mv())), repeats(fault))
        }
        SgfErrorKind::OffBoard { move_number: Some(number), .. } => {
            (number, "off_board", None, None)
        }
        SgfErrorKind::InvalidPoint { move_number, .. } => {
            return exception("SgfError", (message, line, column, move_number));
        }
        _ => return exception("SgfError", (message, line, column)),
    };
    exception("SgfMoveError", (message, line, column, number, reason, mv, repeats))
}
