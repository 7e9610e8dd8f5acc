//! The facts about a move that the policy weighs.

use super::cells::{CELLS, Cell, Cells, neighbors};
use super::chains::{Chains, EDGE, EMPTY, Side};
use super::shape::{CROWDS, EYE_MAKING, EYE_SPACES, PATTERNS, SACRIFICES, View};

/// Liberties are counted up to this many.
pub const MANY: usize = 4;

const ZONES: usize = 16;
const WALLS: usize = 2 * 4 * 3;

/// How many values each kind of feature takes. A move has one value of each.
const KINDS: [usize; 14] = [
    PATTERNS,                       // the 3×3 pattern
    5 * 2 * 4 * 5 * 5,              // both sides' liberties, before and after
    4 * 5 * 6 * 2,                  // what the move puts at risk
    5 * 6 * 4 * 3,                  // what it attacks
    1 + SACRIFICES * 2 * 3 * 3 * 3, // the shape of a self-atari
    EYE_SPACES,                     // its part in an own eye space
    EYE_SPACES,                     // and in an enemy one
    EYE_MAKING * EYE_MAKING,        // the eyes that it makes and spoils
    ZONES * 3 * 4,                  // what the point was at the start
    CROWDS * CROWDS * 4,            // the stones nearby
    4 * 5 * 4 * 5,                  // how far away the last move was
    1 + SACRIFICES * 2 * WALLS,     // the stones around a self-atari
    7 * 7 * 2,                      // the longer count of a capturing race
    4 * 4 * 4 * 2,                  // the liberties that are hard to fill
];

/// The kind that depends on the last move, and so counts only in a reply.
pub const LAST_MOVE: usize = 10;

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

/// What each point was when the players stopped, as each side sees it: an enemy or own stone, or
/// part of an own, enemy or shared empty region of some size.
pub struct Zones([[u8; 2]; CELLS]);

impl Zones {
    pub fn new(board: &Chains) -> Self {
        let mut zones: [[u8; 2]; CELLS] =
            core::array::from_fn(|at| [0, 1].map(|side| u8::from(board.get(at) == side)));
        board.for_each_region(|region, borders| {
            let size = [2, 7, 14].iter().filter(|&&limit| region.len() > limit).count();
            let zone = [0, 1].map(|side| {
                let kind = match (borders[side], borders[side ^ 1]) {
                    (true, false) => 1,
                    (false, true) => 2,
                    _ => 3,
                };
                (4 * kind + size) as u8
            });
            region.iter().for_each(|&at| zones[at] = zone);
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

/// The state of the enemy chains around a sacrifice, below [`WALLS`]. It kills if they have no
/// other eye, and can wait while they have other liberties. Class 0 is one chain with neither.
fn wall_class(board: &Chains, side: Side, at: Cell, own: &Contact, last_liberty: Cell) -> usize {
    let mut stones = Cells::default();
    for stone in own.stones().iter().flat_map(|&stone| board.stones(stone)).chain([at]) {
        stones.insert(stone);
    }
    let (mut liberties, mut first, mut several) = (Cells::default(), None, false);
    for stone in stones.iter().flat_map(neighbors).filter(|&next| board.get(next) == side ^ 1) {
        if first != Some(board.id(stone)) {
            several |= first.replace(board.id(stone)).is_some();
            liberties.add_all(&board.chain(stone).liberties);
        }
    }
    let (mut eyes, mut others, mut gains_eye) = (0, 0, false);
    for liberty in liberties.iter().filter(|&cell| cell != at && cell != last_liberty).take(3) {
        let now = View::new(board.windows(liberty), side ^ 1);
        // An eye that only the sacrificed stones make false is real once they are taken.
        let taken = stones.window(liberty);
        let later = View { foe: now.foe & !taken, empty: now.empty | taken, ..now };
        match (now.is_eye(), later.is_eye()) {
            (true, _) => eyes += 1,
            (false, true) => gains_eye = true,
            (false, false) => others += 1,
        }
    }
    combine([flag(several), (if gains_eye { 3 } else { eyes.min(2) }, 4), (others.min(2), 3)])
}

/// For the weakest chain of a contact: 0 if it is in no danger, or else 1 more than the number of
/// its liberties, up to two, that no enemy stone touches. `at` is not counted.
fn shelter(board: &Chains, contact: &Contact, at: Cell) -> usize {
    if !matches!(contact.fewest, 1..MANY) {
        return 0;
    }
    let enemy = board.get(contact.weakest) ^ 1;
    let liberties = board.chain(contact.weakest).liberties.iter();
    let is_private = |&cell: &Cell| {
        cell != at && neighbors(cell).into_iter().all(|next| board.get(next) != enemy)
    };
    1 + liberties.filter(is_private).count()
}

/// The fewest liberties of any chain of a contact, on a coarse scale that goes past [`MANY`].
fn liberty_class(board: &Chains, contact: &Contact) -> usize {
    const CLASSES: [u8; 11] = [0, 1, 1, 2, 3, 4, 4, 5, 5, 5, 6];
    let counts = contact.stones().iter().map(|&stone| board.chain(stone).liberty_count);
    usize::from(CLASSES[counts.min().unwrap_or(0).min(10)])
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

/// The third kind of feature, for a move that leaves `size` stones with `after` liberties, where
/// the weakest of the chains that it joins had `fewest`.
pub fn risk(after: usize, fewest: usize, size: usize, captures: bool) -> usize {
    combine([(after - 1, 4), (fewest, 5), (size_class(size), 6), flag(captures)])
}

/// The twelfth kind of feature, for a self-atari of this shape inside a wall of this class.
pub fn sacrifice(shape: usize, enemy_can_fill: bool, wall: usize) -> usize {
    1 + combine([(shape, SACRIFICES), flag(enemy_can_fill), (wall, WALLS)])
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
    let shelters = contacts.each_ref().map(|contact| shelter(board, contact, at));
    let liberties = contacts.each_ref().map(|contact| liberty_class(board, contact));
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
        let wall = if after > 1 || own.size >= 7 {
            0
        } else {
            let shape = views[side].sacrifice(own.size + 1);
            sacrifice(shape, foe_after > 1, wall_class(board, side, at, own, liberty))
        };
        let target = if foe.count == 0 { 0 } else { board.chain(foe.weakest).size };
        let race =
            if matches!(foe.fewest, 1 | 2) { weakest_attacker(board, foe.weakest) } else { 0 };
        let touch = (usize::from(own.count > 0) + 2 * usize::from(foe.count > 0), 4);
        let (fewest, foe_fewest, left) = ((own.fewest, 5), (foe.fewest, 5), (after - 1, 4));
        let values = [
            views[side].pattern(),
            combine([fewest, flag(own.count > 1), left, foe_fewest, (foe_after, 5)]),
            risk(after, own.fewest, own.size + 1, foe.fewest == 1),
            combine([foe_fewest, (size_class(target), 6), (race, 4), (after.min(3) - 1, 3)]),
            self_atari,
            space_classes[side],
            space_classes[other],
            combine([(eye_making[side], EYE_MAKING), (eye_making[other], EYE_MAKING)]),
            combine([(usize::from(zones.0[at][side]), ZONES), (after.min(3) - 1, 3), touch]),
            combine([(crowds[side], CROWDS), (crowds[other], CROWDS), touch]),
            combine([(distance, 4), fewest, left, foe_fewest]),
            wall,
            combine([(liberties[side], 7), (liberties[other], 7), flag(own.count > 1)]),
            combine([(shelters[side], 4), (shelters[other], 4), left, flag(foe_after > 1)]),
        ];
        Some(core::array::from_fn(|kind| (STARTS[kind] + values[kind]) as u16))
    })
}
