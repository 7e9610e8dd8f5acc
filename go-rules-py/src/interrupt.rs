//! Ctrl-C for work that cannot be cut into pieces.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Runs the work on a thread of its own. After Ctrl-C it is left to finish unheard.
pub fn run_interruptibly<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = channel();
    std::thread::Builder::new().spawn(move || sender.send(work()).is_ok())?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(Duration::from_millis(50))) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(stopped) => return Err(PyRuntimeError::new_err(stopped.to_string())),
        }
    }
}
