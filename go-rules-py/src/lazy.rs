//! Python objects that are made once.

use std::sync::OnceLock;

use pyo3::PyResult;

/// A value made on first use. Threads that race each make one, and the first is kept.
///
/// pyo3's `PyOnceLock` lets other threads run while it is locked, so one of them could fork a
/// child that waits for it for ever.
pub struct Lazy<T>(OnceLock<T>);

impl<T> Lazy<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline]
    pub fn get(&self, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        match self.0.get() {
            Some(value) => Ok(value),
            None => self.fill(make),
        }
    }

    #[cold]
    fn fill(&self, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        make().map(|value| self.0.get_or_init(|| value))
    }
}
