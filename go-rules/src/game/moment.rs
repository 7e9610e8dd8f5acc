use super::Game;
use super::history::{Cursor, History};
use crate::board::{Board, Stone};
use crate::grid::{Color, Move};

/// A position of a game, with the way back from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment<'a> {
    history: &'a History,
    cursor: Cursor,
}

impl Moment<'_> {
    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.cursor.board
    }

    /// For each earlier position, newest first, the stone played there and the others that changed.
    #[inline]
    pub(crate) fn changes_back(&self) -> impl Iterator<Item = (Option<Stone>, &[Stone])> {
        let steps = self.history.steps_back(&self.cursor).filter(|(step, _)| !step.is_resume());
        steps.map(|(step, changes)| (step.stone, changes))
    }
}

impl Game {
    #[inline]
    pub(crate) fn now(&self) -> Moment<'_> {
        Moment { history: &self.history, cursor: self.history.now() }
    }

    /// The first of [`Moment::changes_back`], without making a moment.
    #[inline]
    pub(crate) fn latest_changes(&self) -> (Option<Stone>, &[Stone]) {
        let (step, changes) = self.history.latest();
        (step.stone, changes)
    }

    pub(crate) fn moments_before_moves(&self) -> impl Iterator<Item = (Moment<'_>, Color, Move)> {
        let (history, mut next) = (&self.history, self.history.origin());
        core::iter::from_fn(move || Some((next, history.forward(&mut next)?))).filter_map(
            move |(cursor, step)| {
                step.played().map(|(color, mv)| (Moment { history, cursor }, color, mv))
            },
        )
    }
}
