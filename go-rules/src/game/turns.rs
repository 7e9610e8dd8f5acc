use core::slice;

use super::history::Step;
use crate::grid::{Color, Move};

/// The moves among some steps, each with its player.
#[derive(Clone)]
pub(super) struct Turns<'a> {
    steps: slice::Iter<'a, Step>,
    left: usize,
}

impl<'a> Turns<'a> {
    pub(super) fn new(steps: &'a [Step], moves: usize) -> Self {
        Self { steps: steps.iter(), left: moves }
    }
}

impl Iterator for Turns<'_> {
    type Item = (Color, Move);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        self.steps.find_map(Step::played)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl DoubleEndedIterator for Turns<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        self.steps.by_ref().rev().find_map(Step::played)
    }
}

impl ExactSizeIterator for Turns<'_> {}
