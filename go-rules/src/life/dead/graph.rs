//! A fight as a graph of at most 64 nodes, so that a position fits in a few words.

use super::cells::{CELLS, Cell, Cells, neighbors};
use super::chains::{Chains, EDGE, EMPTY, Side};

/// A set of nodes.
pub type Nodes = u64;

/// The node for all the liberties that nobody may fill.
pub const OUTSIDE: Nodes = 1;

/// The capture of so many stones leaves room for two eyes, so nobody plays on there.
const LARGE: usize = 7;

/// A chain outside the fight may be captured if it has at most so many liberties.
const WITHIN_REACH: usize = 3;

/// The stones on a graph.
#[derive(Clone, Copy)]
pub struct Position {
    pub stones: [Nodes; 2],
    /// Where the side to move may not retake.
    pub ko: Nodes,
}

impl Position {
    pub fn empty(&self) -> Nodes {
        !(self.stones[0] | self.stones[1])
    }
}

/// What a move led to.
pub struct Played {
    pub position: Position,
    pub captured: Nodes,
    pub liberties: Nodes,
}

/// Each node is a point, or a whole chain that is large or lies outside the fight.
pub struct Graph {
    links: [Nodes; 64],
    /// Each cell's node, or 0.
    nodes: [u8; CELLS],
    /// The nodes that are whole chains.
    wholes: Nodes,
    /// Where each side may play.
    pub reach: [Nodes; 2],
    pub start: Position,
}

/// The nodes of a set, one at a time.
pub fn each(mut nodes: Nodes) -> impl Iterator<Item = Nodes> {
    core::iter::from_fn(move || {
        let node = nodes & nodes.wrapping_neg();
        nodes ^= node;
        (node != 0).then_some(node)
    })
}

/// `area`, and the empty cells outside it where the favoured side may play: those next to it, and
/// those that capture shaky stones for a chain that has no other way out.
fn open_cells(board: &Chains, area: &Cells, shaky: &Cells, favored: Side) -> Cells {
    let mut open = *area;
    open.add_all(&area.halo().filter(|at| board.get(at) == EMPTY));
    for at in area.filter(|at| board.get(at) == favored).halo().iter() {
        if shaky.contains(at) && board.chain(at).liberty_count <= WITHIN_REACH {
            open.add_all(&board.chain(at).liberties);
        }
    }
    open
}

impl Graph {
    /// The graph of `area`, or `None` if that takes too many nodes. The edge of the area favours
    /// one side: only it may step outside, and the other's `shaky` chains out there give no refuge.
    pub fn new(board: &Chains, area: &Cells, shaky: &Cells, favored: Side) -> Option<Self> {
        let open = open_cells(board, area, shaky, favored);
        let mut cells = open;
        cells.add_all(&open.halo().filter(|at| board.get(at) < EMPTY));

        let start = Position { stones: [0; 2], ko: 0 };
        let mut graph = Self { links: [0; 64], nodes: [0; CELLS], wholes: 0, reach: [0; 2], start };
        // Nodes 1 and 2 stand for all of each side's chains that cannot be captured.
        let mut count = 3;
        for at in cells.iter() {
            let side = board.get(at);
            if graph.nodes[at] != 0 {
                continue;
            }
            let is_point = side == EMPTY || area.contains(at) && board.chain(at).size < LARGE;
            let is_safe = !is_point
                && (side == favored || !shaky.contains(at))
                && board.chain(at).liberties.iter().any(|liberty| !open.contains(liberty));
            let index = if is_safe { 1 + side as u8 } else { count };
            let node = 1_u64.checked_shl(index.into())?;
            count += u8::from(!is_safe);
            if is_point {
                graph.nodes[at] = index;
                graph.reach[favored] |= node;
                graph.reach[favored ^ 1] |= if area.contains(at) { node } else { 0 };
            } else {
                board.stones(at).for_each(|stone| graph.nodes[stone] = index);
                graph.wholes |= node;
            }
            if side != EMPTY {
                graph.start.stones[side] |= node;
            }
        }
        (graph.links[1], graph.links[2]) = (OUTSIDE, OUTSIDE);
        for at in open.iter() {
            for next in neighbors(at).into_iter().filter(|&next| board.get(next) != EDGE) {
                graph.links[usize::from(graph.nodes[at])] |= graph.node(next);
                graph.links[usize::from(graph.nodes[next])] |= graph.node(at);
            }
        }
        Some(graph)
    }

    pub fn node(&self, at: Cell) -> Nodes {
        1 << self.nodes[at]
    }

    /// The nodes linked to any of `nodes`.
    pub fn beside(&self, nodes: Nodes) -> Nodes {
        each(nodes).fold(0, |beside, node| beside | self.links[node.trailing_zeros() as usize % 64])
    }

    /// What `seed` reaches through `within`, and the nodes beside that.
    pub fn chain(&self, seed: Nodes, within: Nodes) -> (Nodes, Nodes) {
        let (mut chain, mut beside, mut new) = (0, 0, seed);
        while new != 0 {
            chain |= new;
            beside |= self.beside(new);
            new = beside & within & !chain;
        }
        (chain, beside & !chain)
    }

    pub fn is_large(&self, stones: Nodes) -> bool {
        stones & self.wholes != 0 || stones.count_ones() as usize >= LARGE
    }

    /// Plays on an empty node, unless that is suicide.
    pub fn play(&self, position: &Position, side: Side, node: Nodes) -> Option<Played> {
        let mut stones = position.stones;
        stones[side] |= node;
        let empty = position.empty() & !node;
        let (mut unseen, mut captured) = (self.beside(node) & stones[side ^ 1], 0);
        while let Some(next) = each(unseen).next() {
            unseen &= !next;
            if self.beside(next) & empty == 0 {
                let (chain, beside) = self.chain(next, stones[side ^ 1]);
                unseen &= !chain;
                captured |= if beside & empty == 0 { chain } else { 0 };
            }
        }
        stones[side ^ 1] &= !captured;
        let (chain, beside) = self.chain(node, stones[side]);
        let liberties = beside & (empty | captured);
        let is_ko = chain == node && liberties == captured && captured.is_power_of_two();
        let position = Position { stones, ko: if is_ko { captured } else { 0 } };
        (liberties != 0).then_some(Played { position, captured, liberties })
    }
}
