//! The Python binding of `go-rules`. It converts values and errors; the rules are in the core.
//!
//! Enums, exceptions and plain records are Python classes in `python/go_rules`, which this crate
//! looks up. Doc comments on what Python sees are its docstrings.

mod argument;
mod arrays;
mod backend;
mod batch;
mod board;
mod ending;
mod error;
mod event;
mod game;
mod group;
mod guarded;
mod interrupt;
mod lazy;
mod life;
mod moves;
mod outcome;
mod point;
mod point_set;
mod protocols;
mod rules;
mod samples;
mod score;
mod sgf;
mod sgf_node;
mod sgf_record;
mod size;
mod step;
mod svg;
mod symmetry;
mod threads;
mod value;

#[pyo3::pymodule(gil_used = true)]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arrays::action_sources,
        backend::{active_backend, available_backends, force_backend},
        batch::PyBatch,
        board::PyBoard,
        event::PyEvent,
        game::PyGame,
        group::PyGroup,
        moves::PyMove,
        outcome::PyOutcome,
        point::PyPoint,
        point_set::PyPointSet,
        rules::{PyRules, fixed_handicap, parse_komi},
        samples::SampleReader,
        score::{PyScore, PyTally},
        sgf::{Records, parse_record, read_record},
        sgf_node::PyNode,
        sgf_record::PyRecord,
        size::{neighbors, parse_size},
        symmetry::{inverse_symmetry, transform_move, transform_points, transform_size},
        value::parse_name,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // The package says what is public.
        module.delattr("__all__")?;
        crate::threads::watch_forks(module.py())
    }
}
