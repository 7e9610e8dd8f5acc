//! What the playouts say of a position, as sets of cells.

use alloc::vec::Vec;

use super::cells::{Cell, Cells, neighbors};
use super::chains::{Chains, EMPTY};
use super::survey::Survey;

/// A chain is in doubt if its survival is nearer to 0 than this: a tenth of the playouts disagree.
pub const SURE: i32 = 80;

/// A chain is backed if it is linked to so many empty cells of its own.
const HOME: usize = 4;

pub struct Outlook {
    /// The stones that look dead, are in doubt, or live with almost no territory.
    pub shaky: Cells,
    /// The cells whose owner is certain.
    pub settled: Cells,
    /// The cells that each side is likely to own.
    held: [Cells; 2],
}

impl Outlook {
    pub fn new(board: &Chains, settled: &Cells, survey: &Survey) -> Self {
        let (cells, none) = (board.cells(), Cells::default());
        let held = [0, 1].map(|side| cells.filter(|at| survey.share(side, at) > 50));
        let mut outlook = Self { shaky: none, settled: *settled, held };
        for stone in board.leaders(&cells.filter(|at| !settled.contains(at))) {
            if survey.survival(board, stone) < SURE || !outlook.is_backed(board, stone, &none) {
                outlook.shaky.extend(board.stones(stone));
            }
        }
        outlook
    }

    /// Whether the chain of `stone` is linked to territory of its own, other than in `except`.
    pub fn is_backed(&self, board: &Chains, stone: Cell, except: &Cells) -> bool {
        let held = &self.held[board.get(stone)];
        let (mut seen, mut pending, mut home) = (*except, Vec::from([stone]), 0);
        seen.insert(stone);
        while let Some(at) = pending.pop() {
            home += usize::from(board.get(at) == EMPTY);
            if home >= HOME || self.settled.contains(at) {
                return true;
            }
            let onward = |&next: &Cell| held.contains(next) && seen.insert(next);
            pending.extend(neighbors(at).into_iter().filter(onward));
        }
        false
    }

    /// The shaky stones that touch `cells`.
    pub fn shaky_beside(&self, cells: &Cells) -> Cells {
        cells.halo().filter(|at| self.shaky.contains(at))
    }
}
