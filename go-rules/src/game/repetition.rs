//! Two ways to narrow down where a position may have stood before. Neither decides that it did.

use alloc::vec;
use alloc::vec::Vec;

use super::history::copy_with_room;
use crate::board::Board;
use crate::grid::{Color, Point, PointSet};

/// Cheap facts that prove most new positions new. Undo leaves them too wide, which is safe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Filter {
    /// The points where each colour has ever had a stone.
    visited: [PointSet; 2],
    counts: [u16; 2],
    /// The most stones that each colour has had.
    peaks: [u16; 2],
    /// For each difference between the counts, the most black stones that came with it.
    peaks_by_lead: [u16; Self::LEADS],
}

impl Filter {
    const LEADS: usize = 32;

    #[inline]
    fn lead([black, white]: [u16; 2]) -> usize {
        usize::from(black.wrapping_sub(white)) % Self::LEADS
    }

    #[inline]
    pub(super) fn add(&mut self, color: Color, point: Point) {
        let side = color as usize;
        self.visited[side].insert(point);
        self.counts[side] += 1;
        self.peaks[side] = self.peaks[side].max(self.counts[side]);
    }

    #[inline]
    pub(super) fn remove(&mut self, color: Color, stones: usize) {
        self.counts[color as usize] -= stones as u16;
    }

    #[inline]
    pub(super) fn restore(&mut self, color: Color, stones: usize) {
        self.counts[color as usize] += stones as u16;
    }

    pub(super) fn jump_to(&mut self, board: &Board) {
        for color in Color::ALL {
            let (side, stones) = (color as usize, board.stones(color));
            self.visited[side] |= stones;
            self.counts[side] = stones.len() as u16;
            self.peaks[side] = self.peaks[side].max(self.counts[side]);
        }
    }

    /// Notes that the current counts have occurred.
    #[inline]
    pub(super) fn record(&mut self) {
        let peak = &mut self.peaks_by_lead[Self::lead(self.counts)];
        *peak = self.counts[0].max(*peak);
    }

    /// The only points where a stone that stays on the board can bring a position back.
    #[inline]
    pub(super) fn visited(&self, color: Color) -> &PointSet {
        &self.visited[color as usize]
    }

    /// Whether this colour has ever had more stones than now, as any repetition but by suicide needs.
    #[inline]
    pub(super) fn is_below_peak(&self, color: Color) -> bool {
        self.counts[color as usize] < self.peaks[color as usize]
    }

    /// Whether the counts after a move that removes nothing may have occurred.
    #[inline]
    pub(super) fn quiet_move_may_repeat(&self, color: Color) -> bool {
        let [black, white] = self.counts;
        let counts = [black + !color as u16, white + color as u16];
        self.is_below_peak(color) & (counts[0] <= self.peaks_by_lead[Self::lead(counts)])
    }
}

/// Steps by the hash of their position: a chained table, newest first, so that undo can pop it.
#[derive(Debug)]
pub(super) struct Index {
    /// The newest step in each bucket. The length is a power of two.
    heads: Vec<u32>,
    /// One for each step.
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    tag: u32,
    older: u32,
}

/// Ends a chain.
const NO_STEP: u32 = u32::MAX;
/// Stands in `older` for a step that is in no chain.
const SKIPPED: u32 = u32::MAX - 1;

#[inline]
fn tag(hash: u64) -> u32 {
    // The unit tests run with nearly every hash colliding.
    hash as u32 & if cfg!(test) { 1 } else { u32::MAX }
}

impl Index {
    pub(super) fn new(expected_steps: usize) -> Self {
        let buckets = (expected_steps / 2).next_power_of_two().max(64);
        Self { heads: vec![NO_STEP; buckets], links: Vec::with_capacity(expected_steps) }
    }

    #[inline]
    fn bucket(&self, tag: u32) -> usize {
        tag as usize & (self.heads.len() - 1)
    }

    /// Makes `step` the head of its bucket, and returns the old head.
    #[inline]
    fn link(&mut self, tag: u32, step: usize) -> u32 {
        let bucket = self.bucket(tag);
        core::mem::replace(&mut self.heads[bucket], step as u32)
    }

    #[inline]
    pub(super) fn push(&mut self, hash: u64) {
        let tag = tag(hash);
        let older = self.link(tag, self.links.len());
        self.links.push(Link { tag, older });
    }

    /// Adds a step that no search will find.
    pub(super) fn skip(&mut self) {
        self.links.push(Link { tag: 0, older: SKIPPED });
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(Link { tag, older }) = self.links.pop()
            && older != SKIPPED
        {
            self.link(tag, older as usize);
        }
    }

    /// Adds buckets if the chains have grown long.
    pub(super) fn make_room(&mut self) {
        if self.links.len() > self.heads.len() {
            self.heads = vec![NO_STEP; 2 * self.links.len().next_power_of_two()];
            for step in 0..self.links.len() {
                if self.links[step].older != SKIPPED {
                    self.links[step].older = self.link(self.links[step].tag, step);
                }
            }
        }
    }

    /// The steps whose position may have this hash, newest first.
    #[inline]
    pub(super) fn matches(&self, hash: u64) -> impl Iterator<Item = usize> {
        let tag = tag(hash);
        let mut next = self.heads[self.bucket(tag)] as usize;
        core::iter::from_fn(move || {
            loop {
                let (step, link) = (next, self.links.get(next)?);
                next = link.older as usize;
                if link.tag == tag {
                    return Some(step);
                }
            }
        })
    }
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self { heads: self.heads.clone(), links: copy_with_room(&self.links) }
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
