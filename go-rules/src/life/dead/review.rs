//! Overrules the playouts where exact reading refutes them.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::cells::{Cell, Cells};
use super::chains::{Chains, EMPTY, Side};
use super::fight::Fight;
use super::outlook::{Outlook, SURE};
use super::survey::Survey;

/// The most positions read for a whole board.
const BUDGET: usize = 200_000;

/// Which fights are read, by their empty cells, and the most positions read for one chain.
struct Limits {
    room: usize,
    budget: usize,
}

const IN_DOUBT: Limits = Limits { room: 16, budget: 80_000 };
/// Playouts can be sure and still wrong about a seki, a capturing race or a killing shape.
const CRAMPED: Limits = Limits { room: 10, budget: 10_000 };

/// A smaller chain that is plainly dead is read only once another in its fight is overruled.
const FEW: usize = 4;

/// Chains in doubt whose survival differs by no more than this live and die together.
const TWINS: i32 = 2;

/// Reads the fights that are in doubt or cramped, and mends `survey` to match.
pub fn review(board: &Chains, settled: &Cells, survey: &mut Survey) {
    let outlook = Outlook::new(board, settled, survey);
    let mut reviewer =
        Reviewer { board, outlook: &outlook, survey, answered: *settled, budget: BUDGET };
    let mut stones = board.leaders(&outlook.shaky);
    stones.sort_by_key(|&stone| reviewer.survival(stone).abs());
    let mut seen = Cells::default();
    for stone in stones {
        if !seen.contains(stone) {
            let fight = Fight::around(board, &outlook, stone);
            seen.add_all(&fight.core);
            if reviewer.overrules(&fight) {
                reviewer.recount(&fight);
            }
        }
    }
}

struct Reviewer<'a> {
    board: &'a Chains,
    outlook: &'a Outlook,
    survey: &'a mut Survey,
    /// The stones that need no more reading.
    answered: Cells,
    budget: usize,
}

impl Reviewer<'_> {
    fn survival(&self, stone: Cell) -> i32 {
        self.survey.survival(self.board, stone)
    }

    fn limits(&self, fight: &Fight) -> Option<Limits> {
        let core = self.board.leaders(&fight.core);
        let limits = if core.iter().any(|&stone| self.survival(stone).abs() < SURE) {
            IN_DOUBT
        } else if fight.is_race || core.iter().any(|&stone| self.survival(stone) > 0) {
            CRAMPED
        } else {
            return None;
        };
        (fight.room(self.board) <= limits.room).then_some(limits)
    }

    /// Tries to refute the verdict on each chain of a fight, and says whether any fell.
    fn overrules(&mut self, fight: &Fight) -> bool {
        let Some(limits) = self.limits(fight) else { return false };
        let board = self.board;
        let mut stones = board.leaders(&fight.area);
        stones
            .sort_by_key(|&stone| (!fight.core.contains(stone), Reverse(board.chain(stone).size)));
        // Each chain in doubt that has been read: who was favoured, how much, and whether wrongly.
        let mut answers: Vec<(Side, i32, bool)> = Vec::new();
        let mut changed = false;
        for stone in stones {
            let (side, survival) = (board.get(stone), self.survival(stone));
            let is_minor = survival <= -SURE && board.chain(stone).size < FEW;
            if self.answered.contains(stone)
                || !changed && (is_minor || !fight.core.contains(stone))
            {
                continue;
            }
            let favored = side ^ usize::from(survival < 0);
            let twin = answers.iter().find(|&&(other, margin, _)| {
                other == favored && (margin - survival.abs()).abs() <= TWINS
            });
            let refuted = twin.map(|&(.., refuted)| refuted).unwrap_or_else(|| {
                // Half is kept back, so that one hard chain cannot starve the rest.
                let mut share = limits.budget.min(self.budget / 2);
                self.budget -= share;
                let refuted = fight.refutes(board, self.outlook, stone, favored, &mut share);
                self.budget += share;
                refuted
            });
            if survival.abs() < SURE {
                answers.push((favored, survival.abs(), refuted));
            }
            self.answered.extend(board.stones(stone));
            if refuted {
                changed = true;
                board.stones(stone).for_each(|at| self.survey.award(at, favored ^ 1));
            }
        }
        changed
    }

    /// Gives the empty cells of a fight to whoever encloses them once the dead stones are off.
    fn recount(&mut self, fight: &Fight) {
        let (board, cells) = (self.board, self.board.cells());
        let mut living = Chains::on(&cells);
        for stone in board.leaders(&cells).into_iter().filter(|&stone| self.survival(stone) >= 0) {
            board.stones(stone).for_each(|at| living.place(board.get(stone), at));
        }
        let owners = living.owners();
        for at in fight.area.iter().filter(|&at| board.get(at) == EMPTY) {
            self.survey.award(at, owners[at].into());
        }
    }
}
