//! Hashes that users store, so the keys never change.

use super::{Board, Effect, Nearby, Stone};
use crate::grid::{Color, Move, Point};
use crate::split_mix::{STEP, mix};

/// The output of the SplitMix64 generator at this index, from seed 0.
const fn key(index: usize) -> u64 {
    mix((index as u64).wrapping_mul(STEP))
}

static STONE_KEYS: [u64; Stone::CODES] = {
    let mut keys = [0; Stone::CODES];
    let mut code = 0;
    while code < keys.len() {
        keys[code] = key(code);
        code += 1;
    }
    keys
};

const FIRST_KO_KEY: usize = Stone::CODES;
const WHITE_TO_MOVE: u64 = key(2 * Stone::CODES);

impl Stone {
    #[inline]
    pub(crate) fn key(self) -> u64 {
        STONE_KEYS[self.code()]
    }
}

impl Board {
    /// The [`Board::zobrist`] hash that a move would leave, without playing it.
    ///
    /// Ko is ignored and a suicide removes its group. A pass, or a point that is occupied or off
    /// the board, leaves the hash as it is.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let (mut board, mv) = (Board::default(), "D4".parse()?);
    /// let expected = board.zobrist_after(Color::Black, mv);
    /// board.play(Color::Black, mv)?;
    /// assert_eq!(board.zobrist(), expected);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn zobrist_after(&self, color: Color, mv: Move) -> u64 {
        let Move::Play(point) = mv else { return self.zobrist() };
        match self.judge_nearby(color, point) {
            Nearby::UNSETTLED => self.hash_after_unsettled(color, point),
            nearby => nearby
                .captures(point)
                .fold(self.zobrist() ^ Stone::new(color, point).key(), |hash, captive| {
                    hash ^ Stone::new(!color, captive).key()
                }),
        }
    }

    #[inline(never)]
    fn hash_after_unsettled(&self, color: Color, point: Point) -> u64 {
        self.effect(color, point).map_or(self.zobrist(), |effect| self.hash_with(&effect))
    }

    pub(crate) fn hash_with(&self, effect: &Effect) -> u64 {
        effect.removed_stones().fold(self.zobrist() ^ effect.stone.key(), |hash, s| hash ^ s.key())
    }

    /// A hash of the stones, the ko ban and the player to move: a key for a transposition table.
    #[inline]
    pub fn situation_hash(&self, to_move: Color) -> u64 {
        let ko = self.ko_ban().map_or(0, |ban| key(FIRST_KO_KEY + ban.code()));
        self.zobrist() ^ ko ^ if to_move == Color::White { WHITE_TO_MOVE } else { 0 }
    }
}
