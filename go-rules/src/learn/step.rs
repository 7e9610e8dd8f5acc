//! One step of a batch: its arrays, and the work that fills them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::batch::{Settings, Slot};
use super::error::check_length;
use super::{ArrayError, PLANES};
use crate::game::{Game, Phase};
use crate::grid::{Move, Size};

/// Defines the owned and the borrowed arrays from one list, with each one's elements per game.
macro_rules! arrays {
    ($points:ident; $($(#[$doc:meta])* $name:ident: $type:ty = $each:expr,)*) => {
        /// What a [`Batch`](super::Batch) shows after a step. Each array runs through the games.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Step {
            $($(#[$doc])* pub $name: Vec<$type>,)*
        }

        /// The caller's own memory for the arrays of a [`Step`].
        #[derive(Debug)]
        pub struct StepBuffers<'a> {
            $($(#[$doc])* pub $name: &'a mut [$type],)*
        }

        impl Step {
            pub(super) fn new(games: usize, size: Size) -> Self {
                let $points = size.point_count();
                Self { $($name: vec![<$type>::default(); games * $each],)* }
            }

            /// Lends the arrays, to be filled again by a later step.
            pub fn buffers(&mut self) -> StepBuffers<'_> {
                StepBuffers { $($name: &mut self.$name,)* }
            }
        }

        impl StepBuffers<'_> {
            pub(super) fn check(&self, games: usize, size: Size) -> Result<(), ArrayError> {
                let $points = size.point_count();
                $(check_length(stringify!($name), self.$name.len(), games * $each)?;)*
                Ok(())
            }

            /// Splits off the first games' part.
            #[inline]
            fn take(&mut self, games: usize, size: Size) -> Self {
                let $points = size.point_count();
                Self { $($name: self.$name.split_off_mut(..games * $each).unwrap_or_default(),)* }
            }
        }
    };
}

arrays! {
    points;
    /// [`Game::planes`] of the position now in each slot.
    planes: u8 = PLANES * points,
    /// [`Game::legal_mask`] of the position now in each slot.
    legal_mask: bool = points + 1,
    /// Who moves next: 1 for Black and −1 for White.
    to_move: i8 = 1,
    /// Who just played: 1 for Black and −1 for White.
    mover: i8 = 1,
    /// 1 if the mover just won, −1 if the mover just lost, and otherwise 0.
    rewards: f32 = 1,
    /// Whether two passes just ended the game.
    terminated: bool = 1,
    /// Whether the game just reached the move limit without ending.
    truncated: bool = 1,
}

/// A checked step, from [`Batch::prepare`](super::Batch::prepare). Nothing happens until it is run.
///
/// ```
/// use go_rules::learn::Batch;
/// use go_rules::{Rules, Size};
///
/// let mut batch = Batch::new(64, Size::square(9)?, Rules::CHINESE, None)?;
/// let mut step = batch.observe();
/// let job = batch.prepare(Some(&[40; 64]), step.buffers())?;
/// std::thread::scope(|threads| {
///     for part in job.chunks(32) {
///         threads.spawn(|| part.run());
///     }
/// });
/// assert_eq!(step.to_move, [-1; 64]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "the games do not move until the job is run"]
pub struct Job<'a> {
    settings: Settings,
    slots: &'a mut [Slot],
    actions: Option<&'a [usize]>,
    buffers: StepBuffers<'a>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        settings: Settings,
        slots: &'a mut [Slot],
        actions: Option<&'a [usize]>,
        buffers: StepBuffers<'a>,
    ) -> Self {
        Self { settings, slots, actions, buffers }
    }

    /// Splits the job into independent ones of this many games each, and at least one.
    #[inline]
    pub fn chunks(self, games: usize) -> impl ExactSizeIterator<Item = Self> {
        let Self { settings, slots, mut actions, mut buffers } = self;
        slots.chunks_mut(games.max(1)).map(move |slots| Self {
            settings,
            actions: actions.as_mut().and_then(|actions| actions.split_off(..slots.len())),
            buffers: buffers.take(slots.len(), settings.size),
            slots,
        })
    }

    /// Plays the actions and fills the buffers.
    pub fn run(self) {
        for Job { settings, slots, actions, buffers: mut out } in self.chunks(1) {
            let slot = &mut slots[0];
            (out.mover[0], out.rewards[0], out.terminated[0], out.truncated[0]) =
                (0, 0.0, false, false);
            if let Some(mv) = actions.and_then(|actions| settings.size.move_at(actions[0])) {
                advance(slot, mv, settings, &mut out);
            }
            out.to_move[0] = slot.game.to_move().sign();
            slot.game.spread_legal(&slot.legal, out.legal_mask);
            slot.recent.write(slot.game.to_move(), out.planes);
        }
    }
}

/// Plays and reports a move, and brings the slot up to date or starts it afresh.
#[inline(always)]
fn advance(slot: &mut Slot, mv: Move, settings: Settings, out: &mut StepBuffers) {
    let mover = slot.game.to_move();
    let played = slot.game.play(mv);
    debug_assert!(played.is_ok(), "the batch checked every action");
    out.mover[0] = mover.sign();
    if slot.game.phase() != Phase::Playing {
        let winner = slot.game.finish_as_it_stands().winner();
        out.rewards[0] = winner.map_or(0, |winner| winner.sign() * mover.sign()).into();
        out.terminated[0] = true;
    } else if slot.game.move_count() >= settings.max_moves {
        out.truncated[0] = true;
    } else {
        slot.legal = slot.game.legal_moves();
        return slot.recent.follow(&slot.game);
    }
    let fresh = Slot::new(Game::new(settings.size, settings.rules));
    slot.finished = Some(Box::new(core::mem::replace(slot, fresh).game));
}
