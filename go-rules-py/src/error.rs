//! The core's errors as the exceptions of `go_rules.errors`.

use go_rules::learn::{ArrayError, BatchError};
use go_rules::sgf::SgfError;
use go_rules::{
    BackendError, BoardError, GameError, HandicapError, IllegalMove, ParseError, Point, PointError,
    Size, SizeError,
};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::sgf::sgf_exception;
use crate::value::{Value, python_class};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    /// An action with no move to stand for, which is refused like a point off the board.
    #[error("action {action} is illegal: {}", match *reason {
        "not_in_play" => "the game is not in play".into(),
        "wrong_turn" => "it is the other player's turn".into(),
        _ => format!("it is off the board, where the pass is {pass}"),
    })]
    IllegalAction { action: String, pass: usize, reason: &'static str },
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Handicap(#[from] HandicapError),
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Sgf(#[from] SgfError),
    #[error("the stored data is not valid: {0}")]
    Stored(#[from] serde_json::Error),
    #[error(transparent)]
    Point(#[from] PointError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Backend(#[from] BackendError),
    #[error(transparent)]
    Array(#[from] ArrayError),
    #[error(transparent)]
    Batch(#[from] BatchError),
    #[error("{0} is off the {1} board")]
    OffBoard(Point, Size),
    /// Any other argument of the right type that cannot be used.
    #[error("{0}")]
    Argument(String),
    #[error(transparent)]
    Python(#[from] PyErr),
}

impl From<Error> for PyErr {
    #[cold]
    fn from(error: Error) -> Self {
        let message = match error {
            Error::Python(error) => return error,
            Error::Sgf(error) => return sgf_exception(&error),
            _ => error.to_string(),
        };
        let class = match error {
            Error::IllegalMove(fault) | Error::Game(GameError::IllegalMove(fault)) => {
                let details = (message, fault.reason(), Value(fault.mv()), repeats(fault));
                return exception("IllegalMoveError", details);
            }
            Error::IllegalAction { reason, .. } => {
                return exception("IllegalMoveError", (message, reason));
            }
            Error::Batch(BatchError::IllegalMove { game, error }) => {
                return in_game(error.into(), game);
            }
            Error::Batch(BatchError::NoSuchAction { game, action, pass }) => {
                let action = action.to_string();
                return in_game(Error::IllegalAction { action, pass, reason: "off_board" }, game);
            }
            Error::Game(_) => "GameError",
            Error::Board(_) | Error::Array(ArrayError::Board(_)) => "BoardError",
            Error::Handicap(_) => "HandicapError",
            Error::Parse(_) | Error::Stored(_) => "ParseError",
            _ => "ArgumentError",
        };
        exception(class, (message,))
    }
}

/// For superko, how many moves had been played when the position stood before.
pub fn repeats(fault: IllegalMove) -> Option<usize> {
    match fault {
        IllegalMove::Superko { repeats, .. } => Some(repeats),
        _ => None,
    }
}

/// The exception for an error in one game of a batch, which names the game and any reason.
#[cold]
pub fn in_game(error: Error, game: usize) -> PyErr {
    let error = PyErr::from(error);
    let name_game = |error: &Bound<'_, PyAny>| {
        let reason = error.getattr_opt("reason")?.map(|reason| format!(" [{reason}]"));
        error.setattr("args", (format!("game {game}: {error}{}", reason.unwrap_or_default()),))?;
        error.setattr("game", game)
    };
    Python::attach(|py| name_game(error.value(py))).err().unwrap_or(error)
}

/// An instance of the class with this name in `go_rules.errors`.
pub fn exception(class: &str, arguments: impl for<'py> PyCallArgs<'py>) -> PyErr {
    Python::attach(|py| {
        let instance = python_class!(py, "go_rules", "errors")
            .and_then(|errors| errors.call_method1(class, arguments));
        instance.map_or_else(|error| error, PyErr::from_value)
    })
}

/// A `TypeError` that names the value and says what was expected instead.
#[cold]
pub fn wrong_type(value: &Bound<'_, PyAny>, expected: &str) -> Error {
    PyTypeError::new_err(format!("{} is not {expected}", quote(value))).into()
}

/// An `ArgumentError` that names the value and says what was expected instead.
#[cold]
pub fn wrong_value(value: &Bound<'_, PyAny>, expected: &str) -> Error {
    Error::Argument(format!("{} is not {expected}", quote(value)))
}

/// The value's `repr`, cut short enough for a message.
pub fn quote(value: &Bound<'_, PyAny>) -> String {
    const LONGEST: usize = 60;
    let Ok(repr) = value.repr() else {
        return format!("this {}", value.get_type());
    };
    let repr = repr.to_string_lossy();
    match repr.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &repr[..end]),
        None => repr.into_owned(),
    }
}
