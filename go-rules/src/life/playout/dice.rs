//! The random numbers of one playout, and the same for a playout in each lane.

use super::numbers::{BoardCount, COUNT_BITS, Lanes, Numbers};
use crate::grid::transpose;
use crate::kernel::ROWS;
use crate::split_mix::mix;

/// The generator's two rotations and its shift.
const ROTATE_LOW: usize = 26;
const ROTATE_HIGH: usize = 13;
const SHIFT: usize = 9;

/// Where in a roll each of its numbers starts. The weak lowest bits go unused.
const FIELDS: [usize; 3] = [22, 12, 2];

/// A xoroshiro generator with 64 bits of state, which needs no multiplication.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dice {
    low: u32,
    high: u32,
}

impl Dice {
    pub(super) fn new(seed: u64, index: usize) -> Self {
        // The state must not be zero.
        let state = mix(mix(seed) ^ index as u64).max(1);
        Self { low: state as u32, high: (state >> 32) as u32 }
    }

    /// Rolls once, and gives the first of the roll's numbers that is below `count`, if any is.
    #[inline]
    pub(super) fn below(&mut self, count: usize) -> Option<usize> {
        let (roll, both) = (self.low.wrapping_add(self.high), self.low ^ self.high);
        self.low = self.low.rotate_left(ROTATE_LOW as u32) ^ both ^ both << SHIFT;
        self.high = both.rotate_left(ROTATE_HIGH as u32);
        let mask = count.next_power_of_two() - 1;
        FIELDS.iter().map(|field| (roll >> field) as usize & mask).find(|&number| number < count)
    }
}

/// [`Dice`] in every lane.
pub(super) struct LaneDice<L> {
    low: Numbers<L, 32>,
    high: Numbers<L, 32>,
}

impl<L: Lanes> LaneDice<L> {
    /// The dice of the playouts from `first` on.
    #[inline(always)]
    pub(super) fn new(seed: u64, first: usize) -> Self {
        let mut words = [[[0; ROWS]; 32]; 2];
        for word in 0..L::COUNT / 32 {
            let (mut low, mut high) = ([0; 32], [0; 32]);
            for lane in 0..32 {
                let dice = Dice::new(seed, first.wrapping_add(32 * word + lane));
                (low[lane], high[lane]) = (dice.low, dice.high);
            }
            for (words, mut half) in words.iter_mut().zip([low, high]) {
                transpose(&mut half);
                words.iter_mut().zip(half).for_each(|(words, bits)| words[word] = bits);
            }
        }
        let mut dice = Self { low: Numbers::zero(), high: Numbers::zero() };
        for bit in 0..32 {
            dice.low.0[bit] = L::from_rows(&words[0][bit]);
            dice.high.0[bit] = L::from_rows(&words[1][bit]);
        }
        dice
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Dice {
        Dice { low: self.low.get(lane) as u32, high: self.high.get(lane) as u32 }
    }

    /// As [`Dice::below`]: the numbers, and the lanes that have one.
    #[inline(always)]
    pub(super) fn below(&mut self, count: &BoardCount<L>) -> (BoardCount<L>, L) {
        let roll = self.roll();
        let mut mask = *count;
        mask.subtract(&Numbers([L::every()]));
        for bit in (1..COUNT_BITS).rev() {
            mask.0[bit - 1] = mask.0[bit - 1] | mask.0[bit];
        }
        let (mut numbers, mut found) = (Numbers::zero(), L::empty());
        for field in FIELDS {
            let mut number = mask;
            for bit in 0..COUNT_BITS {
                number.0[bit] = number.0[bit] & roll.0[field + bit];
            }
            let below = { number }.subtract(count);
            numbers.fill(below - found, &number);
            found = found | below;
        }
        (numbers, found)
    }

    #[inline(always)]
    fn roll(&mut self) -> Numbers<L, 32> {
        let (low, mut roll, mut both) = (self.low, self.low, self.high);
        roll.add(&self.high);
        for bit in 0..32 {
            both.0[bit] = both.0[bit] ^ low.0[bit];
            let shifted = if bit < SHIFT { L::empty() } else { both.0[bit - SHIFT] };
            self.low.0[bit] = low.0[(bit + 32 - ROTATE_LOW) % 32] ^ both.0[bit] ^ shifted;
            self.high.0[(bit + ROTATE_HIGH) % 32] = both.0[bit];
        }
        roll
    }
}
