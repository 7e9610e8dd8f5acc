use go_rules::{Color, Event, Leniency, Move};
use pyo3::prelude::*;

use crate::board::PyBoard;
use crate::outcome::PyOutcome;
use crate::point_set::Points;
use crate::protocols::{copied_by_identity, stored_as_json};
use crate::value::{Value, by_color};

/// Something that happened in a game, as `Game.events` lists it and `Game.undo` returns it.
///
/// `kind` says what it was. Attributes that belong to other kinds are None.
#[pyclass(frozen, eq, hash, module = "go_rules", name = "Event")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyEvent(pub Event);

impl From<Event> for PyEvent {
    fn from(event: Event) -> Self {
        Self(event)
    }
}

copied_by_identity!(PyEvent);
stored_as_json!(PyEvent, Event, |this| this.0);

/// The value, if the event is of this kind.
macro_rules! field {
    ($this:ident, $kind:pat => $value:expr) => {
        if let $kind = &$this.0 { Some($value) } else { None }
    };
}

#[pymethods]
impl PyEvent {
    /// "move", "setup", "marks", "resume" or "end".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            Event::Move { .. } => "move",
            Event::Setup { .. } => "setup",
            Event::Marks { .. } => "marks",
            Event::Resume(_) => "resume",
            Event::End(_) => "end",
            _ => "other",
        }
    }

    /// Who played the move.
    #[getter]
    fn color(&self) -> Option<Value<Color>> {
        field!(self, Event::Move { color, .. } => Value(*color))
    }

    /// The move.
    #[getter(r#move)]
    fn mv(&self) -> Option<Value<Move>> {
        field!(self, Event::Move { mv, .. } => Value(*mv))
    }

    /// The least leniency that admits the move.
    #[getter]
    fn leniency(&self) -> Option<Value<Leniency>> {
        field!(self, Event::Move { leniency, .. } => Value(*leniency))
    }

    /// The position that was set up.
    #[getter]
    fn board(&self) -> Option<PyBoard> {
        field!(self, Event::Setup { board, .. } => PyBoard::read_only(**board))
    }

    /// Who moves next after a setup or a resumption.
    #[getter]
    fn to_move(&self) -> Option<Value<Color>> {
        field!(self, Event::Setup { to_move, .. } | Event::Resume(to_move) => Value(*to_move))
    }

    /// The stones marked dead.
    #[getter]
    fn dead(&self) -> Option<Points> {
        field!(self, Event::Marks { dead, .. } => Points::anywhere(**dead))
    }

    /// Who had accepted the marks.
    #[getter]
    fn accepted<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        field!(self, Event::Marks { accepted, .. } => by_color(py, |color| accepted[color]))
            .transpose()
    }

    /// How the game ended.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        field!(self, Event::End(outcome) => PyOutcome(*outcome))
    }

    fn __repr__(&self) -> String {
        let details = match &self.0 {
            Event::Move { color, mv, .. } => format!("{color} {mv}"),
            Event::Setup { to_move, .. } | Event::Resume(to_move) => format!("{to_move} to move"),
            Event::Marks { dead, .. } => format!("dead {dead:?}"),
            Event::End(outcome) => outcome.to_string(),
            other => format!("{other:?}"),
        };
        format!("<Event {}: {details}>", self.kind())
    }
}
