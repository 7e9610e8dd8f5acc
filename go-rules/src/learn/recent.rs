//! A game's last eight positions as bits: what the input planes are made from.

use alloc::vec;
use alloc::vec::Vec;

use crate::board::Stone;
use crate::game::{Game, Moment};
use crate::grid::{Color, PointSet, Size};
use crate::kernel::{Plane, operation};

pub(super) const POSITIONS: usize = 8;

/// Black's stones and White's for each position, newest first, with a bit for each action.
///
/// A batch keeps one for each game, since following a move is cheaper than walking back over seven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recent {
    size: Size,
    words: Vec<u32>,
}

impl Recent {
    pub(super) fn at(moment: &Moment) -> Self {
        let (board, size) = (moment.board(), moment.board().size());
        let plane = size.point_count().div_ceil(32);
        let mut recent = Self { size, words: vec![0; 2 * POSITIONS * plane] };
        for (color, words) in Color::ALL.into_iter().zip(recent.words.chunks_exact_mut(plane)) {
            pack(size, &board.stones(color), words);
        }
        for (age, (stone, others)) in (1..POSITIONS).zip(moment.changes_back()) {
            let start = 2 * plane * age;
            recent.words.copy_within(start - 2 * plane..start, start);
            recent.flip(start, stone, others);
        }
        recent
    }

    /// Takes in the one move that has been played since.
    #[inline]
    pub(super) fn follow(&mut self, game: &Game) {
        let pair = self.words.len() / POSITIONS;
        self.words.copy_within(..(POSITIONS - 1) * pair, pair);
        let (stone, others) = game.latest_changes();
        self.flip(0, stone, others);
    }

    #[inline(always)]
    fn flip(&mut self, start: usize, stone: Option<Stone>, others: &[Stone]) {
        let plane = self.words.len() / (2 * POSITIONS);
        for stones in [stone.as_slice(), others] {
            for stone in stones {
                let bit = self.size.index(stone.point());
                self.words[start + stone.color() as usize * plane + bit / 32] ^= 1 << (bit % 32);
            }
        }
    }

    /// Fills all 17 planes.
    #[inline]
    pub(super) fn write(&self, mover: Color, planes: &mut [u8]) {
        write(self, mover, planes);
    }
}

/// Joins the rows of a set into words, with no gaps.
fn pack(size: Size, stones: &PointSet, words: &mut [u32]) {
    let (mut pending, mut filled, mut word) = (0_u64, 0, 0);
    for &row in &stones.rows()[..size.height()] {
        pending |= u64::from(row) << filled;
        filled += size.width();
        if filled >= 32 {
            words[word] = pending as u32;
            (pending, filled, word) = (pending >> 32, filled - 32, word + 1);
        }
    }
    if filled > 0 {
        words[word] = pending as u32;
    }
}

operation! {
    fn write<'a, P>(recent: &'a Recent, mover: Color, planes: &'a mut [u8]) -> (), rows 0, {
        // The loops are short, and much faster where their lengths are constants.
        match recent.size.point_count() {
            81 => write_points::<P>(81, &recent.words, mover, planes),
            169 => write_points::<P>(169, &recent.words, mover, planes),
            361 => write_points::<P>(361, &recent.words, mover, planes),
            points => write_points::<P>(points, &recent.words, mover, planes),
        }
    }
}

#[inline(always)]
fn write_points<P: Plane>(points: usize, words: &[u32], mover: Color, planes: &mut [u8]) {
    let length = points.div_ceil(32);
    for plane in 0..2 * POSITIONS {
        let words = &words[(plane ^ mover as usize) * length..][..length];
        let bytes = &mut planes[plane * points..];
        // Whole vectors run on into the next plane, which is written later.
        if let Some(room) = bytes.get_mut(..32 * length) {
            for (part, &word) in room.as_chunks_mut().0.iter_mut().zip(words) {
                *part = P::bytes(word);
            }
        } else {
            bytes[..points].copy_from_slice(&P::bytes(words[0])[..points]);
        }
    }
    planes[2 * POSITIONS * points..][..points].fill(u8::from(mover == Color::Black));
}
