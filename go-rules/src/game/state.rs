use alloc::vec::Vec;
use core::fmt;

use super::history::History;
use super::marks::Marks;
use super::turns::Turns;
use super::{Event, Outcome};
use crate::board::Board;
use crate::grid::{Color, Move, PointSet, Size};
use crate::rules::{HandicapError, KoRule, Rules, fixed_handicap};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Phase {
    /// The players take turns.
    Playing,
    /// After two passes: the players settle which stones are dead, or resume play.
    Marking,
    /// The game has an [`Outcome`].
    Finished,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Marking => "marking",
            Self::Finished => "finished",
        })
    }
}

/// The referee: a [`Board`] with rules, a turn, a history and a [`Phase`].
///
/// A refused call changes nothing. Two games are equal when they have the same rules, start and
/// events, with the same marks and acceptances.
///
/// ```
/// use go_rules::{Color, Game, Phase, Rules, Size};
///
/// let mut game = Game::new(Size::square(9)?, Rules::CHINESE);
/// for mv in ["E5", "pass", "pass"] {
///     game.play(mv.parse()?)?;
/// }
/// assert_eq!(game.phase(), Phase::Marking);
/// game.accept(Color::Black)?;
/// game.accept(Color::White)?;
/// assert_eq!(game.outcome().unwrap().to_string(), "B+73.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) history: History,
    pub(super) rules: Rules,
    handicap: usize,
    /// The marks of each time that two passes stopped play. While it is stopped, the last are live.
    pub(super) marks: Vec<Marks>,
    /// An end other than by counting.
    pub(super) ending: Option<Outcome>,
}

impl Game {
    /// An even game on an empty board, with Black to move.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::from_board(Board::new(size), Color::Black, rules)
    }

    /// A game that starts from a position, which is part of its history.
    pub fn from_board(board: Board, to_move: Color, rules: Rules) -> Self {
        let history = History::new(&board, to_move, rules.ko() != KoRule::Positional);
        Self { history, rules, handicap: 0, marks: Vec::new(), ending: None }
    }

    /// A game with a [`fixed_handicap`], in which White moves first.
    ///
    /// The komi is half a point unless one was given. A handicap of 1 is that komi alone, and
    /// Black moves first.
    ///
    /// # Errors
    /// If the board has too few star points.
    pub fn with_handicap(size: Size, rules: Rules, handicap: usize) -> Result<Self, HandicapError> {
        match handicap {
            0 | 1 => Self::from_handicap_board(Board::new(size), Color::Black, rules, handicap),
            _ => Self::with_free_handicap(size, rules, fixed_handicap(size, handicap)?),
        }
    }

    /// As [`Game::with_handicap`], with the stones where Black chose to put them.
    ///
    /// # Errors
    /// If there is exactly one stone, a stone is off the board, or they fill it.
    pub fn with_free_handicap(
        size: Size,
        rules: Rules,
        stones: PointSet,
    ) -> Result<Self, HandicapError> {
        if let Some(point) = (stones - size.points()).first() {
            return Err(HandicapError::OffBoard(point));
        }
        let handicap = stones.len();
        let board = Board::from_stones(size, stones, PointSet::EMPTY)
            .map_err(|_| HandicapError::FillsBoard { size, stones: handicap })?;
        match handicap {
            0 => Ok(Self::new(size, rules)),
            1 => Err(HandicapError::OneStone),
            _ => Self::from_handicap_board(board, Color::White, rules, handicap),
        }
    }

    /// As [`Game::from_board`], but counted as a game with this handicap. No stone is added: they
    /// are on the board already, or will be played as moves.
    ///
    /// # Errors
    /// If that many stones would fill the board.
    pub fn from_handicap_board(
        board: Board,
        to_move: Color,
        rules: Rules,
        handicap: usize,
    ) -> Result<Self, HandicapError> {
        if handicap > 1 && handicap >= board.size().point_count() {
            return Err(HandicapError::FillsBoard { size: board.size(), stones: handicap });
        }
        Ok(Self { handicap, ..Self::from_board(board, to_move, rules.for_handicap(handicap)) })
    }

    /// The current position.
    #[inline]
    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.board().size()
    }

    /// The rules, with the komi that applies to this game's handicap.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The handicap: 0 in an even game.
    pub fn handicap(&self) -> usize {
        self.handicap
    }

    /// Whose turn it is, or would be if play went on.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.history.turn().to_move()
    }

    /// How many passes in a row were just played: 0, 1, or the 2 that stop play.
    #[inline]
    pub fn passes(&self) -> usize {
        self.history.turn().passes()
    }

    /// Where the game stands.
    #[inline]
    pub fn phase(&self) -> Phase {
        if self.is_in_play() {
            Phase::Playing
        } else if self.is_closed() || !self.rules.marking() {
            Phase::Finished
        } else {
            Phase::Marking
        }
    }

    #[inline]
    pub(super) fn is_in_play(&self) -> bool {
        !self.history.turn().stops_play() & self.ending.is_none()
    }

    /// Whether the players have ended the game, which two passes alone never do.
    pub(super) fn is_closed(&self) -> bool {
        self.ending.is_some() || self.accepted(Color::Black) && self.accepted(Color::White)
    }

    /// How many stones this colour has captured, including those its opponent lost by suicide.
    #[inline]
    pub fn captures(&self, color: Color) -> usize {
        self.history.captures()[color]
    }

    /// How many moves have been played, passes included.
    #[inline]
    pub fn move_count(&self) -> usize {
        self.history.move_count()
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.turns().map(|(_, mv)| mv)
    }

    /// The moves so far, each with the colour that played it.
    pub fn turns(
        &self,
    ) -> impl ExactSizeIterator<Item = (Color, Move)> + DoubleEndedIterator + Clone {
        Turns::new(self.history.steps(), self.move_count())
    }

    /// The latest move, and the colour that played it.
    pub fn last_move(&self) -> Option<(Color, Move)> {
        self.turns().next_back()
    }

    /// The starting position, and who was to move in it.
    pub fn start(&self) -> (Board, Color) {
        let mut cursor = self.history.origin();
        let setup = self.history.forward(&mut cursor);
        (cursor.board, setup.map_or(Color::Black, |step| step.turn.to_move()))
    }

    /// The starting position, then the position after each move and each setup.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Board> + Clone {
        let mut cursor = self.history.origin();
        let count = self.history.steps().iter().filter(|step| !step.is_resume()).count();
        (0..count).map(move |_| {
            while self.history.forward(&mut cursor).is_some_and(|step| step.is_resume()) {}
            cursor.board
        })
    }

    /// Whether these stones have stood on the board in this game, with this player to move.
    /// Under positional superko the player is ignored, as that rule ignores it.
    pub fn has_seen(&self, board: &Board, to_move: Color) -> bool {
        self.history.find(board.zobrist(), to_move, usize::MAX, || *board).is_some()
    }

    /// Whether the last move put down a stone and brought back an earlier position, in the sense
    /// of [`Game::has_seen`]. Under simple ko a server may then end the game with no result.
    pub fn is_repetition(&self) -> bool {
        let (board, steps) = (self.board(), self.history.steps());
        steps.last().is_some_and(|step| step.stone.is_some())
            && self
                .history
                .find(board.zobrist(), self.to_move(), steps.len() - 1, || *board)
                .is_some()
    }

    /// [`Board::situation_hash`] for the player to move.
    #[inline]
    pub fn situation_hash(&self) -> u64 {
        self.board().situation_hash(self.to_move())
    }

    /// [`Board::pass_alive`], allowing for suicide if the rules do.
    pub fn pass_alive(&self, color: Color) -> PointSet {
        self.board().pass_alive_under(color, self.rules.suicide())
    }

    /// [`Board::pass_alive_territory`], allowing for suicide if the rules do.
    pub fn pass_alive_territory(&self, color: Color) -> PointSet {
        self.board().pass_alive_territory_under(color, self.rules.suicide())
    }

    /// Takes back the last move, setup, resumption or ending, and returns it; `None` at the start.
    ///
    /// The marks and acceptances from before it come back. After a count it takes back the
    /// second pass.
    #[inline]
    pub fn undo(&mut self) -> Option<Event> {
        if let Some(outcome) = self.ending.take() {
            return Some(Event::End(outcome));
        }
        let event = Event::of(self.history.steps().last()?, self.board());
        if self.history.pop()?.turn.stops_play() {
            self.marks.pop();
        }
        Some(event)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Size::default(), Rules::default())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let same_marks = |((ours, theirs), step): ((&Marks, &Marks), usize)| {
            // Two suggestions for one position agree, so neither has to be made.
            ours.accepted == theirs.accepted
                && (ours.known() == theirs.known()
                    || self.dead_after(step, ours) == self.dead_after(step, theirs))
        };
        let stops = self.history.steps().iter().zip(0..).filter(|(step, _)| step.turn.stops_play());
        (self.rules, self.handicap, self.ending) == (other.rules, other.handicap, other.ending)
            && self.history == other.history
            && self
                .marks
                .iter()
                .zip(&other.marks)
                .zip(stops.map(|(_, index)| index))
                .all(same_marks)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &format_args!("{}", self.rules))
            .field("handicap", &self.handicap)
            .field("phase", &self.phase())
            .field("to_move", &self.to_move())
            .field("moves", &self.move_count())
            .field("board", self.board())
            .finish_non_exhaustive()
    }
}
