//! The game that exact reading solves: one side tries to capture a stone, and the other to keep it.

use alloc::vec::Vec;

use super::chains::Side;
use super::graph::{Graph, Nodes, OUTSIDE, Played, Position, each};
use crate::split_mix::scramble;

/// About how much reading it would take to show that the side to move wins, and that it loses.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub win: u32,
    pub lose: u32,
}

/// The guess after a pass, which puts it behind most moves.
const AFTER_PASS: Effort = Effort { win: 2, lose: 40 };

/// A position, and the stone that is hunted in it.
#[derive(Clone, Copy)]
pub struct Hunt {
    pub position: Position,
    pub prey: Nodes,
    pub to_move: Side,
}

impl Hunt {
    /// The side whose stone is hunted.
    pub fn owner(&self) -> Side {
        usize::from(self.position.stones[1] & self.prey != 0)
    }

    pub fn key(&self) -> u64 {
        let Position { stones: [first, second], ko } = self.position;
        let rest = ko.trailing_zeros() << 8 | self.prey.trailing_zeros() << 1 | self.to_move as u32;
        scramble(scramble(scramble(first) ^ second) ^ u64::from(rest))
    }

    /// Gives the winner if that is plain, or else adds what each move leads to, with a guess.
    pub fn expand(&self, graph: &Graph, moves: &mut Vec<(Self, Effort)>) -> Option<Side> {
        let (Self { position, prey, to_move: side }, owner) = (*self, self.owner());
        let (chain, beside) = graph.chain(prey, position.stones[owner]);
        let liberties = beside & position.empty();
        let unfillable = !graph.reach[owner ^ 1];
        if liberties & unfillable != 0 || self.has_two_eyes(graph, chain, liberties) {
            return Some(owner);
        }
        let is_large = graph.is_large(chain);
        let is_lost =
            |liberties: Nodes, ko| is_large && liberties.is_power_of_two() && liberties != ko;
        if side != owner && is_lost(liberties, position.ko) {
            return Some(side);
        }

        let near = liberties | graph.beside(liberties);
        for node in each(position.empty() & graph.reach[side] & !position.ko) {
            let Some(played) = graph.play(&position, side, node) else { continue };
            let left = if side == owner && node & liberties != 0 {
                played.liberties
            } else {
                liberties & !node | beside & played.captured
            };
            if side == owner && left & unfillable != 0 {
                return Some(side);
            }
            if side == owner && is_lost(left, played.position.ko) {
                continue;
            }
            // A few stones may be a sacrifice, so the stone that takes them is hunted in turn.
            let prey = if played.captured & prey != 0 { node } else { prey };
            let next = Self { position: played.position, prey, to_move: side ^ 1 };
            moves.push((next, self.guess(graph, node, &played, left, near)));
        }
        // The hunter gains nothing by a pass, except the right to retake a ko.
        if side == owner || position.ko != 0 {
            let next = Self { position: Position { ko: 0, ..position }, prey, to_move: side ^ 1 };
            moves.push((next, AFTER_PASS));
        }
        None
    }

    /// The efforts after a move at `node` that leaves the prey the liberties `left`. They only set
    /// the order of reading: first the moves `near` the prey, in good shape, that change its liberties.
    fn guess(
        &self,
        graph: &Graph,
        node: Nodes,
        played: &Played,
        left: Nodes,
        near: Nodes,
    ) -> Effort {
        let (around, left) = (graph.beside(node), left.count_ones());
        let room = (around & self.position.empty()).count_ones().min(4);
        let liberties = played.liberties.count_ones().min(3);
        let fills_eye = around & !self.position.stones[self.to_move] == 0;
        let faults = u32::from(liberties == 1) + u32::from(fills_eye) + u32::from(node & near == 0);
        let shape = 8 - room - liberties + 6 * faults;
        if self.to_move == self.owner() {
            Effort { win: 2 + 7 * left, lose: shape + 6 - left.min(6) }
        } else {
            Effort { win: 2, lose: shape + 7 * left }
        }
    }

    /// Benson's test for one chain: it alone encloses two spaces, whose empty nodes all touch it.
    fn has_two_eyes(&self, graph: &Graph, chain: Nodes, liberties: Nodes) -> bool {
        let (own, foe) =
            (self.position.stones[self.owner()], self.position.stones[self.owner() ^ 1]);
        let (inside, mut unseen, mut eyes) = (liberties | foe, liberties, 0);
        while let Some(liberty) = each(unseen).next() {
            unseen &= !liberty;
            if graph.beside(liberty) & !(chain | inside) == 0 {
                let (space, beside) = graph.chain(liberty, !own & !OUTSIDE);
                unseen &= !space;
                eyes += u32::from(beside & !chain == 0 && space & !inside == 0);
            }
        }
        eyes >= 2
    }
}
