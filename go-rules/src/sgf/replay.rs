//! Playing a line of a record through the referee.

use super::line::{Line, number};
use super::name::Name;
use super::points::{is_move, mover};
use super::record::Value;
use super::setup::{Setup, is_stone, parse_color};
use super::tree::NONE;
use super::{Node, Record, SgfError, SgfErrorKind, Violation, private, text};
use crate::board::Board;
use crate::game::{Game, GameError, Leniency, Phase};
use crate::grid::{ByColor, Color, Move, PointSet, Size};
use crate::rules::{HalfPoints, KoRule, Rules};

/// For a record that names no known rule set: Chinese counting, and only the bans that all share.
const UNKNOWN_RULES: Rules = Rules::CHINESE.with_ko(KoRule::Simple).with_suicide(true);

/// How to replay a record. The default is strict, by the record's own rules and komi.
///
/// ```
/// use go_rules::Rules;
/// use go_rules::sgf::{self, ReplayOptions};
///
/// let record = sgf::parse("(;SZ[9]AB[ba][ab];W[aa];B[ee])")?;
/// assert!(record.replay().is_err());
/// let game = record.replay_with(ReplayOptions::LENIENT.with_rules(Rules::JAPANESE))?;
/// assert_eq!(game.violations()[0].fault.reason(), "suicide");
/// # Ok::<(), sgf::SgfError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReplayOptions {
    lenient: bool,
    rules: Option<Rules>,
    komi: Option<HalfPoints>,
}

impl ReplayOptions {
    /// Stops at the first illegal move.
    pub const STRICT: Self = Self { lenient: false, rules: None, komi: None };

    /// Plays on through ko, superko and suicide, which [`Game::violations`] then lists.
    pub const LENIENT: Self = Self { lenient: true, ..Self::STRICT };

    /// Judges and counts by these rules. The record's komi stands, unless they were given one.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Counts with this komi.
    #[must_use]
    pub const fn with_komi(self, komi: HalfPoints) -> Self {
        Self { komi: Some(komi), ..self }
    }
}

impl Record {
    /// Plays the main line, judged by the record's own rules.
    ///
    /// Where it names none that is known, only what every rule set forbids is refused. One colour
    /// moving twice and play after two passes are ordinary.
    ///
    /// After two passes, `TB` and `TW` set the dead stones. The game is finished if the record says
    /// that it was resigned, lost on time, forfeited or void, or if those marks give its result.
    ///
    /// ```
    /// let game = go_rules::sgf::parse("(;SZ[9]RE[B+R];B[ee];W[cc])")?.replay()?;
    /// assert_eq!(game.move_count(), 2);
    /// assert_eq!(game.outcome().unwrap().to_string(), "B+R");
    /// # Ok::<(), go_rules::sgf::SgfError>(())
    /// ```
    ///
    /// # Errors
    /// At the first illegal move, impossible setup, or value that is no size or point.
    pub fn replay(&self) -> Result<Game, SgfError> {
        self.replay_with(ReplayOptions::STRICT)
    }

    /// As [`replay`](Self::replay), leniently or by other rules.
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn replay_with(&self, options: ReplayOptions) -> Result<Game, SgfError> {
        Ok(Replay::run(Line::main(self), NONE, options)?.game)
    }
}

impl Node<'_> {
    /// Plays from the root to this node, as [`Record::replay`] plays the main line.
    ///
    /// ```
    /// let record = go_rules::sgf::parse("(;SZ[9];B[ee](;W[cc];B[gg])(;W[gc]))")?;
    /// let game = record.nodes().last().unwrap().replay()?;
    /// assert_eq!(game.last_move().unwrap().1.to_string(), "G7");
    /// # Ok::<(), go_rules::sgf::SgfError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Record::replay`].
    pub fn replay(&self) -> Result<Game, SgfError> {
        self.replay_with(ReplayOptions::STRICT)
    }

    /// As [`replay`](Self::replay), leniently or by other rules.
    ///
    /// # Errors
    /// As for [`Record::replay`].
    pub fn replay_with(&self, options: ReplayOptions) -> Result<Game, SgfError> {
        Ok(Replay::run(Line::through(*self, &self.path()), self.index, options)?.game)
    }
}

/// A replay under way, or done.
pub(super) struct Replay<'a> {
    record: &'a Record,
    pub(super) game: Game,
    size: Size,
    leniency: Leniency,
    is_exact: bool,
    pub(super) rules_assumed: bool,
    pub(super) komi_assumed: bool,
    /// The dead stones of the final position, if the record marks them.
    pub(super) dead: Option<PointSet>,
    /// Nodes and values that matter only if no move follows, with the number of moves before them.
    territory: Option<(Node<'a>, usize)>,
    turn: Option<(Color, usize)>,
    marks: Option<(PointSet, usize)>,
}

impl<'a> Replay<'a> {
    /// Plays `line` as far as the node `last`, or to its end.
    pub(super) fn run(
        line: Line<'a, '_>,
        last: u32,
        options: ReplayOptions,
    ) -> Result<Self, SgfError> {
        check_format(line)?;
        let rules = options.rules.or_else(|| line.rules());
        let komi = options.komi.or_else(|| rules?.given_komi()).or_else(|| line.komi());
        let applied = rules.unwrap_or(UNKNOWN_RULES);
        let (game, taken) =
            line.start(komi.map_or(applied, |komi| applied.with_komi(komi)), last)?;
        let mut replay = Self {
            record: line.record,
            size: game.size(),
            game,
            leniency: if options.lenient { Leniency::Forced } else { Leniency::OutOfTurn },
            is_exact: private::is_exact(line.record),
            rules_assumed: rules.is_none(),
            komi_assumed: komi.is_none(),
            dead: None,
            territory: None,
            turn: None,
            marks: None,
        };

        let mut end = line.record.root();
        for (depth, node) in line.nodes().enumerate() {
            match node.entries() {
                [only] if is_move(only) => replay.play(only, replay.leniency)?,
                _ => replay.take_in(node, depth >= taken)?,
            }
            end = node;
            if node.index == last {
                break;
            }
        }
        replay.finish(line, end)?;
        Ok(replay)
    }

    #[inline(always)]
    fn play(&mut self, value: &Value, leniency: Leniency) -> Result<(), SgfError> {
        let (record, color) = (self.record, mover(value));
        let mv = record
            .move_of(value, self.size)
            .map_err(|fault| record.point_error(value, fault, Some(self.game.move_count() + 1)))?;
        match self.game.play_with(color, mv, leniency) {
            Ok(_) => Ok(()),
            Err(fault) => {
                let violation = Violation { move_number: self.game.move_count() + 1, color, fault };
                Err(record.error_at(value, SgfErrorKind::IllegalMove(violation)))
            }
        }
    }

    /// Plays a node that holds more than a move.
    #[inline(never)]
    fn take_in(&mut self, node: Node<'a>, takes_setup: bool) -> Result<(), SgfError> {
        let (mut has_stones, mut has_territory, mut to_move) = (false, false, None);
        for value in node.entries() {
            has_stones |= is_stone(value);
            has_territory |= matches!(value.name, Name::TB | Name::TW);
            if value.name == Name::PL {
                to_move = parse_color(self.record.raw(value));
            }
        }
        let played = node.move_value()?;
        if takes_setup && (has_stones || self.is_exact && to_move.is_some()) {
            self.set_up(node)?;
        } else if takes_setup && let (Some(color), None) = (to_move, played) {
            self.turn = Some((color, self.game.move_count()));
        }
        if let Some(value) = played {
            let is_forced = self.is_exact && node.find(Name::KO).is_some();
            self.play(value, if is_forced { Leniency::Forced } else { self.leniency })?;
        }
        if has_territory {
            (self.territory, self.marks) = (Some((node, self.game.move_count())), None);
        }
        if self.is_exact { self.take_in_private(node) } else { Ok(()) }
    }

    fn set_up(&mut self, node: Node<'a>) -> Result<(), SgfError> {
        let before = *self.game.board();
        let mut setup = Setup::on(&before, self.record);
        setup.apply(node)?;
        let board = setup.board()?;
        let to_move = setup.to_move.unwrap_or(self.game.to_move());
        // Restating stones that stand there already lifts no ko ban, and resumes no play.
        if self.is_exact || !board.same_stones(&before) || to_move != self.game.to_move() {
            self.game.set_up(board, to_move)?;
            (self.territory, self.turn, self.marks) = (None, None, None);
        }
        Ok(())
    }

    /// Marks and resumptions, unless the caller has named rules that have no place for them.
    fn take_in_private(&mut self, node: Node<'a>) -> Result<(), SgfError> {
        if !self.game.rules().marking() {
            return Ok(());
        }
        let record = self.record;
        let refusal = |value, error| record.error_at(value, SgfErrorKind::ImpossibleEvent(error));
        if let Some(value) = node.find(private::DEAD) {
            let dead = node.points_on(private::DEAD, self.size)?;
            self.game.set_dead(dead).map_err(|error| refusal(value, error))?;
            self.marks = Some((dead, self.game.move_count()));
        }
        for value in node.entries() {
            let event = match value.name {
                private::ACCEPTED => Game::accept,
                private::RESUME => Game::resume,
                _ => continue,
            };
            if let Some(color) = parse_color(record.raw(value)) {
                event(&mut self.game, color).map_err(|error| refusal(value, error))?;
            }
        }
        Ok(())
    }

    /// Applies what only the end of a line can: its turn, its marks and its result.
    fn finish(&mut self, line: Line<'a, '_>, end: Node<'a>) -> Result<(), SgfError> {
        if let Some((dead, moves)) = self.marks
            && moves == self.game.move_count()
            && self.game.phase() != Phase::Playing
        {
            self.dead = Some(dead);
        } else if let Some(dead) = self.dead_by_territory()? {
            self.dead = Some(dead);
            if self.game.phase() == Phase::Marking {
                self.game.set_dead(dead)?;
            }
        }
        if let Some((color, moves)) = self.turn
            && (moves, Phase::Playing) == (self.game.move_count(), self.game.phase())
            && color != self.game.to_move()
        {
            self.game.set_up(*self.game.board(), color)?;
        }

        // A result belongs to the end of the main line below the node that states it.
        let Some((stated_in, result)) = line.locate(Name::RE) else {
            return Ok(());
        };
        let is_open = self.game.phase() != Phase::Finished;
        if !is_open || end.first_child().is_some() || !line.is_main_below(stated_in) {
            return Ok(());
        }
        let is_counted = self.dead.is_some() && self.game.phase() == Phase::Marking;
        match line.outcome(&self.record.text(result)) {
            Some(outcome) if outcome.margin().is_none() => self.game.end(outcome)?,
            Some(outcome) if is_counted && self.game.score()?.outcome() == outcome => {
                Color::ALL.into_iter().try_for_each(|color| self.game.accept(color))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The dead stones that `TB` and `TW` imply, if no stone was played after them.
    fn dead_by_territory(&self) -> Result<Option<PointSet>, SgfError> {
        let board = self.game.board();
        let Some((node, moves)) = self.territory else {
            return Ok(None);
        };
        if self.game.move_count() > moves
            && self.game.moves().skip(moves).any(|mv| mv != Move::Pass)
        {
            return Ok(None);
        }
        let black = node.points_on(Name::TB, self.size)?;
        let white = node.points_on(Name::TW, self.size)?;
        Ok(Some(dead_within(board, ByColor { black, white })))
    }
}

/// The groups that have a stone inside the other colour's territory.
pub(super) fn dead_within(board: &Board, territory: ByColor<PointSet>) -> PointSet {
    let intruders = |color: Color| board.stones(color) & territory[!color];
    board.groups_at(intruders(Color::Black) | intruders(Color::White))
}

/// Refuses a record of another game, or one that a later release wrote.
fn check_format(line: Line<'_, '_>) -> Result<(), SgfError> {
    let record = line.record;
    let above = |name, expected| {
        line.find(name).filter(|value| number(record.raw(value)).is_some_and(|n| n > expected))
    };
    if let Some(value) = above(Name::GM, 1) {
        let kind = SgfErrorKind::NotGo { value: text::excerpt(record.raw(value)) };
        return Err(record.error_at(value, kind));
    }
    match above(private::VERSION, private::CURRENT_VERSION) {
        Some(value) => Err(record.error_at(value, SgfErrorKind::LaterVersion)),
        None => Ok(()),
    }
}

impl From<GameError> for SgfError {
    fn from(error: GameError) -> Self {
        SgfErrorKind::ImpossibleEvent(error).into()
    }
}
