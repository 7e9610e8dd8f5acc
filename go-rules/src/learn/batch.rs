use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::error::check_length;
use super::recent::Recent;
use super::{BatchError, Job, Step, StepBuffers};
use crate::game::{Game, Phase};
use crate::grid::{Move, PointSet, Size};
use crate::rules::{Counting, Rules};

/// Many games that take one move each at every step.
///
/// Two passes end a game, which is counted as it stands. A game that ends, or reaches the move
/// limit, starts afresh in the same step.
///
/// ```
/// use go_rules::learn::Batch;
/// use go_rules::{Rules, Size};
///
/// let mut batch = Batch::new(2, Size::square(9)?, Rules::CHINESE, None)?;
/// batch.step(&[81, 40])?;
/// let step = batch.step(&[81, 41])?;
/// assert_eq!(step.terminated, [true, false]);
/// assert_eq!(step.rewards, [1.0, 0.0]);
/// assert_eq!(batch.finished(0).unwrap().outcome().unwrap().to_string(), "W+7.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    settings: Settings,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) max_moves: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub(super) game: Game,
    /// The game's legal moves: found for the mask, and used again to check the next action.
    pub(super) legal: PointSet,
    pub(super) recent: Recent,
    pub(super) finished: Option<Box<Game>>,
}

impl Slot {
    pub(super) fn new(game: Game) -> Self {
        Self { legal: game.legal_moves(), recent: Recent::at(&game.now()), game, finished: None }
    }
}

impl Batch {
    /// The most games in one batch.
    pub const MAX_GAMES: usize = 1 << 20;

    /// This many new games. `max_moves` defaults to twice the number of points.
    ///
    /// # Errors
    /// If the rules count territory, or a number is out of range.
    pub fn new(
        games: usize,
        size: Size,
        rules: Rules,
        max_moves: Option<usize>,
    ) -> Result<Self, BatchError> {
        let max_moves = max_moves.unwrap_or(2 * size.point_count());
        if !(1..=Self::MAX_GAMES).contains(&games) {
            Err(BatchError::GameCount(games))
        } else if max_moves == 0 {
            Err(BatchError::NoMoves)
        } else if rules.counting() == Counting::Territory {
            Err(BatchError::TerritoryRules)
        } else {
            let slots = vec![Slot::new(Game::new(size, rules)); games];
            Ok(Self { settings: Settings { size, rules, max_moves }, slots })
        }
    }

    /// The number of games, which is never 0.
    pub fn game_count(&self) -> usize {
        self.slots.len()
    }

    /// The size of every board.
    pub fn size(&self) -> Size {
        self.settings.size
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.settings.rules
    }

    /// The number of moves at which a game is truncated.
    pub fn max_moves(&self) -> usize {
        self.settings.max_moves
    }

    /// The game in a slot.
    pub fn game(&self, slot: usize) -> Option<&Game> {
        Some(&self.slots.get(slot)?.game)
    }

    /// The last game that ended or was truncated in a slot, for its final planes and score.
    pub fn finished(&self, slot: usize) -> Option<&Game> {
        self.slots.get(slot)?.finished.as_deref()
    }

    /// Puts a game in a slot, history and all.
    ///
    /// # Errors
    /// If there is no such slot, or the game is of another size or rules, or not in play.
    pub fn set_game(&mut self, slot: usize, game: Game) -> Result<(), BatchError> {
        self.check_settings(&game)?;
        if game.phase() != Phase::Playing {
            return Err(BatchError::NotInPlay(game.phase()));
        }
        let slot = self.slots.get_mut(slot).ok_or(BatchError::NoSuchSlot(slot))?;
        *slot = Slot { finished: slot.finished.take(), ..Slot::new(game) };
        Ok(())
    }

    #[cfg(feature = "serde")]
    pub(crate) fn set_finished(&mut self, slot: usize, game: Game) -> Result<(), BatchError> {
        self.check_settings(&game)?;
        self.slots.get_mut(slot).ok_or(BatchError::NoSuchSlot(slot))?.finished =
            Some(Box::new(game));
        Ok(())
    }

    fn check_settings(&self, game: &Game) -> Result<(), BatchError> {
        let (size, rules) = (game.size(), game.rules());
        let same = (size, rules) == (self.size(), self.rules());
        if same { Ok(()) } else { Err(BatchError::OtherGame { size, rules }) }
    }

    /// Starts every game afresh, and forgets the finished ones.
    pub fn reset(&mut self) {
        self.slots.fill(Slot::new(Game::new(self.settings.size, self.settings.rules)));
    }

    /// Shows every game as it stands. Nothing has just been played, so `mover` and `rewards` are 0.
    pub fn observe(&mut self) -> Step {
        let mut step = Step::new(self.game_count(), self.size());
        Job::new(self.settings, &mut self.slots, None, step.buffers()).run();
        step
    }

    /// Plays one action in each game, on this thread.
    ///
    /// # Errors
    /// If any action is illegal, or their number is wrong. No game has then changed.
    pub fn step(&mut self, actions: &[usize]) -> Result<Step, BatchError> {
        let mut step = Step::new(self.game_count(), self.size());
        self.prepare(Some(actions), step.buffers())?.run();
        Ok(step)
    }

    /// Checks a [`Batch::step`], or with no actions a [`Batch::observe`], and returns it as a job
    /// that fills the caller's buffers and can be split among threads.
    ///
    /// # Errors
    /// If any action is illegal, or a length is wrong.
    pub fn prepare<'a>(
        &'a mut self,
        actions: Option<&'a [usize]>,
        buffers: StepBuffers<'a>,
    ) -> Result<Job<'a>, BatchError> {
        buffers.check(self.game_count(), self.size())?;
        if let Some(actions) = actions {
            self.check(actions)?;
        }
        Ok(Job::new(self.settings, &mut self.slots, actions, buffers))
    }

    fn check(&self, actions: &[usize]) -> Result<(), BatchError> {
        check_length("actions", actions.len(), self.game_count())?;
        let pass = self.size().point_count();
        for (game, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            let mv = self.size().move_at(action).ok_or(BatchError::NoSuchAction {
                game,
                action,
                pass,
            })?;
            if matches!(mv, Move::Play(point) if !slot.legal.contains(point)) {
                slot.game.check(mv).map_err(|error| BatchError::IllegalMove { game, error })?;
            }
        }
        Ok(())
    }
}
