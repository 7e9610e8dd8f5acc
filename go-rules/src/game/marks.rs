use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::board::Board;
use crate::grid::{ByColor, Color, PointSet, Size};

/// The dead stones of one marking phase, and who has accepted them.
///
/// The suggestion is made when someone first looks, through `&self`. `core` has no cell that is
/// `Sync`, so the rows are atomics: threads that race all write the same suggestion.
#[derive(Debug, Default)]
pub(super) struct Marks {
    rows: [AtomicU32; Size::MAX_SIDE],
    known: AtomicBool,
    pub(super) accepted: ByColor<bool>,
}

impl Marks {
    /// Marks that nobody has accepted yet.
    pub(super) fn new(dead: PointSet) -> Self {
        let marks = Self::default();
        marks.remember(dead);
        marks
    }

    /// The dead stones, unless they are a suggestion that nobody has looked at.
    pub(super) fn known(&self) -> Option<PointSet> {
        self.known.load(Ordering::Acquire).then(|| {
            PointSet::from_rows(core::array::from_fn(|row| {
                self.rows.get(row).map_or(0, |bits| bits.load(Ordering::Relaxed))
            }))
        })
    }

    /// The dead stones, given the position that is being marked.
    pub(super) fn dead(&self, board: &Board, to_move: Color) -> PointSet {
        self.known().unwrap_or_else(|| {
            let dead = board.suggest_dead(to_move);
            self.remember(dead);
            dead
        })
    }

    fn remember(&self, dead: PointSet) {
        for (row, &bits) in self.rows.iter().zip(dead.rows()) {
            row.store(bits, Ordering::Relaxed);
        }
        self.known.store(true, Ordering::Release);
    }
}

impl Clone for Marks {
    fn clone(&self) -> Self {
        Self { accepted: self.accepted, ..self.known().map_or_else(Self::default, Self::new) }
    }
}
