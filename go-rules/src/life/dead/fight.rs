//! The part of a board that decides a chain's fate, cut out so that it can be read.

use alloc::vec::Vec;

use super::cells::{Cell, Cells};
use super::chains::{Chains, EMPTY, Side};
use super::graph::Graph;
use super::hunt::Hunt;
use super::outlook::Outlook;
use super::proof::winner;

/// A fight takes in the empty cells up to so many steps from a shaky stone.
const STEPS: usize = 3;
/// A wall is part of the fight if it has at most so many liberties outside it.
const WEAK_IF_BACKED: usize = 1;
const WEAK: usize = 3;

/// Shaky chains that stand or fall together, with the room and the weak walls around them.
#[derive(Default)]
pub struct Fight {
    /// The shaky stones.
    pub core: Cells,
    /// Those, the weak walls, and the empty cells around both.
    pub area: Cells,
    /// Whether a weak wall has no territory behind it, as in a capturing race or a seki.
    pub is_race: bool,
}

impl Fight {
    /// The fight around a shaky stone.
    pub fn around(board: &Chains, outlook: &Outlook, stone: Cell) -> Self {
        let (mut fight, mut walls) = (Self::default(), Cells::default());
        let mut joining = Vec::from([stone]);
        while !joining.is_empty() {
            while let Some(stone) = joining.pop() {
                if !fight.core.contains(stone) {
                    joining.extend(outlook.shaky_beside(&fight.take_in(board, stone)).iter());
                }
            }
            for stone in board.leaders(&fight.area.halo()) {
                if walls.contains(stone) || outlook.settled.contains(stone) {
                    continue;
                }
                let mut outside =
                    board.chain(stone).liberties.filter(|at| !fight.area.contains(at));
                let (count, backed) =
                    (outside.count(), outlook.is_backed(board, stone, &fight.area));
                if count > if backed { WEAK_IF_BACKED } else { WEAK } {
                    continue;
                }
                walls.extend(board.stones(stone));
                fight.is_race |= !backed;
                if !backed || count == 0 {
                    // Its capture, or a race on its other side, would involve more chains.
                    outside.extend(board.stones(stone));
                    joining.extend(outlook.shaky_beside(&outside).iter());
                }
            }
        }
        fight.area.add_all(&walls);
        fight.area.add_all(&walls.halo().filter(|at| board.get(at) == EMPTY));
        fight
    }

    /// How many cells of the area are empty.
    pub fn room(&self, board: &Chains) -> usize {
        self.area.iter().filter(|&at| board.get(at) == EMPTY).count()
    }

    /// Whether `favored` loses the chain of `stone`, or fails to take it, though it moves first and
    /// has the benefit of every doubt. The positions read come off `budget`, and if that runs out
    /// the answer is no.
    pub fn refutes(
        &self,
        board: &Chains,
        outlook: &Outlook,
        stone: Cell,
        favored: Side,
        budget: &mut usize,
    ) -> bool {
        Graph::new(board, &self.area, &outlook.shaky, favored).is_some_and(|graph| {
            let hunt = Hunt { position: graph.start, prey: graph.node(stone), to_move: favored };
            winner(&graph, &hunt, favored, budget) == Some(favored ^ 1)
        })
    }

    /// Adds a shaky chain and the room around it, and returns both.
    fn take_in(&mut self, board: &Chains, stone: Cell) -> Cells {
        let mut cells: Cells = board.stones(stone).collect();
        self.core.add_all(&cells);
        for _ in 0..STEPS {
            cells.add_all(&cells.halo().filter(|at| board.get(at) == EMPTY));
        }
        self.area.add_all(&cells);
        cells
    }
}
