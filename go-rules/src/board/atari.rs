//! Finding the groups that have one liberty.

use super::{Board, Planes, PointPlane};
use crate::grid::{Color, PointSet};
use crate::kernel::{Plane, operation};

impl Board {
    /// This colour's stones whose group has exactly one liberty.
    #[inline]
    pub fn in_atari(&self, color: Color) -> PointSet {
        in_atari(self, color)
    }
}

operation! {
    fn in_atari<'a, P>(board: &'a Board, color: Color) -> PointSet, rows board.size().height(), {
        let planes = Planes::<P>::of(board, color);
        ataris_among(planes, planes.own, P::empty()).flood(planes.own).store()
    }
}

/// The stones that are joined to their east and north neighbours, so that one flood serves both
/// colours.
#[derive(Clone, Copy)]
struct Links<P> {
    east: P,
    north: P,
}

impl<P: Plane> Links<P> {
    #[inline(always)]
    fn new(Planes { own, enemy, .. }: Planes<P>) -> Self {
        Self {
            east: (own & own.west()) | (enemy & enemy.west()),
            north: (own & own.south()) | (enemy & enemy.south()),
        }
    }

    /// The stones joined to any of these by one link.
    #[inline(always)]
    fn joined_to(self, stones: P) -> P {
        ((stones & self.east).east() | (stones.west() & self.east))
            | ((stones & self.north).north() | (stones.south() & self.north))
    }

    #[inline(always)]
    fn flood(self, mut stones: P) -> P {
        loop {
            let before = self.grow(stones);
            stones = self.grow(before);
            if (stones - before).is_empty() {
                return stones;
            }
        }
    }

    /// These stones and more of their groups, with a carry running east as in [`Plane::grow`].
    #[inline(always)]
    fn grow(self, stones: P) -> P {
        let eastward = self.east.add_rows(stones & self.east) ^ self.east;
        (stones | eastward | (stones.west() & self.east))
            | ((stones & self.north).north() | (stones.south() & self.north))
    }
}

/// The suspects that touch the last liberty of their group.
///
/// If a stone is a suspect, so must be every stone of its group that shares a liberty with it.
/// Any other stone with a liberty then proves that the suspects in its group have two.
///
/// The stones around one of `holes` may be left out if the player can safely connect there.
#[inline(always)]
pub(super) fn ataris_among<P: Plane>(planes: Planes<P>, suspects: P, holes: P) -> P {
    let (links, empty) = (Links::new(planes), planes.empty);
    let breathing = (planes.own | planes.enemy) & empty.adjacent();
    // No point is next to both of two joined stones, so if each has a liberty, there are two.
    let unproven = (suspects & breathing) - (empty.adjacent_twice() | links.joined_to(breathing));
    let joined = links.east | links.north | links.east.east() | links.north.north();
    let mut ataris = unproven - joined;

    let settled = (holes & (planes.own - unproven).adjacent()).adjacent();
    let mut doubtful = (unproven & joined) - settled;
    let mut safe = breathing - unproven;
    if doubtful.is_empty() {
        return ataris;
    }
    // Spread proof through all groups at once, until it covers the doubts or can go no further.
    loop {
        let before = links.grow(safe);
        safe = links.grow(before);
        doubtful = doubtful - safe;
        if doubtful.is_empty() {
            return ataris;
        }
        if (safe - before).is_empty() {
            break;
        }
    }
    while !doubtful.is_empty() {
        let group = links.flood(doubtful.first());
        let liberties = group.adjacent() & empty;
        if (liberties - liberties.first()).is_empty() {
            ataris = ataris | (group & doubtful);
        }
        doubtful = doubtful - group;
    }
    ataris
}
