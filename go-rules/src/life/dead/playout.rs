//! Plays a position out, drawing each move with odds that follow from its features.

use alloc::vec::Vec;

use super::cells::{CELLS, CORNERS, Cell, Cells, SIDES, neighbors};
use super::chains::{Chains, EMPTY, Side};
use super::features::{FEATURE_COUNT, Features, LAST_MOVE, MANY, Zones, describe};
use super::shape::View;
use crate::split_mix::{STEP, mix};

/// For each feature, how much it raises the odds of a move at any time, and how much more in reply
/// to a move nearby. Eight units double the odds.
pub type Weights = [[i8; 2]; FEATURE_COUNT];

/// The score of a pass, and of a move with no weights at all.
const PASS_SCORE: i32 = 80;
const PLAIN_SCORE: i32 = PASS_SCORE + 32;

/// Each side declines twice, so a ko ban or one unlucky draw does not end the game.
const FINAL_PASSES: usize = 4;

/// About `2^(score / 8)`.
fn odds(score: i32) -> u64 {
    const STEPS: [u64; 8] = [256, 279, 304, 332, 362, 395, 431, 470];
    let score = score.clamp(0, 8 * 44) as usize;
    (STEPS[score % 8] << (score / 8)) >> 8
}

/// The SplitMix64 generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: u64) -> u64 {
        let bits = mix(self.0);
        self.0 = self.0.wrapping_add(STEP);
        ((u128::from(bits) * u128::from(limit)) >> 64) as u64
    }
}

/// One side's odds for each cell, with sums to draw from them quickly.
#[derive(Clone)]
struct Urn {
    cells: [u64; CELLS],
    rows: [u64; 32],
    total: u64,
}

impl Urn {
    fn set(&mut self, at: Cell, odds: u64) {
        let old = core::mem::replace(&mut self.cells[at], odds);
        self.rows[at / 32] = self.rows[at / 32] - old + odds;
        self.total = self.total - old + odds;
    }

    fn cell(&self, mut ticket: u64) -> Cell {
        let row = find(self.rows.iter().copied(), &mut ticket);
        32 * row + find(self.cells[32 * row..].iter().copied(), &mut ticket)
    }
}

/// The index of the share in which `ticket` falls. Takes the earlier shares off it.
fn find(shares: impl Iterator<Item = u64>, ticket: &mut u64) -> usize {
    shares
        .take_while(|&share| ticket.checked_sub(share).map(|rest| *ticket = rest).is_some())
        .count()
}

/// A move that was drawn, and whether it was drawn as a reply.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub at: Cell,
    pub is_reply: bool,
}

/// A game in progress.
#[derive(Clone)]
pub struct Playout<'a> {
    pub board: Chains,
    pub side: Side,
    weights: &'a Weights,
    zones: &'a Zones,
    urns: [Urn; 2],
    /// The cells that the last move affected, with their further odds for the side to move.
    replies: Vec<(Cell, u64)>,
    last: Cell,
    captured: Vec<Cell>,
}

impl<'a> Playout<'a> {
    pub fn new(board: &Chains, zones: &'a Zones, weights: &'a Weights) -> Self {
        let urn = Urn { cells: [0; CELLS], rows: [0; 32], total: 0 };
        let mut playout = Self {
            board: board.clone(),
            side: 0,
            weights,
            zones,
            urns: [urn.clone(), urn],
            replies: Vec::new(),
            last: 0,
            captured: Vec::new(),
        };
        for at in board.plane(EMPTY).iter() {
            playout.weigh(at);
        }
        playout
    }

    /// Plays until both sides pass or `limit` turns are up, and returns the number of turns.
    /// `watch` sees each move or pass before it is made.
    pub fn finish(
        &mut self,
        limit: usize,
        random: &mut Random,
        mut watch: impl FnMut(&Self, Option<Choice>),
    ) -> usize {
        let (mut turns, mut passes) = (0, 0);
        while passes < FINAL_PASSES && turns < limit {
            let choice = self.draw(random);
            watch(self, choice);
            passes = if choice.is_some() { 0 } else { passes + 1 };
            self.play(choice.map(|choice| choice.at));
            turns += 1;
        }
        turns
    }

    /// Draws a move for the side to move, or a pass.
    pub fn draw(&self, random: &mut Random) -> Option<Choice> {
        let urn = &self.urns[self.side];
        let replies = self.replies.iter().map(|&(_, odds)| odds);
        let reply_total: u64 = replies.clone().sum();
        let mut ticket = random.below(reply_total + urn.total + odds(PASS_SCORE));
        if ticket < reply_total {
            return Some(Choice { at: self.replies[find(replies, &mut ticket)].0, is_reply: true });
        }
        ticket -= reply_total;
        (ticket < urn.total).then(|| Choice { at: urn.cell(ticket), is_reply: false })
    }

    /// The features of a move at `at` for each side.
    pub fn features(&self, at: Cell) -> [Option<Features>; 2] {
        describe(&self.board, self.zones, at, self.last)
    }

    /// Brings a cell's odds up to date, and returns its odds as a reply by the side to move.
    fn weigh(&mut self, at: Cell) -> u64 {
        let mut reply = 0;
        for (side, features) in self.features(at).iter().enumerate() {
            let Some(features) = features.as_ref().filter(|_| self.board.ko() != Some((at, side)))
            else {
                self.urns[side].set(at, 0);
                continue;
            };
            let (mut standing, mut as_reply) = (PLAIN_SCORE, 0);
            for (kind, &index) in features.iter().enumerate() {
                let [always, in_reply] = self.weights[usize::from(index)].map(i32::from);
                standing += if kind == LAST_MOVE { 0 } else { always };
                as_reply += in_reply;
            }
            if side == self.side {
                reply = odds(standing + as_reply);
            }
            self.urns[side].set(at, odds(standing));
        }
        reply
    }

    fn play(&mut self, choice: Option<Cell>) {
        let mut changed = Cells::default();
        if let Some((at, _)) = self.board.ko() {
            changed.insert(at);
        }
        match choice {
            Some(at) => self.place(at, &mut changed),
            None => self.board.pass(),
        }
        self.last = choice.unwrap_or(0);
        self.side ^= 1;
        self.replies.clear();
        for at in changed.iter() {
            if self.board.get(at) == EMPTY {
                let odds = self.weigh(at);
                self.replies.push((at, odds));
            }
        }
    }

    /// Plays a stone, and adds the cells whose features it is likely to change to `changed`.
    /// They include every cell whose legality changes.
    fn place(&mut self, at: Cell, changed: &mut Cells) {
        debug_assert!(self.board.is_legal(self.side, at));
        let side = self.side;
        for next in neighbors(at) {
            if self.board.get(next) == side {
                self.add_liberties(next, MANY - 1, changed);
            }
        }
        self.board.play(side, at, &mut self.captured);
        self.urns.iter_mut().for_each(|urn| urn.set(at, 0));

        let planes = self.board.windows(at);
        let eyes = View::new(planes, 0).eyes_touched() | View::new(planes, 1).eyes_touched();
        changed.add_window(at, (SIDES | CORNERS | eyes) & planes[EMPTY]);
        self.add_liberties(at, MANY - 1, changed);
        for next in neighbors(at).into_iter().filter(|&next| self.board.get(next) == side ^ 1) {
            self.add_liberties(next, MANY - 1, changed);
            if self.board.chain(next).liberty_count <= 2 {
                // The chain may be saved by taking one of its attackers.
                for touching in self.board.stones(next).flat_map(neighbors) {
                    if self.board.get(touching) == side {
                        self.add_liberties(touching, 2, changed);
                    }
                }
            }
        }
        for &taken in &self.captured {
            changed.insert(taken);
            for next in neighbors(taken).into_iter().filter(|&next| self.board.get(next) == side) {
                self.add_liberties(next, MANY - 1 + self.captured.len(), changed);
            }
        }
    }

    /// Adds the liberties of the chain of `stone`, if it has at most `limit`.
    fn add_liberties(&self, stone: Cell, limit: usize, changed: &mut Cells) {
        let chain = self.board.chain(stone);
        if chain.liberty_count <= limit {
            changed.add_all(&chain.liberties);
        }
    }
}
