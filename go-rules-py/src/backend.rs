//! What `go_rules.Backend` calls.

use go_rules::Backend;
use pyo3::prelude::*;

use crate::error::Result;
use crate::value::Value;

/// The backend in use.
#[pyfunction]
pub fn active_backend() -> Value<Backend> {
    Value(Backend::active())
}

/// The backends that this CPU can run, fastest first.
#[pyfunction]
pub fn available_backends() -> Vec<Value<Backend>> {
    Backend::available().map(Value).collect()
}

/// Uses this backend from now on, in the whole process.
#[pyfunction]
pub fn force_backend(backend: Value<Backend>) -> Result<()> {
    Ok(backend.0.force()?)
}
