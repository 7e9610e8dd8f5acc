//! Methods that several classes have alike.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::argument::Text;

/// `copy.copy` and `copy.deepcopy` of a class that never changes, which return the object itself.
macro_rules! copied_by_identity {
    ($class:ty) => {
        #[pyo3::pymethods]
        impl $class {
            fn __copy__(slf: pyo3::Py<Self>) -> pyo3::Py<Self> {
                slf
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(slf: pyo3::Py<Self>, _memo: pyo3::Py<pyo3::PyAny>) -> pyo3::Py<Self> {
                slf
            }
        }
    };
}

/// `copy.copy` and `copy.deepcopy` of a class with a `copy` method. It is unhashable.
macro_rules! copied_by_value {
    ($class:ty) => {
        #[pyo3::pymethods]
        impl $class {
            #[classattr]
            const __hash__: Option<pyo3::Py<pyo3::PyAny>> = None;

            fn __copy__(&self) -> Self {
                self.copy()
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: pyo3::Py<pyo3::PyAny>) -> Self {
                self.copy()
            }
        }
    };
}

/// `to_json`, `from_json` and pickling, through the core's serde form. The class needs
/// `From<$core>`, and `$lend` gives the value to store.
macro_rules! stored_as_json {
    ($class:ty, $core:ty, |$this:ident| $lend:expr) => {
        #[pyo3::pymethods]
        impl $class {
            /// The stored form, which `from_json` reads in this and every later release.
            /// Pickles hold the same text, and Rust's serde support writes it too.
            fn to_json(&self) -> $crate::error::Result<String> {
                let $this = self;
                Ok(serde_json::to_string(&$lend)?)
            }

            /// Loads what `to_json` wrote. Raises ParseError if it is damaged or impossible.
            #[classmethod]
            fn from_json(
                _class: &pyo3::Bound<'_, pyo3::types::PyType>,
                text: $crate::argument::Text,
            ) -> $crate::error::Result<Self> {
                Ok($crate::protocols::from_json::<$core>(&text)?.into())
            }

            fn __reduce__<'py>(
                slf: &pyo3::Bound<'py, Self>,
            ) -> $crate::error::Result<(pyo3::Bound<'py, pyo3::PyAny>, (String,))> {
                use pyo3::types::PyAnyMethods;
                Ok((slf.as_any().get_type().getattr("from_json")?, (slf.get().to_json()?,)))
            }
        }
    };
}

pub(crate) use {copied_by_identity, copied_by_value, stored_as_json};

/// Reads a stored form, which an editor may have given a byte order mark.
pub fn from_json<T: serde::de::DeserializeOwned>(text: &Text) -> serde_json::Result<T> {
    serde_json::from_str(text.0.trim_start_matches('\u{feff}'))
}

/// The hash of a value that equals its own name, as a point or a result does.
pub fn hash_of_name(py: Python<'_>, value: impl ToString) -> PyResult<isize> {
    PyString::new(py, &value.to_string()).hash()
}

/// Whether a string is exactly this value's name. Other spellings would hash differently.
pub fn is_name_of(text: &Bound<'_, PyString>, value: impl ToString) -> bool {
    *text == *value.to_string()
}
