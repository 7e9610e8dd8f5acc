//! A game as a list of what happened in it.

use alloc::boxed::Box;

use super::history::{Kind, Step};
use super::marks::Marks;
use super::{Game, GameError, Outcome};
use crate::board::Board;
use crate::grid::{ByColor, Color, Move, PointSet};

/// Which faults [`Game::play_with`] overlooks. Each level includes the one before.
///
/// None allows a point that is occupied or off the board, or a move after the players have ended
/// the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Leniency {
    /// None.
    #[default]
    Strict,
    /// Either colour may move, and play may go on after two passes.
    OutOfTurn,
    /// Ko, superko and suicide pass too. A suicide removes its group, even a single stone.
    Forced,
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A move.
    Move {
        /// Who played it.
        color: Color,
        /// The move.
        mv: Move,
        /// The least leniency that admits it.
        leniency: Leniency,
    },
    /// [`Game::set_up`].
    Setup {
        /// The whole new position.
        board: Box<Board>,
        /// Who moves next.
        to_move: Color,
    },
    /// Where a marking phase stood when it was left, or stands now.
    Marks {
        /// The stones marked dead.
        dead: Box<PointSet>,
        /// Who had accepted them.
        accepted: ByColor<bool>,
    },
    /// [`Game::resume`], with the player to move.
    Resume(Color),
    /// An end other than by counting.
    End(Outcome),
}

impl Event {
    /// The event behind a step, given the position that it left.
    #[inline]
    pub(super) fn of(step: &Step, board: &Board) -> Self {
        let to_move = step.turn.to_move();
        match step.kind {
            Kind::Move(leniency) => Self::Move { color: !to_move, mv: step.mv(), leniency },
            Kind::Setup => Self::Setup { board: Box::new(*board), to_move },
            Kind::Resume => Self::Resume(to_move),
        }
    }
}

impl Game {
    /// Everything that happened after [`Game::start`]. Applying it to the start rebuilds the game.
    ///
    /// Marks are listed, and so fixed for good, unless play went on or ended before anyone looked
    /// at them or accepted them.
    ///
    /// ```
    /// use go_rules::{Color, Game};
    ///
    /// let mut game = Game::default();
    /// game.play("D4".parse()?)?;
    /// game.resign(Color::White)?;
    ///
    /// let mut copy = Game::default();
    /// game.events().try_for_each(|event| copy.apply(event))?;
    /// assert_eq!(copy, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let mut cursor = self.history.origin();
        self.history.forward(&mut cursor);
        let mut all_marks = self.marks.iter().filter(|_| self.rules.marking());
        let (mut left, mut ending) = (self.history.steps().len() - 1, self.ending);
        let mut unlisted: Option<(&Marks, Color)> = None;
        core::iter::from_fn(move || {
            if let Some((marks, to_move)) = unlisted.take() {
                let dead = Box::new(marks.dead(&cursor.board, to_move));
                return Some(Event::Marks { dead, accepted: marks.accepted });
            }
            let Some(step) = self.history.forward(&mut cursor) else {
                return ending.take().map(Event::End);
            };
            left -= 1;
            if step.turn.stops_play() {
                let marks = all_marks.next().filter(|marks| {
                    let live = left == 0 && ending.is_none();
                    live || marks.known().is_some() || marks.accepted != ByColor::default()
                });
                unlisted = marks.map(|marks| (marks, step.turn.to_move()));
            }
            Some(Event::of(&step, &cursor.board))
        })
    }

    /// Makes an event happen.
    ///
    /// # Errors
    /// If it is impossible now.
    pub fn apply(&mut self, event: Event) -> Result<(), GameError> {
        match event {
            Event::Move { color, mv, leniency } => {
                Ok(self.play_with(color, mv, leniency).map(drop)?)
            }
            Event::Setup { board, to_move } => self.set_up(*board, to_move),
            Event::Marks { dead, accepted } => {
                self.set_dead(*dead)?;
                Color::ALL.into_iter().filter(|&c| accepted[c]).try_for_each(|c| self.accept(c))
            }
            Event::Resume(to_move) => self.resume(to_move),
            Event::End(outcome) => self.end(outcome),
        }
    }
}
