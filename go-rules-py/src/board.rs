use go_rules::{Board, Color, IllegalMove, Move, Point, PointSet, Size, Symmetry};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::argument::{Flag, Text, any_move, move_for, point_on};
use crate::error::{Result, wrong_type};
use crate::group::PyGroup;
use crate::guarded::Guarded;
use crate::point_set::{Points, points_for, points_on};
use crate::protocols::{copied_by_value, stored_as_json};
use crate::value::{Value, by_color, from_python};

/// The stones and the simple-ko ban: a position, with no turn and no history.
///
/// `Board(19)` or `Board((width, height))` is empty; sides run from 1 to 25. `board["D4"]` is the
/// Color of the stone there, or None. Every group on a board has a liberty. Boards are equal when
/// they have the same size, stones and ko ban.
#[pyclass(frozen, eq, mapping, module = "go_rules", name = "Board")]
pub struct PyBoard {
    board: Guarded<Board>,
    pub size: Size,
    /// Set on a game's positions, where a change would seem to reach the game and would not.
    read_only: bool,
}

impl PyBoard {
    pub fn read_only(board: Board) -> Self {
        Self { read_only: true, ..board.into() }
    }

    pub fn get(&self) -> Board {
        self.board.get()
    }

    /// The points that a query of the board finds.
    pub fn find(&self, query: impl FnOnce(&Board) -> PointSet + Send) -> Points {
        Points::on(self.size, self.board.with(|board| query(board)))
    }
}

impl From<Board> for PyBoard {
    fn from(board: Board) -> Self {
        Self { board: Guarded::new(board), size: board.size(), read_only: false }
    }
}

impl PartialEq for PyBoard {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

from_python!(Value<Board>, |object| match object.cast::<PyBoard>() {
    Ok(board) => Ok(Self(board.get().get())),
    Err(_) => Err(wrong_type(object, "a Board")),
});

copied_by_value!(PyBoard);
stored_as_json!(PyBoard, Board, |this| this.get());

fn check(board: &Board, color: Color, mv: Move, suicide: Flag) -> Result<(), IllegalMove> {
    if suicide.0 {
        { *board }.play_allowing_suicide(color, mv).map(drop)
    } else {
        board.check(color, mv)
    }
}

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (size=Value(Size::default())), text_signature = "(size=19)")]
    fn new(size: Value<Size>) -> Self {
        Board::new(size.0).into()
    }

    /// The board that rows of X, O and . show, top first: one string, or a list of rows.
    ///
    /// Spaces, blank lines and the labels that `str(board)` prints are accepted. Raises BoardError
    /// if the diagram is malformed or a group has no liberty.
    #[staticmethod]
    fn from_diagram(diagram: &Bound<'_, PyAny>) -> Result<Self> {
        let text = if diagram.is_instance_of::<PyString>() {
            diagram.extract::<Text>()?.0
        } else {
            let not_rows = || wrong_type(diagram, "a diagram (a str, or a list of rows)");
            let rows = diagram.try_iter().map_err(|_| not_rows())?;
            let row = |row: PyResult<Bound<'_, PyAny>>| {
                Ok(row?.extract::<Text>().map_err(|_| not_rows())?.0.trim_end().to_owned())
            };
            rows.map(row).collect::<Result<Vec<_>>>()?.join("\n")
        };
        Ok(text.parse::<Board>()?.into())
    }

    /// A board with these stones. Raises BoardError if a stone is off the board or of both
    /// colours, or a group has no liberty.
    #[staticmethod]
    #[pyo3(signature = (size, black=None, white=None))]
    fn from_stones(
        size: Value<Size>,
        black: Option<&Bound<'_, PyAny>>,
        white: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let read =
            |stones: Option<_>| stones.map_or(Ok(PointSet::EMPTY), |s| points_for(s, size.0));
        Ok(Board::from_stones(size.0, read(black)?, read(white)?)?.into())
    }

    /// An independent copy, which can be played on even if this board is a game's.
    fn copy(&self) -> Self {
        self.get().into()
    }

    /// The (width, height).
    #[getter]
    fn size(&self) -> Value<Size> {
        Value(self.size)
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.size.height()
    }

    /// The (point, colour) of a ko that may not be retaken at once, or None.
    #[getter]
    fn ko(&self) -> Option<(Value<Point>, Value<Color>)> {
        self.get().ko().map(|(point, color)| (Value(point), Value(color)))
    }

    /// Plays a move, and returns the stones that left the board. A pass lifts the ko ban.
    ///
    /// With `suicide`, a group of two or more stones may remove itself. Raises IllegalMoveError and
    /// changes nothing if the move is refused, and TypeError on a game's board.
    #[pyo3(
        signature = (color, r#move, *, suicide=Flag(false)),
        text_signature = "($self, color, move, *, suicide=False)"
    )]
    fn play(
        &self,
        color: Value<Color>,
        r#move: &Bound<'_, PyAny>,
        suicide: Flag,
    ) -> Result<Points> {
        if self.read_only {
            let advice = "a game's board cannot be changed: play on the game, or on board.copy()";
            return Err(PyTypeError::new_err(advice).into());
        }
        let mv = move_for(r#move, self.size)?;
        let play = if suicide.0 { Board::play_allowing_suicide } else { Board::play };
        Ok(Points::on(self.size, self.board.with(|board| play(board, color.0, mv))?))
    }

    /// Raises the IllegalMoveError that `play` would, without playing.
    #[pyo3(
        signature = (color, r#move, *, suicide=Flag(false)),
        text_signature = "($self, color, move, *, suicide=False)"
    )]
    fn check(&self, color: Value<Color>, r#move: &Bound<'_, PyAny>, suicide: Flag) -> Result<()> {
        let mv = move_for(r#move, self.size)?;
        Ok(self.board.with(|board| check(board, color.0, mv, suicide))?)
    }

    /// Whether `play` would accept the move.
    #[pyo3(
        signature = (color, r#move, *, suicide=Flag(false)),
        text_signature = "($self, color, move, *, suicide=False)"
    )]
    fn is_legal(
        &self,
        color: Value<Color>,
        r#move: &Bound<'_, PyAny>,
        suicide: Flag,
    ) -> Result<bool> {
        let mv = any_move(r#move, self.size)?;
        Ok(mv.is_some_and(|mv| self.board.with(|board| check(board, color.0, mv, suicide).is_ok())))
    }

    /// The points where `play` accepts a stone of this colour.
    #[pyo3(
        signature = (color, *, suicide=Flag(false)),
        text_signature = "($self, color, *, suicide=False)"
    )]
    fn legal_moves(&self, color: Value<Color>, suicide: Flag) -> Points {
        let legal =
            if suicide.0 { Board::legal_moves_allowing_suicide } else { Board::legal_moves };
        self.find(|board| legal(board, color.0))
    }

    /// The Color of the stone on a point, or None if it is empty or off the board.
    #[pyo3(name = "get")]
    fn stone(&self, point: &Bound<'_, PyAny>) -> Result<Option<Value<Color>>> {
        let point = any_move(point, self.size)?.and_then(|mv| mv.point());
        Ok(point.and_then(|point| self.board.with(|board| board.get(point))).map(Value))
    }

    fn __getitem__(&self, point: &Bound<'_, PyAny>) -> Result<Option<Value<Color>>> {
        let point = point_on(point, self.size)?;
        Ok(self.board.with(|board| board.get(point)).map(Value))
    }

    /// One colour's stones.
    fn stones(&self, color: Value<Color>) -> Points {
        self.find(|board| board.stones(color.0))
    }

    /// The stones of both colours.
    fn occupied(&self) -> Points {
        self.find(Board::occupied)
    }

    /// The points with no stone.
    fn empty_points(&self) -> Points {
        self.find(Board::empty_points)
    }

    /// The Group with a stone on this point, or None if it is empty.
    fn group(&self, point: &Bound<'_, PyAny>) -> Result<Option<PyGroup>> {
        let point = point_on(point, self.size)?;
        Ok(self.board.with(|board| board.group(point)).map(|group| PyGroup::on(self.size, group)))
    }

    /// Every group of both colours, in the order of their lowest points.
    fn groups(&self) -> Vec<PyGroup> {
        self.get().groups().map(|group| PyGroup::on(self.size, group)).collect()
    }

    /// The stones of the whole groups that have a stone among these points.
    fn groups_at(&self, points: &Bound<'_, PyAny>) -> Result<Points> {
        let points = points_on(points, self.size)?;
        Ok(self.find(|board| board.groups_at(points)))
    }

    /// The liberties of the group on this point. There are none only if it has no stone.
    fn liberties(&self, point: &Bound<'_, PyAny>) -> Result<Points> {
        let point = point_on(point, self.size)?;
        Ok(self.find(|board| board.liberties(point)))
    }

    /// This colour's stones whose group has exactly one liberty.
    fn in_atari(&self, color: Value<Color>) -> Points {
        self.find(|board| board.in_atari(color.0))
    }

    /// A colour's stones and the empty points that it alone surrounds, with nothing removed.
    ///
    /// With no colour it returns both, as `.black` and `.white`.
    #[pyo3(signature = (color=None))]
    fn area<'py>(
        &self,
        py: Python<'py>,
        color: Option<Value<Color>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let area = self.board.with(|board| board.area());
        match color {
            Some(color) => Points::on(self.size, area[color.0]).into_pyobject(py),
            None => by_color(py, |color| Points::on(self.size, area[color])),
        }
    }

    /// A new board with any stones on these points taken off, and no ko ban.
    fn without(&self, points: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(self.get().without(points_on(points, self.size)?).into())
    }

    /// A new board with the ko ban (point, colour), or with None for no ban.
    ///
    /// Raises BoardError if that move would not be the retake of a ko.
    fn with_ko(&self, ban: Option<(Bound<'_, PyAny>, Value<Color>)>) -> Result<Self> {
        let ban = ban.map(|(point, color)| point_on(&point, self.size).map(|at| (at, color.0)));
        Ok(self.get().with_ko(ban.transpose()?)?.into())
    }

    /// A new board with Black and White exchanged, in the ko ban too.
    fn with_colors_swapped(&self) -> Self {
        self.get().with_colors_swapped().into()
    }

    /// A new board that is this one turned or mirrored, with its ko ban.
    fn transformed(&self, symmetry: Value<Symmetry>) -> Self {
        self.get().transformed(symmetry.0).into()
    }

    /// A 64-bit hash of the stones alone, the same on every platform and in every release.
    fn zobrist(&self) -> u64 {
        self.board.with(|board| board.zobrist())
    }

    /// The `zobrist` hash that the board would have after a move, without playing it.
    fn zobrist_after(&self, color: Value<Color>, r#move: &Bound<'_, PyAny>) -> Result<u64> {
        let mv = move_for(r#move, self.size)?;
        Ok(self.board.with(|board| board.zobrist_after(color.0, mv)))
    }

    /// A hash of the stones, the ko ban and the player to move: a key for a transposition table.
    fn situation_hash(&self, to_move: Value<Color>) -> u64 {
        self.board.with(|board| board.situation_hash(to_move.0))
    }

    /// A hash of the stones that is the same however the board is turned or mirrored.
    fn canonical_hash(&self) -> u64 {
        self.get().canonical_hash()
    }

    /// The rows as strings of X, O and ., top first.
    fn rows(&self) -> Vec<String> {
        self.get().rows()
    }

    fn __str__(&self) -> String {
        self.get().to_string()
    }

    fn __repr__(&self) -> String {
        let board = self.get();
        let ko = board.ko().map(|(point, color)| format!(".with_ko(('{point}', '{color}'))"));
        format!("Board.from_diagram(['{}']){}", board.rows().join("', '"), ko.unwrap_or_default())
    }
}
