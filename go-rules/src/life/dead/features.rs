//! The facts about a move that the policy weighs.

use super::cells::{CELLS, Cell, neighbors};
use super::chains::{Chains, EDGE, EMPTY, Side};
use super::shape::{CROWDS, EYE_MAKING, EYE_SPACES, PATTERNS, SACRIFICES, View};

/// Liberties are counted up to this many.
pub const MANY: usize = 4;

const ZONES: usize = 16;

/// How many values each kind of feature takes. A move has one value of each.
const KINDS: [usize; 11] = [
    PATTERNS,
    5 * 2 * 4 * 5 * 5,
    4 * 5 * 6 * 2,
    5 * 6 * 4 * 3,
    1 + SACRIFICES * 2 * 3 * 3 * 3,
    EYE_SPACES,
    EYE_SPACES,
    EYE_MAKING * EYE_MAKING,
    ZONES * 3 * 4,
    CROWDS * CROWDS * 4,
    4 * 5 * 4 * 5,
];

/// Where each kind starts in the table of weights.
pub const STARTS: [usize; KINDS.len() + 1] = {
    let (mut starts, mut kind) = ([0; KINDS.len() + 1], 0);
    while kind < KINDS.len() {
        starts[kind + 1] = starts[kind] + KINDS[kind];
        kind += 1;
    }
    starts
};

/// The length of the table of weights.
pub const FEATURE_COUNT: usize = STARTS[KINDS.len()];

/// A move's indices in the table of weights.
pub type Features = [u16; KINDS.len()];

/// What each point was when the players stopped, for each side.
pub struct Zones([[u8; 2]; CELLS]);

impl Zones {
    pub fn new(board: &Chains) -> Self {
        let mut zones = [[0; 2]; CELLS];
        for side in 0..2 {
            for at in board.plane(side).iter() {
                zones[at][side] = 1;
            }
        }
        board.for_each_region(|region, borders| {
            let size = [2, 7, 14].iter().filter(|&&limit| region.len() > limit).count();
            for side in 0..2 {
                let kind = match (borders[side], borders[side ^ 1]) {
                    (true, false) => 1,
                    (false, true) => 2,
                    _ => 3,
                };
                region.iter().for_each(|&at| zones[at][side] = (4 * kind + size) as u8);
            }
        });
        Self(zones)
    }
}

/// The chains of one side beside an empty point.
#[derive(Clone, Copy, Default)]
struct Contact {
    /// A stone of each chain.
    stones: [Cell; 4],
    count: usize,
    size: usize,
    /// A stone of the chain with the fewest liberties.
    weakest: Cell,
    /// The fewest liberties of any chain, up to [`MANY`]; 0 if there is no chain.
    fewest: usize,
    most: usize,
}

impl Contact {
    fn both(board: &Chains, at: Cell) -> [Self; 2] {
        let mut contacts = [Self::default(); 2];
        for next in neighbors(at) {
            let Some(contact) = contacts.get_mut(board.get(next)) else { continue };
            if contact.joins(board, next) {
                continue;
            }
            let chain = board.chain(next);
            let liberties = chain.liberty_count.min(MANY);
            if contact.count == 0 || liberties < contact.fewest {
                (contact.weakest, contact.fewest) = (next, liberties);
            }
            contact.most = contact.most.max(chain.liberty_count);
            contact.size += chain.size;
            contact.stones[contact.count % 4] = next;
            contact.count += 1;
        }
        contacts
    }

    fn stones(&self) -> &[Cell] {
        &self.stones[..self.count]
    }

    fn joins(&self, board: &Chains, stone: Cell) -> bool {
        self.stones().iter().any(|&known| board.id(known) == board.id(stone))
    }
}

/// How many liberties a move would leave its chain, up to [`MANY`], and one of them.
fn liberties_after(board: &Chains, side: Side, at: Cell, contacts: &[Contact; 2]) -> (usize, Cell) {
    let (own, foe) = (&contacts[side], &contacts[side ^ 1]);
    if own.most > MANY {
        return (MANY, at);
    }
    let (mut found, mut count) = ([at; MANY], 0);
    let mut add = |liberty: Cell| {
        if count < MANY && liberty != at && !found.contains(&liberty) {
            found[count] = liberty;
            count += 1;
        }
    };
    neighbors(at).into_iter().filter(|&next| board.get(next) == EMPTY).for_each(&mut add);
    for &stone in own.stones() {
        board.chain(stone).liberties.iter().for_each(&mut add);
    }
    if foe.fewest == 1 {
        let joined = |next| next == at || board.get(next) == side && own.joins(board, next);
        for &stone in foe.stones().iter().filter(|&&stone| board.chain(stone).liberty_count == 1) {
            let freed =
                board.stones(stone).filter(|&taken| neighbors(taken).into_iter().any(joined));
            freed.for_each(&mut add);
        }
    }
    (count, found[0])
}

/// The fewest liberties, up to three, of the chains that touch the chain of `stone`.
fn weakest_attacker(board: &Chains, stone: Cell) -> usize {
    let attacker = board.get(stone) ^ 1;
    let touching = board.stones(stone).flat_map(neighbors).filter(|&at| board.get(at) == attacker);
    touching.fold(3, |fewest, at| fewest.min(board.chain(at).liberty_count))
}

fn size_class(stones: usize) -> usize {
    const CLASSES: [u8; 13] = [0, 0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 5];
    usize::from(CLASSES[stones.min(12)])
}

/// One number for several facts, each given as its value and how many values it can take.
fn combine<const N: usize>(facts: [(usize, usize); N]) -> usize {
    facts.into_iter().fold(0, |index, (value, count)| {
        debug_assert!(value < count);
        index * count + value
    })
}

fn flag(fact: bool) -> (usize, usize) {
    (usize::from(fact), 2)
}

/// The features of a move at the empty cell `at` for each side, or `None` for a side that must
/// not play there: suicide, or filling its own eye. `last` is the move before.
pub fn describe(board: &Chains, zones: &Zones, at: Cell, last: Cell) -> [Option<Features>; 2] {
    let planes = board.windows(at);
    let views = [0, 1].map(|side| View::new(planes, side));
    let contacts = Contact::both(board, at);
    let results = [0, 1].map(|side| liberties_after(board, side, at, &contacts));
    let spaces = views.map(View::eye_space);
    let space_classes = [0, 1].map(|side| views[side].eye_space_class(spaces[side]));
    let eye_making = views.map(View::eye_making);
    let crowds = views.map(View::crowd);
    let distance = match at.abs_diff(last) {
        1 | 32 => 0,
        31 | 33 => 1,
        2 | 30 | 34 | 63..=65 => 2,
        _ => 3,
    };

    [0, 1].map(|side| {
        let other = side ^ 1;
        let (own, foe) = (&contacts[side], &contacts[other]);
        let ((after, liberty), (foe_after, _)) = (results[side], results[other]);
        if after == 0 || views[side].is_eye() && own.fewest > 1 {
            return None;
        }
        let self_atari = if after > 1 {
            0
        } else {
            let around =
                neighbors(liberty).map(|next| if next == at { side } else { board.get(next) });
            let last_liberty = if around.iter().all(|&held| held == side || held == EDGE) {
                0
            } else {
                1 + usize::from(around.contains(&EMPTY))
            };
            1 + combine([
                (views[side].sacrifice(own.size + 1), SACRIFICES),
                flag(spaces[other] != 0),
                (foe_after.clamp(1, 3) - 1, 3),
                (last_liberty, 3),
                (if foe.count == 0 { 2 } else { foe.fewest.min(3) - 1 }, 3),
            ])
        };
        let target = if foe.count == 0 { 0 } else { board.chain(foe.weakest).size };
        let race =
            if matches!(foe.fewest, 1 | 2) { weakest_attacker(board, foe.weakest) } else { 0 };
        let touch = (usize::from(own.count > 0) + 2 * usize::from(foe.count > 0), 4);
        let (fewest, foe_fewest, left) = ((own.fewest, 5), (foe.fewest, 5), (after - 1, 4));
        let values = [
            views[side].pattern(),
            combine([fewest, flag(own.count > 1), left, foe_fewest, (foe_after, 5)]),
            combine([left, fewest, (size_class(own.size + 1), 6), flag(foe.fewest == 1)]),
            combine([foe_fewest, (size_class(target), 6), (race, 4), (after.min(3) - 1, 3)]),
            self_atari,
            space_classes[side],
            space_classes[other],
            combine([(eye_making[side], EYE_MAKING), (eye_making[other], EYE_MAKING)]),
            combine([(usize::from(zones.0[at][side]), ZONES), (after.min(3) - 1, 3), touch]),
            combine([(crowds[side], CROWDS), (crowds[other], CROWDS), touch]),
            combine([(distance, 4), fewest, left, foe_fewest]),
        ];
        Some(core::array::from_fn(|kind| (STARTS[kind] + values[kind]) as u16))
    })
}
