//! Two ways to narrow down where a position may have stood before. Neither decides that it did.

use alloc::vec;
use alloc::vec::Vec;

use super::history::Step;
use crate::board::Board;
use crate::grid::{Color, Point, PointSet};

/// Cheap facts that prove most new positions new. Undo leaves them too wide, which is safe.
///
/// While nothing leaves the board the counts only rise, so a move that keeps its stone can bring
/// back only a position from before the latest removal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Filter {
    counts: [i16; 2],
    /// The most stones that each colour had before the latest removal.
    peaks: [i16; 2],
    /// The points where each colour has lost a stone.
    vacated: [PointSet; 2],
}

impl Filter {
    /// Adds to a colour's number of stones.
    #[inline]
    pub(super) fn count(&mut self, color: Color, stones: i16) {
        self.counts[color as usize] += stones;
    }

    pub(super) fn recount(&mut self, board: &Board) {
        self.counts = Color::ALL.map(|color| board.stones(color).len() as i16);
    }

    /// Call this while the counts are still those of the last position.
    #[inline]
    pub(super) fn begin_removal(&mut self) {
        self.peaks = [self.peaks[0].max(self.counts[0]), self.peaks[1].max(self.counts[1])];
    }

    #[inline]
    pub(super) fn vacate(&mut self, color: Color, point: Point) {
        self.vacated[color as usize].insert(point);
    }

    /// Follows a setup.
    pub(super) fn jump(&mut self, from: &Board, to: &Board) {
        self.begin_removal();
        self.recount(to);
        for color in Color::ALL {
            self.vacated[color as usize] |= from.stones(color) - to.stones(color);
        }
    }

    /// Whether any move by this colour but a suicide may repeat a position.
    #[inline]
    pub(super) fn may_repeat(&self, color: Color) -> bool {
        self.counts[color as usize] < self.peaks[color as usize]
    }

    /// Given [`Filter::may_repeat`], whether a move may do so without capturing.
    #[inline]
    pub(super) fn may_repeat_quietly(&self, color: Color) -> bool {
        self.counts[!color as usize] <= self.peaks[!color as usize]
    }

    /// The only points where a move by this colour, other than a suicide, may repeat a position.
    #[inline]
    pub(super) fn vacated(&self, color: Color) -> &PointSet {
        &self.vacated[color as usize]
    }

    #[inline]
    pub(super) fn may_repeat_at(&self, color: Color, point: Point) -> bool {
        self.may_repeat(color) & self.vacated(color).contains(point)
    }
}

/// Steps by the hash of their position: a chained table, newest first, so that undo can pop it.
/// It holds the newest step of each bucket, and each step holds its own [`Link`].
#[derive(Clone, Debug)]
pub(super) struct Index {
    heads: Vec<u32>,
    /// The one bucket of a game so short that `heads` is not worth allocating.
    lone_head: u32,
}

/// A step's place in the [`Index`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    tag: u32,
    older: u32,
}

impl Link {
    /// For a step that no search should find.
    pub(super) const NONE: Self = Self { tag: 0, older: END_OF_CHAIN - 1 };

    fn is_some(self) -> bool {
        self.older != Self::NONE.older
    }
}

const END_OF_CHAIN: u32 = u32::MAX;

#[inline]
fn tag(hash: u64) -> u32 {
    // The unit tests run with nearly every hash colliding.
    hash as u32 & if cfg!(test) { 1 } else { u32::MAX }
}

impl Default for Index {
    fn default() -> Self {
        Self { heads: Vec::new(), lone_head: END_OF_CHAIN }
    }
}

impl Index {
    #[inline]
    fn bucket(&self, tag: u32) -> usize {
        tag as usize & self.heads.len().wrapping_sub(1)
    }

    #[inline]
    fn replace_head(&mut self, tag: u32, step: u32) -> Link {
        let bucket = self.bucket(tag);
        let head = self.heads.get_mut(bucket).unwrap_or(&mut self.lone_head);
        Link { tag, older: core::mem::replace(head, step) }
    }

    #[inline]
    pub(super) fn push(&mut self, hash: u64, step: usize) -> Link {
        self.replace_head(tag(hash), step as u32)
    }

    #[inline]
    pub(super) fn pop(&mut self, newest: Link) {
        if newest.is_some() {
            self.replace_head(newest.tag, newest.older);
        }
    }

    /// Adds buckets if this many steps would make the chains long.
    #[inline]
    pub(super) fn make_room(&mut self, capacity: usize, steps: &mut [Step]) {
        // Short games are copied often, so they take fewer buckets. In long ones each link is a
        // cache miss.
        let buckets = (if capacity < 1024 { capacity / 4 } else { capacity }).next_power_of_two();
        if buckets > self.heads.len().max(2) {
            self.rebuild(buckets, steps);
        }
    }

    #[cold]
    fn rebuild(&mut self, buckets: usize, steps: &mut [Step]) {
        self.heads = vec![END_OF_CHAIN; buckets];
        for (number, step) in (0..).zip(steps).filter(|(_, step)| step.link.is_some()) {
            step.link = self.replace_head(step.link.tag, number);
        }
    }

    #[cfg(test)]
    pub(super) fn buckets(&self) -> usize {
        self.heads.len()
    }

    /// The steps whose position may have this hash, newest first.
    #[inline]
    pub(super) fn matches(&self, hash: u64, steps: &[Step]) -> impl Iterator<Item = usize> {
        let tag = tag(hash);
        let mut next = *self.heads.get(self.bucket(tag)).unwrap_or(&self.lone_head) as usize;
        core::iter::from_fn(move || {
            loop {
                let (step, link) = (next, steps.get(next)?.link);
                next = link.older as usize;
                if link.tag == tag {
                    return Some(step);
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use crate::{Game, IllegalMove, KoRule, Move, Rules, Size};

    #[test]
    fn superko_is_exact_when_hashes_collide() {
        for ko in [KoRule::Positional, KoRule::Situational] {
            let size = Size::new(3, 2).unwrap();
            let mut game = Game::new(size, Rules::NEW_ZEALAND.with_ko(ko));
            let mut seen = vec![(game.board().rows(), game.to_move())];
            let (mut refusals, mut random) = (0, 1_usize);
            while seen.len() < 300 {
                let color = game.to_move();
                for point in game.board().legal_moves_allowing_suicide(color) {
                    let mut next = *game.board();
                    next.play_allowing_suicide(color, point.into()).unwrap();
                    let rows = next.rows();
                    let repeats = seen.iter().any(|(old, to_move)| {
                        *old == rows && (ko == KoRule::Positional || *to_move != color)
                    });
                    let verdict = game.check(point.into());
                    assert_eq!(matches!(verdict, Err(IllegalMove::Superko { .. })), repeats);
                    assert_eq!(game.legal_moves().contains(point), !repeats);
                    refusals += usize::from(repeats);
                }
                random = (random * 75 + 74) % 65_537;
                let point = game.legal_moves().iter().cycle().nth(random % 7);
                game.play(point.map_or(Move::Pass, Move::Play)).unwrap();
                seen.push((game.board().rows(), game.to_move()));
                if game.passes() == 2 {
                    game.resume(game.to_move()).unwrap();
                }
            }
            assert!(refusals > 0);
        }
    }
}
