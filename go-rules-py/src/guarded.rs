//! State that Python threads share.

use std::sync::{Mutex, PoisonError};

/// The changing state of a Python object.
///
/// pyo3's own borrows raise "already borrowed" if another thread runs during one, and any call into
/// Python may let it. Here the state is lent only to closures that are `Send`, and so hold no
/// handle on Python: no other Python thread can start while one runs, so nobody waits for the lock.
/// State that is used with the GIL released must always be used inside `threads::without_gil`.
pub struct Guarded<T>(Mutex<T>);

impl<T> Guarded<T> {
    pub const fn new(state: T) -> Self {
        Self(Mutex::new(state))
    }

    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R + Send) -> R {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A copy of the state.
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.with(|state| state.clone())
    }
}

impl<T: PartialEq + Send + Sync> PartialEq for Guarded<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.with(|ours| other.with(|theirs| ours == theirs))
    }
}
