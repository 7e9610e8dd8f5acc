//! A game's positions, stored as the stones that each step changed.

use alloc::vec::Vec;

use super::Leniency;
use super::repetition::{Filter, Index, Link};
use crate::board::{Board, Effect, Nearby, Stone};
use crate::grid::{ByColor, Color, Move, Point};

/// A whole board is kept every so many steps, so no old position is far from one.
const CHECKPOINT_INTERVAL: usize = 512;

/// Room for the first moves of a new game, or of a copy that a search plays on from.
const SPARE_STEPS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The starting position, or one set up later.
    Setup,
    Resume,
    /// A move, and the least leniency that admits it.
    Move(Leniency),
}

/// Whose turn it is, and how many passes in a row came before, up to the two that stop play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn(u8);

impl Turn {
    #[inline]
    pub(super) fn of(color: Color) -> Self {
        Self(color as u8)
    }

    #[inline]
    pub(super) fn after_pass_by(self, color: Color) -> Self {
        Self(!color as u8 | ((self.0 & !1) + 2).min(4))
    }

    #[inline]
    pub(super) fn to_move(self) -> Color {
        if self.0 & 1 == 0 { Color::Black } else { Color::White }
    }

    #[inline]
    pub(super) fn passes(self) -> usize {
        usize::from(self.0 >> 1)
    }

    #[inline]
    pub(super) fn stops_play(self) -> bool {
        self.passes() == 2
    }
}

/// One change of position or turn, and the state that it left.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Step {
    pub(super) link: Link,
    pub(super) stone: Option<Stone>,
    ko_ban: Option<Stone>,
    /// How many other stones were removed or set up.
    changes: u16,
    pub(super) kind: Kind,
    pub(super) turn: Turn,
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (self.stone, self.ko_ban, self.changes, self.kind, self.turn)
            == (other.stone, other.ko_ban, other.changes, other.kind, other.turn)
    }
}

impl Step {
    #[inline]
    pub(super) fn mv(&self) -> Move {
        self.stone.map_or(Move::Pass, |stone| Move::Play(stone.point()))
    }

    pub(super) fn is_resume(&self) -> bool {
        self.kind == Kind::Resume
    }

    /// The player and the move, if the step is one.
    #[inline]
    pub(super) fn played(&self) -> Option<(Color, Move)> {
        matches!(self.kind, Kind::Move(_)).then_some((!self.turn.to_move(), self.mv()))
    }
}

/// A place in the history, and the position there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub(crate) board: Board,
    /// How many steps and changes lie behind it, and how many of those steps are not moves.
    steps: usize,
    changes: usize,
    non_moves: usize,
}

impl Cursor {
    pub(super) fn moves(&self) -> usize {
        self.steps - self.non_moves
    }
}

#[derive(Debug)]
pub(super) struct History {
    board: Board,
    /// Never empty: the first sets up the starting position.
    steps: Vec<Step>,
    /// Each is added if absent and removed if present, which serves both directions.
    changes: Vec<Stone>,
    non_moves: usize,
    checkpoints: Vec<Cursor>,
    captures: ByColor<usize>,
    turn: Turn,
    index: Index,
    filter: Filter,
    /// Whether a position repeats only with the same player to move.
    situational: bool,
}

impl History {
    pub(super) fn new(start: &Board, to_move: Color, situational: bool) -> Self {
        let mut history = Self {
            board: *start,
            steps: Vec::with_capacity(SPARE_STEPS),
            changes: Vec::new(),
            non_moves: 0,
            checkpoints: Vec::new(),
            captures: ByColor::default(),
            turn: Turn::of(to_move),
            index: Index::default(),
            filter: Filter::default(),
            situational,
        };
        if start.zobrist() == 0 && start.occupied().is_empty() {
            history.non_moves = 1;
            history.push(None, 0, Kind::Setup, history.turn);
        } else {
            history.board = Board::new(start.size());
            history.push_setup(start, to_move);
        }
        history
    }

    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub(super) fn turn(&self) -> Turn {
        self.turn
    }

    #[inline]
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    #[inline]
    pub(super) fn move_count(&self) -> usize {
        self.steps.len() - self.non_moves
    }

    #[inline]
    pub(super) fn captures(&self) -> ByColor<usize> {
        self.captures
    }

    #[inline]
    pub(super) fn filter(&self) -> &Filter {
        &self.filter
    }

    /// Plays a stone as [`Board::play_nearby`] does, with no regard to repetition.
    #[inline(always)]
    pub(super) fn push_nearby(&mut self, color: Color, point: Point) -> Nearby {
        let nearby = self.board.play_nearby(color, point);
        let mut removed = 0;
        if nearby != Nearby::QUIET {
            if nearby == Nearby::UNSETTLED {
                return nearby;
            }
            removed = self.note_removal(!color, nearby.captures(point));
        }
        self.push_stone(Stone::new(color, point), removed, Leniency::Strict);
        nearby
    }

    pub(super) fn push_effect(&mut self, effect: &Effect, leniency: Leniency) {
        self.board.apply(effect);
        let mut removed = 0;
        if effect.removes_stones() {
            removed = self.note_removal(effect.loser, effect.removed_stones().map(Stone::point));
        }
        self.push_stone(effect.stone, removed, leniency);
    }

    #[inline(never)]
    fn note_removal(&mut self, loser: Color, points: impl Iterator<Item = Point>) -> usize {
        let before = self.changes.len();
        self.filter.begin_removal();
        for point in points {
            self.changes.push(Stone::new(loser, point));
            self.filter.vacate(loser, point);
        }
        let removed = self.changes.len() - before;
        self.filter.count(loser, -(removed as i16));
        self.captures[!loser] += removed;
        removed
    }

    #[inline(always)]
    fn push_stone(&mut self, stone: Stone, removed: usize, leniency: Leniency) {
        self.filter.count(stone.color(), 1);
        self.push(Some(stone), removed, Kind::Move(leniency), Turn::of(!stone.color()));
    }

    pub(super) fn push_pass(&mut self, color: Color, leniency: Leniency) {
        self.board.set_ko_ban(None);
        self.push(None, 0, Kind::Move(leniency), self.turn.after_pass_by(color));
    }

    pub(super) fn push_resume(&mut self, to_move: Color) {
        self.non_moves += 1;
        self.push(None, 0, Kind::Resume, Turn::of(to_move));
    }

    pub(super) fn push_setup(&mut self, board: &Board, to_move: Color) {
        let before = self.changes.len();
        if !board.same_stones(&self.board) {
            for color in Color::ALL {
                let changed = board.stones(color) ^ self.board.stones(color);
                self.changes.extend(changed.iter().map(|point| Stone::new(color, point)));
            }
            self.filter.jump(&self.board, board);
        }
        self.board = *board;
        self.non_moves += 1;
        self.push(None, self.changes.len() - before, Kind::Setup, Turn::of(to_move));
    }

    #[inline(always)]
    fn push(&mut self, stone: Option<Stone>, changes: usize, kind: Kind, turn: Turn) {
        if self.steps.len() == self.steps.capacity() {
            self.grow();
        }
        // Where the turn does not matter, a position belongs to the step that changed the stones.
        let link = if stone.is_some() || self.situational || kind == Kind::Setup {
            self.index.push(self.board.zobrist(), self.steps.len())
        } else {
            Link::NONE
        };
        let (ko_ban, changes) = (self.board.ko_ban(), changes as u16);
        self.steps.push(Step { link, stone, ko_ban, changes, kind, turn });
        self.turn = turn;
        if self.steps.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.add_checkpoint();
        }
    }

    #[cold]
    fn add_checkpoint(&mut self) {
        self.checkpoints.push(self.now());
    }

    /// Makes room for a game of ordinary length at once, and doubles after that.
    #[cold]
    fn grow(&mut self) {
        self.steps.reserve(self.board.size().point_count().saturating_sub(self.steps.len()).max(1));
        self.index.make_room(self.steps.capacity(), &mut self.steps);
    }

    /// Takes back the last step, unless it is the start.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<Step> {
        let [.., previous, step] = self.steps[..] else { return None };
        if self.steps.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.pop();
        }
        let kept = self.changes.len() - usize::from(step.changes);
        let changes = &self.changes[kept..];
        cross(&mut self.board, &step, changes);
        self.board.set_ko_ban(previous.ko_ban);
        if let Some(stone) = step.stone {
            let loser = changes.first().map_or(stone.color(), |removed| removed.color());
            self.captures[!loser] -= changes.len();
            self.filter.count(loser, changes.len() as i16);
            self.filter.count(stone.color(), -1);
        } else if step.played().is_none() {
            self.non_moves -= 1;
            self.filter.recount(&self.board);
        }
        self.turn = previous.turn;
        self.changes.truncate(kept);
        self.steps.pop();
        self.index.pop(step.link);
        Some(step)
    }

    /// Whether any position so far may have this hash.
    #[inline]
    pub(super) fn may_hold(&self, hash: u64) -> bool {
        self.index.matches(hash, &self.steps).next().is_some()
    }

    /// The latest of the first `steps` steps that left these stones and, if the turn matters, this
    /// player to move. Returns how many moves had been played by then.
    ///
    /// The hash only nominates steps: `position` is asked for the stones, and they decide.
    #[inline]
    pub(super) fn find(
        &self,
        hash: u64,
        to_move: Color,
        steps: usize,
        position: impl Fn() -> Board,
    ) -> Option<usize> {
        self.index
            .matches(hash, &self.steps)
            .filter(|&step| step < steps)
            .filter(|&step| !self.situational || self.steps[step].turn.to_move() == to_move)
            .find_map(|step| self.moves_if_same(step, &position()))
    }

    #[cold]
    fn moves_if_same(&self, step: usize, board: &Board) -> Option<usize> {
        let cursor = self.after(step);
        cursor.board.same_stones(board).then(|| cursor.moves())
    }

    #[inline]
    pub(super) fn now(&self) -> Cursor {
        let (steps, changes) = (self.steps.len(), self.changes.len());
        Cursor { board: self.board, steps, changes, non_moves: self.non_moves }
    }

    /// The last step, with its changes.
    #[cfg(feature = "learn")]
    #[inline]
    pub(super) fn latest(&self) -> (&Step, &[Stone]) {
        let step = &self.steps[self.steps.len() - 1];
        (step, &self.changes[self.changes.len() - usize::from(step.changes)..])
    }

    /// The place just after the step with this index.
    pub(super) fn after(&self, step: usize) -> Cursor {
        let checkpoint = self.checkpoints.get(step / CHECKPOINT_INTERVAL);
        let mut cursor = checkpoint.copied().unwrap_or_else(|| self.now());
        for (step, changes) in self.steps_back(&cursor).take(cursor.steps - (step + 1)) {
            cross(&mut cursor.board, step, changes);
            cursor.changes -= changes.len();
            cursor.non_moves -= usize::from(step.played().is_none());
        }
        cursor.steps = step + 1;
        cursor.board.set_ko_ban(self.steps[step].ko_ban);
        cursor
    }

    /// The place before the starting position was set up.
    pub(super) fn origin(&self) -> Cursor {
        Cursor { board: Board::new(self.board.size()), steps: 0, changes: 0, non_moves: 0 }
    }

    /// The steps behind a cursor, newest first and without the start, each with its changes.
    #[inline]
    pub(super) fn steps_back<'a>(
        &'a self,
        cursor: &Cursor,
    ) -> impl Iterator<Item = (&'a Step, &'a [Stone])> + use<'a> {
        let mut changes = &self.changes[..cursor.changes];
        self.steps[1..cursor.steps].iter().rev().map(move |step| {
            let own;
            (changes, own) = changes.split_at(changes.len() - usize::from(step.changes));
            (step, own)
        })
    }

    /// Moves a cursor forward over one step, and returns it, if there is one.
    #[inline]
    pub(super) fn forward(&self, cursor: &mut Cursor) -> Option<Step> {
        let step = *self.steps.get(cursor.steps)?;
        cross(&mut cursor.board, &step, &self.changes[cursor.changes..][..step.changes.into()]);
        cursor.board.set_ko_ban(step.ko_ban);
        cursor.steps += 1;
        cursor.changes += usize::from(step.changes);
        cursor.non_moves += usize::from(step.played().is_none());
        Some(step)
    }
}

/// Takes the stones from one side of a step to the other, in either direction.
#[inline]
fn cross(board: &mut Board, step: &Step, changes: &[Stone]) {
    if let Some(stone) = step.stone {
        board.toggle(stone.color(), stone.point());
    }
    for stone in changes {
        board.toggle(stone.color(), stone.point());
    }
}

impl Clone for History {
    fn clone(&self) -> Self {
        let mut steps = Vec::with_capacity(self.steps.len() + SPARE_STEPS);
        steps.extend_from_slice(&self.steps);
        // A line of play that is copied at every move never fills its steps, so it grows here.
        let mut index = self.index.clone();
        index.make_room(steps.len(), &mut steps);
        let (changes, checkpoints) = (self.changes.clone(), self.checkpoints.clone());
        Self { steps, changes, checkpoints, index, ..*self }
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.steps == other.steps && self.changes == other.changes
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn the_index_grows_in_a_game_that_is_copied_at_every_move() {
        let mut game = Game::default();
        for turn in 0..300 {
            game = game.clone();
            game.play(game.legal_moves().iter().cycle().nth(7 * turn).unwrap().into()).unwrap();
        }
        assert!(game.history.index.buckets() >= 300 / 4);
    }
}
