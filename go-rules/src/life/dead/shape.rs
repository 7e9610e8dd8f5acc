//! What the stones within three lines of an empty point say about playing there.

use super::cells::{
    CENTER, CORNERS, INNER, SIDES, WHOLE, Window, beside, count_beside, count_diagonal,
    diagonal_to, spread,
};

/// The surroundings of a point, as one side sees them.
#[derive(Clone, Copy)]
pub struct View {
    pub own: Window,
    pub foe: Window,
    pub empty: Window,
}

/// The most points that count as one eye space.
const EYE_SPACE: u32 = 8;

impl View {
    pub fn new(planes: [Window; 3], side: usize) -> Self {
        Self { own: planes[side], foe: planes[side ^ 1], empty: planes[2] }
    }

    fn edge(self) -> Window {
        WHOLE & !(self.own | self.foe | self.empty)
    }

    /// The 3×3 pattern, the same number for all its rotations and reflections.
    pub fn pattern(self) -> usize {
        let digits = |stones: Window| {
            let cells = stones | self.edge() & SIDES;
            usize::from(
                DIGITS[(cells >> 18 & 7 | cells >> 23 & 0o70 | cells >> 28 & 0o700) as usize],
            )
        };
        usize::from(PATTERN_CLASSES[digits(self.own) + 2 * digits(self.foe)])
    }

    /// The cells that would be false as eyes if `spoilers` held their diagonals.
    fn spoiled(self, spoilers: Window) -> Window {
        let [one, two, ..] = count_diagonal(spoilers);
        two | one & beside(self.edge())
    }

    /// Whether the point is a true eye of one point.
    pub fn is_eye(self) -> bool {
        (self.foe | self.empty) & SIDES == 0 && self.spoiled(self.foe) & CENTER == 0
    }

    /// How a stone here helps to form eyes next to it, below [`EYE_MAKING`].
    pub fn eye_making(self) -> usize {
        let open = (self.foe | self.empty) & !CENTER;
        let [_, _, nearly, closed] = count_beside(self.own | self.edge() | CENTER);
        let hopeful = open & !self.spoiled(self.foe);
        let certain = open & !self.spoiled(open);
        let side = [nearly & hopeful, closed & hopeful, closed & certain];
        let at_stake = hopeful & self.spoiled(self.foe | CENTER);
        let corner = [closed & hopeful | nearly & at_stake, closed & at_stake];
        let side = side.iter().filter(|&cells| cells & SIDES != 0).count();
        3 * side + corner.iter().filter(|&cells| cells & CORNERS != 0).count()
    }

    /// The small space that this side's stones enclose around the point, or nothing.
    pub fn eye_space(self) -> Window {
        let open = self.foe | self.empty;
        let space = spread(CENTER, open, 4);
        let closed = beside(space) & open & !space == 0;
        if closed && space.count_ones() <= EYE_SPACE { space } else { 0 }
    }

    /// The size of an eye space, what is in it and how vital the point is, below [`EYE_SPACES`].
    pub fn eye_space_class(self, space: Window) -> usize {
        if space == 0 {
            return 0;
        }
        // Points that will be false eyes are not part of the shape.
        let sound = space & !self.spoiled(self.foe & !space);
        let degrees = count_beside(sound).map(|cells| cells & sound);
        let degree = degrees[..3].iter().filter(|&cells| cells & CENTER != 0).count();
        let best = degrees.into_iter().rfind(|&cells| cells != 0).unwrap_or(sound);
        let role = match degree {
            _ if sound & CENTER == 0 => 0,
            0 | 1 => 1,
            _ if best & CENTER == 0 => 2,
            _ if best == CENTER => 3,
            _ if best & self.foe != 0 => 4,
            _ => 5,
        };
        let inside = match (space & self.foe).count_ones().min(2) as usize {
            2 if space & self.empty == CENTER => 3,
            stones => stones,
        };
        let size = sound.count_ones().min(7) as usize;
        1 + ((size * 6 + role) * 4 + inside) * 2 + usize::from(sound != space)
    }

    /// The shape of the `size` stones that a move here would join, below [`SACRIFICES`]. What
    /// matters is whether the space that they leave when captured is worth only one eye,
    /// as it is for shapes 0 to 4.
    pub fn sacrifice(self, size: usize) -> usize {
        if size <= 3 {
            return size - 1;
        }
        if size > 6 {
            return 7;
        }
        let stones = spread(CENTER, self.own, 4);
        let [_, _, three, four] = count_beside(stones).map(|cells| cells & stones != 0);
        let square = stones & stones >> 1 & stones >> 8 & stones >> 9 != 0;
        let in_corner = stones & count_beside(self.edge())[1] != 0;
        let bent = diagonal_to(stones) & stones != 0;
        match size {
            4 if three || square => 3,
            5 if four || square => 4,
            6 if four && square => 4,
            4 if in_corner && bent && stones & !beside(self.edge()) == 0 => 5,
            _ => 6,
        }
    }

    /// How many of this side's stones are within two lines, below [`CROWDS`].
    pub fn crowd(self) -> usize {
        const CLASSES: [u8; 13] = [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5];
        usize::from(CLASSES[(self.own & INNER).count_ones().min(12) as usize])
    }

    /// The cells whose eye features a stone on the point may have changed.
    pub fn eyes_touched(self) -> Window {
        let open = self.foe | self.empty;
        let outside = spread(open & !INNER, open, 4);
        let spaces = spread(CENTER, open & !outside, 4);
        let eyes = count_beside(self.own | self.edge())[2] & open & (SIDES | CORNERS);
        spaces | beside(eyes) | diagonal_to(eyes)
    }
}

pub const PATTERNS: usize = 1_300;
pub const EYE_MAKING: usize = 12;
pub const EYE_SPACES: usize = 1 + 8 * 6 * 4 * 2;
pub const SACRIFICES: usize = 8;
pub const CROWDS: usize = 6;

/// A 3×3 pattern is a number with a digit for each cell of the ring: 0 for empty, 1 for own,
/// 2 for foe. A side may be 3, off the board, which settles the corners next to it too.
/// These are the cells in order round the ring, each as its bit of nine and its place value.
const RING: [(usize, usize); 8] =
    [(1, 81), (2, 1), (5, 324), (8, 3), (7, 1296), (6, 9), (3, 5184), (0, 27)];
const CODES: usize = 81 * 256;

/// The pattern with a 1 for each of nine bits.
static DIGITS: [u16; 512] = {
    let mut digits = [0; 512];
    let mut step = 0;
    while step < 512 * 8 {
        let (bits, (bit, place)) = (step / 8, RING[step % 8]);
        digits[bits] += ((bits >> bit & 1) * place) as u16;
        step += 1;
    }
    digits
};

/// Each pattern's class under rotation and reflection, from 1.
static PATTERN_CLASSES: [u16; CODES] = {
    let mut classes = [0; CODES];
    let (mut code, mut count) = (0, 0);
    while code < CODES {
        if classes[code] == 0 {
            let (mut ring, mut index) = ([0; 8], 0);
            while index < 8 {
                ring[index] = code / RING[index].1 % (4 - index % 2);
                index += 1;
            }
            let (mut possible, mut corner) = (true, 1);
            while corner < 8 {
                possible &= ring[corner] == 0 || ring[corner - 1] < 3 && ring[(corner + 1) % 8] < 3;
                corner += 2;
            }
            count += possible as u16;
            let mut turn = 0;
            while possible && turn < 8 {
                let (mut turned, mut mirrored, mut index) = (0, 0, 0);
                while index < 8 {
                    turned += ring[(turn + index) % 8] * RING[index].1;
                    mirrored += ring[(turn + 8 - index) % 8] * RING[index].1;
                    index += 1;
                }
                (classes[turned], classes[mirrored]) = (count, count);
                turn += 2;
            }
        }
        code += 1;
    }
    assert!((count as usize) < PATTERNS);
    classes
};
