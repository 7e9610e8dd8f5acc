use go_rules::{Board, Color, Game, HalfPoints, Leniency, Move, Phase, PointSet, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::argument::{any_move, illegal_action};
use crate::board::PyBoard;
use crate::error::{Result, wrong_type};
use crate::event::PyEvent;
use crate::guarded::Guarded;
use crate::point_set::{Points, points_for};
use crate::protocols::{copied_by_value, stored_as_json};
use crate::rules::{PyRules, handicap_count, with_komi};
use crate::value::{Value, from_python};

/// The referee: a board with rules, a turn, a history and a phase.
///
/// `size` is a side or (width, height), from 1 to 25. `rules` is Rules or a preset's name.
/// `handicap` is a number of stones, placed as GTP does, or the points of a free placement; White
/// then moves first. A `komi` that is given stands; otherwise a handicap makes it 0.5.
///
///     game = Game(9)
///     for move in ["E5", "pass", "pass"]:
///         game.play(move)
///     game.accept()
///     str(game.outcome)  # "B+73.5"
///
/// A refused call changes nothing. Games are equal when their rules, start and events are.
#[pyclass(frozen, eq, module = "go_rules", name = "Game")]
#[derive(PartialEq)]
pub struct PyGame {
    pub size: Size,
    pub game: Guarded<Game>,
}

impl From<Game> for PyGame {
    fn from(game: Game) -> Self {
        Self { size: game.size(), game: Guarded::new(game) }
    }
}

impl PyGame {
    /// The points that a query of the game finds.
    pub fn find(&self, query: impl FnOnce(&Game) -> PointSet + Send) -> Points {
        Points::on(self.size, self.game.with(|game| query(game)))
    }

    /// Reads a move by `color`, or by the player to move. An action past the pass is refused for
    /// the same reason as a point off the board would be.
    #[inline(always)]
    fn read_move(&self, value: &Bound<'_, PyAny>, color: Option<Color>) -> Result<Move> {
        any_move(value, self.size)?.ok_or_else(|| {
            let reason = self.game.with(|game| match (game.check(Move::Pass), color) {
                (Err(fault), _) => fault.reason(),
                (_, Some(color)) if color != game.to_move() => "wrong_turn",
                _ => "off_board",
            });
            illegal_action(value, self.size, reason)
        })
    }
}

from_python!(Value<Game>, |object| match object.cast::<PyGame>() {
    Ok(game) => Ok(Self(game.get().game.get())),
    Err(_) => Err(wrong_type(object, "a Game")),
});

copied_by_value!(PyGame);
stored_as_json!(PyGame, Game, |this| this.game.get());

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (size=Value(Size::default()), rules=Value(Rules::CHINESE), komi=None, handicap=None),
        text_signature = "(size=19, rules='chinese', komi=None, handicap=0)"
    )]
    fn new(
        size: Value<Size>,
        rules: Value<Rules>,
        komi: Option<Value<HalfPoints>>,
        handicap: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (size, rules) = (size.0, with_komi(rules, komi));
        Ok(Self::from(match handicap {
            None => Game::new(size, rules),
            Some(stones) if stones.is_instance_of::<PyString>() || stones.try_iter().is_ok() => {
                Game::with_free_handicap(size, rules, points_for(stones, size)?)?
            }
            Some(count) => Game::with_handicap(size, rules, handicap_count(count)?)?,
        }))
    }

    /// A game that starts from a position, which is part of its history.
    ///
    /// `handicap` only affects the komi and the count: no stone is added.
    #[staticmethod]
    #[pyo3(
        signature = (board, to_move=Value(Color::Black), rules=Value(Rules::CHINESE), komi=None, handicap=None),
        text_signature = "(board, to_move='black', rules='chinese', komi=None, handicap=0)"
    )]
    fn from_board(
        board: Value<Board>,
        to_move: Value<Color>,
        rules: Value<Rules>,
        komi: Option<Value<HalfPoints>>,
        handicap: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (rules, handicap) = (with_komi(rules, komi), handicap.map_or(Ok(0), handicap_count)?);
        Ok(Game::from_handicap_board(board.0, to_move.0, rules, handicap)?.into())
    }

    /// An independent copy, with the whole history.
    fn copy(&self) -> Self {
        self.game.get().into()
    }

    /// Plays a move for the player whose turn it is, and returns the stones that left the board.
    ///
    /// A move is "D4", "pass", a Point, a Move or an action (`row * width + column`, and
    /// `width * height` for a pass). Raises IllegalMoveError, whose `reason` says why.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> Result<Points> {
        let mv = self.read_move(r#move, None)?;
        Ok(Points::on(self.size, self.game.with(|game| game.play(mv))?))
    }

    /// As `play`, for a server that knows who sent the move: a double click is "wrong_turn".
    fn play_as(&self, color: Value<Color>, r#move: &Bound<'_, PyAny>) -> Result<Points> {
        self.play_with(color, r#move, Value(Leniency::Strict))
    }

    /// As `play_as`, overlooking the faults of game records that the Leniency names.
    fn play_with(
        &self,
        color: Value<Color>,
        r#move: &Bound<'_, PyAny>,
        leniency: Value<Leniency>,
    ) -> Result<Points> {
        let mv = self.read_move(r#move, (leniency.0 == Leniency::Strict).then_some(color.0))?;
        Ok(Points::on(self.size, self.game.with(|game| game.play_with(color.0, mv, leniency.0))?))
    }

    /// Raises the IllegalMoveError that `play` would, without playing.
    fn check(&self, r#move: &Bound<'_, PyAny>) -> Result<()> {
        let mv = self.read_move(r#move, None)?;
        Ok(self.game.with(|game| game.check(mv))?)
    }

    /// Whether `play` would accept the move.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> Result<bool> {
        Ok(any_move(r#move, self.size)?.is_some_and(|mv| self.game.with(|game| game.is_legal(mv))))
    }

    /// The points where the player to move may play, superko included. While the game is in play
    /// a pass is legal too.
    fn legal_moves(&self) -> Points {
        self.find(Game::legal_moves)
    }

    /// Takes back the last move, setup, resumption or ending, and returns it as an Event, or None
    /// at the start.
    ///
    /// The marks and acceptances from before it come back. After a count it takes back the
    /// second pass.
    fn undo(&self) -> Option<PyEvent> {
        self.game.with(Game::undo).map(PyEvent)
    }

    /// Replaces the position in mid-game, as a record's setup stones do. It joins the history.
    fn set_up(&self, board: Value<Board>, to_move: Value<Color>) -> Result<()> {
        Ok(self.game.with(|game| game.set_up(board.0, to_move.0))?)
    }

    /// Everything that happened after `start`. Applying it to the start rebuilds the game.
    fn events(&self) -> Vec<PyEvent> {
        self.game.with(|game| game.events().map(PyEvent).collect())
    }

    /// Makes an Event happen. Raises GameError or IllegalMoveError if it is impossible now.
    fn apply(&self, event: &PyEvent) -> Result<()> {
        Ok(self.game.with(|game| game.apply(event.0.clone()))?)
    }

    /// The position at this moment. It cannot be changed, and later moves do not change it.
    #[getter]
    fn board(&self) -> PyBoard {
        PyBoard::read_only(self.game.with(|game| *game.board()))
    }

    /// The board's (width, height).
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.size)
    }

    /// The rules, with the komi that applies to this game's handicap.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.game.with(|game| game.rules()))
    }

    /// The points added to White's total.
    #[getter]
    fn komi(&self) -> Value<HalfPoints> {
        Value(self.rules().0.komi())
    }

    /// The handicap: 0 in an even game.
    #[getter]
    fn handicap(&self) -> usize {
        self.game.with(|game| game.handicap())
    }

    /// Whose turn it is, or would be if play went on.
    #[getter]
    fn to_move(&self) -> Value<Color> {
        Value(self.game.with(|game| game.to_move()))
    }

    /// Where the game stands: playing, marking or finished.
    #[getter]
    fn phase(&self) -> Value<Phase> {
        Value(self.game.with(|game| game.phase()))
    }

    /// How many passes in a row were just played: 0, 1, or the 2 that stop play.
    #[getter]
    fn passes(&self) -> usize {
        self.game.with(|game| game.passes())
    }

    /// How many moves have been played, passes included.
    #[getter]
    fn move_count(&self) -> usize {
        self.game.with(|game| game.move_count())
    }

    /// A new list of the moves so far, passes included.
    #[getter]
    fn moves(&self) -> Vec<Value<Move>> {
        self.game.with(|game| game.moves().map(Value).collect())
    }

    /// A new list of the moves so far, as (colour, move).
    #[getter]
    fn turns(&self) -> Vec<(Value<Color>, Value<Move>)> {
        self.game.with(|game| game.turns().map(|(color, mv)| (Value(color), Value(mv))).collect())
    }

    /// The latest (colour, move), or None.
    #[getter]
    fn last_move(&self) -> Option<(Value<Color>, Value<Move>)> {
        self.game.with(|game| game.last_move()).map(|(color, mv)| (Value(color), Value(mv)))
    }

    /// The starting position and who was to move in it, as (board, colour).
    #[getter]
    fn start(&self) -> (PyBoard, Value<Color>) {
        let (board, to_move) = self.game.with(|game| game.start());
        (PyBoard::read_only(board), Value(to_move))
    }

    /// How many stones this colour has captured, including those its opponent lost by suicide.
    fn captures(&self, color: Value<Color>) -> usize {
        self.game.with(|game| game.captures(color.0))
    }

    /// The starting position, then the position after each move and each setup.
    fn positions(&self) -> Vec<PyBoard> {
        self.game.with(|game| game.positions().map(PyBoard::read_only).collect())
    }

    /// Whether these stones have stood on the board in this game, with this player to move.
    /// Under positional superko the player is ignored, as that rule ignores it.
    fn has_seen(&self, board: Value<Board>, to_move: Value<Color>) -> bool {
        self.game.with(|game| game.has_seen(&board.0, to_move.0))
    }

    /// Whether the last move put down a stone and brought back an earlier position. Under simple
    /// ko a server may then call `end_without_result`.
    fn is_repetition(&self) -> bool {
        self.game.with(|game| game.is_repetition())
    }

    /// A hash of the stones, the ko ban and the player to move: a key for a transposition table.
    fn situation_hash(&self) -> u64 {
        self.game.with(|game| game.situation_hash())
    }

    fn __str__(&self) -> String {
        self.game.with(|game| format!("{}\n{}", game.board().to_string().trim_end(), status(game)))
    }

    fn __repr__(&self) -> String {
        self.game.with(|game| format!("<Game {}, {}; {}>", self.size, game.rules(), status(game)))
    }
}

fn status(game: &Game) -> String {
    let standing = match (game.outcome(), game.phase()) {
        (Some(outcome), _) => outcome.to_string(),
        (_, Phase::Marking) => "marking dead stones".into(),
        _ => format!("{} to move", game.to_move()),
    };
    format!("move {}, {standing}", game.move_count())
}
