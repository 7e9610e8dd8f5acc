//! Runs playouts until every chain's fate is clear, or the budget is spent.

use super::cells::{CELLS, Cell, Cells};
use super::chains::{Chains, Side};
use super::features::Zones;
use super::playout::{Playout, Random, Weights};

const FEWEST_PLAYOUTS: i32 = 12;
/// No playout starts after this many turns in all.
const TURN_BUDGET: usize = 40_000;
/// A chain's fate is clear once its lead, squared, is this many times the number of playouts:
/// three standard deviations from an even chance.
const CLEAR_LEAD: i64 = 9;

/// Who owned each point at the end of some playouts.
pub struct Survey {
    pub playouts: i32,
    /// How many more of them ended with the cell side 0's than side 1's.
    pub leads: [i32; CELLS],
}

impl Survey {
    /// Plays `board` out, with side 0 starting first. The fate of `settled` stones is not waited for.
    pub fn new(board: &Chains, settled: &Cells, weights: &Weights, most: i32) -> Self {
        let (zones, cells) = (Zones::new(board), board.cells());
        let root = Playout::new(board, &zones, weights);
        let open = board.leaders(&cells.filter(|at| !settled.contains(at)));

        let mut survey = Self { playouts: 0, leads: [0; CELLS] };
        let (mut random, mut turns) = (Random(0), 0);
        while survey.playouts < most && turns < TURN_BUDGET {
            // A finished position should come out the same whoever starts.
            let mut playout = root.clone();
            playout.side = survey.playouts as usize % 2;
            turns += playout.finish(3 * cells.count(), &mut random, |_, _| {});
            let owners = playout.board.owners();
            for at in cells.iter() {
                survey.leads[at] += i32::from(owners[at] == 0) - i32::from(owners[at] == 1);
            }
            survey.playouts += 1;
            let is_clear = |&stone: &Cell| survey.is_clear(board, stone);
            if survey.playouts >= FEWEST_PLAYOUTS && open.iter().all(is_clear) {
                break;
            }
        }
        survey
    }

    /// A side's lead at a cell, as a percentage of the playouts.
    pub fn share(&self, side: Side, at: Cell) -> i32 {
        100 * sign(side) * self.leads[at] / self.playouts
    }

    /// The owner's lead over the chain of `stone`, from -100 if it always died to 100.
    pub fn survival(&self, board: &Chains, stone: Cell) -> i32 {
        let lead: i32 = board.stones(stone).map(|at| self.leads[at]).sum();
        let most = self.playouts * board.chain(stone).size as i32;
        (100 * sign(board.get(stone)) * lead).div_euclid(most)
    }

    /// Gives a cell to a side outright, or to neither if `owner` is not a side.
    pub fn award(&mut self, at: Cell, owner: usize) {
        self.leads[at] = sign(owner) * self.playouts;
    }

    fn is_clear(&self, board: &Chains, stone: Cell) -> bool {
        let lead: i64 = board.stones(stone).map(|at| i64::from(self.leads[at])).sum();
        let size = board.chain(stone).size as i64;
        lead.pow(2) >= CLEAR_LEAD * i64::from(self.playouts) * size.pow(2)
    }
}

fn sign(owner: usize) -> i32 {
    i32::from(owner == 0) - i32::from(owner == 1)
}
