//! Work on several cores with the GIL released, in a process that may fork at any time.

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::argument::number;
use crate::error::{Error, Result, wrong_value};
use crate::guarded::Guarded;
use crate::value::from_python;

/// Calls of [`without_gil`] that are under way, and forks that are about to happen.
static WORKING: AtomicUsize = AtomicUsize::new(0);
static FORKING: AtomicUsize = AtomicUsize::new(0);

/// Releases the GIL for work that takes locks. No fork happens in the middle of it, so a child
/// never inherits a held lock or a half-made step.
pub fn without_gil<R: Send>(py: Python<'_>, work: impl FnOnce() -> R + Send) -> R {
    struct Working;
    impl Drop for Working {
        fn drop(&mut self) {
            WORKING.fetch_sub(1, SeqCst);
        }
    }

    // A fork needs the GIL, so keeping it makes the fork wait.
    if FORKING.load(SeqCst) > 0 {
        return work();
    }
    WORKING.fetch_add(1, SeqCst);
    py.detach(|| {
        let _working = Working;
        work()
    })
}

#[pyfunction]
fn before_fork() {
    FORKING.fetch_add(1, SeqCst);
    while WORKING.load(SeqCst) > 0 {
        std::thread::sleep(Duration::from_micros(50));
    }
}

#[pyfunction]
fn after_fork_in_parent() {
    FORKING.fetch_sub(1, SeqCst);
}

#[pyfunction]
fn after_fork_in_child() {
    FORKING.store(0, SeqCst);
    POOLS.with(BTreeMap::clear);
}

/// Asks Python, where it can fork, to say when it does.
pub fn watch_forks(py: Python<'_>) -> PyResult<()> {
    let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? else { return Ok(()) };
    let hooks = PyDict::new(py);
    hooks.set_item("before", wrap_pyfunction!(before_fork, py)?)?;
    hooks.set_item("after_in_parent", wrap_pyfunction!(after_fork_in_parent, py)?)?;
    hooks.set_item("after_in_child", wrap_pyfunction!(after_fork_in_child, py)?)?;
    register.call((), Some(&hooks)).map(drop)
}

/// A pool for each number of helper threads. They are never dropped: a forked child has none of
/// their threads, and can only forget them.
static POOLS: Guarded<BTreeMap<usize, &ThreadPool>> = Guarded::new(BTreeMap::new());

/// How many threads to use: as many as were asked for, but no more than there are cores.
#[derive(Clone, Copy)]
pub struct Threads {
    pub asked: Option<usize>,
    count: usize,
}

from_python!(Threads, |object| {
    const EXPECTED: &str = "a number of threads (1 or more, or None for every core)";
    match (!object.is_none()).then(|| number(object, EXPECTED)).transpose()? {
        Some(0) => Err(wrong_value(object, EXPECTED)),
        asked => Ok(Self::new(asked)),
    }
});

impl Threads {
    pub fn new(asked: Option<usize>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { asked, count: asked.map_or(cores, |asked| asked.min(cores)) }
    }

    /// Runs every job. The calling thread takes part, so no time is lost while the others wake.
    /// Call it inside [`without_gil`].
    pub fn run<J: Send>(self, jobs: impl Iterator<Item = J>, run: impl Fn(J) + Sync) -> Result<()> {
        let jobs = VecDeque::from_iter(jobs);
        let helpers = self.count.min(jobs.len()).saturating_sub(1);
        if helpers == 0 {
            jobs.into_iter().for_each(run);
            return Ok(());
        }
        let jobs = Guarded::new(jobs);
        // Starting from opposite ends keeps most jobs on the core that had their data last time.
        let work = |next: fn(&mut VecDeque<J>) -> Option<J>| {
            std::iter::from_fn(|| jobs.with(next)).for_each(&run);
        };
        self.pool()?.in_place_scope(|scope| {
            (0..helpers).for_each(|_| scope.spawn(|_| work(VecDeque::pop_back)));
            work(VecDeque::pop_front);
        });
        Ok(())
    }

    fn pool(self) -> Result<&'static ThreadPool> {
        let helpers = self.count - 1;
        POOLS.with(|pools| {
            if let Some(&pool) = pools.get(&helpers) {
                return Ok(pool);
            }
            let pool = ThreadPoolBuilder::new().num_threads(helpers).build();
            let pool = pool.map_err(|error| Error::Python(std::io::Error::other(error).into()))?;
            Ok(*pools.entry(helpers).or_insert(Box::leak(Box::new(pool))))
        })
    }
}
