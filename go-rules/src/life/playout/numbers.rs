//! Arithmetic in every lane at once. A lane is one bit of a vector.

use crate::kernel::{Plane, ROWS};

/// A plane of one vector, read as a bit for each lane.
pub(super) trait Lanes: Plane {
    const COUNT: usize = 8 * size_of::<Self>();

    #[inline(always)]
    fn every() -> Self {
        Self::splat(u32::MAX)
    }

    /// The first `count` lanes.
    #[inline(always)]
    fn leading(count: usize) -> Self {
        let mut words = [0; ROWS];
        for lane in 0..count {
            words[lane / 32] |= 1 << (lane % 32);
        }
        Self::from_rows(&words)
    }

    #[inline(always)]
    fn has(self, lane: usize) -> bool {
        self.to_rows()[lane / 32 % ROWS] >> (lane % 32) & 1 != 0
    }

    /// `other` in the lanes of `mask`, and this elsewhere.
    #[inline(always)]
    fn replace(self, mask: Self, other: Self) -> Self {
        (self - mask) | (other & mask)
    }

    /// The sum of three bits: its ones and its twos.
    #[inline(always)]
    fn add_bits(self, second: Self, third: Self) -> (Self, Self) {
        let odd = self ^ second;
        (odd ^ third, (self & second) | (odd & third))
    }
}

impl<P: Plane> Lanes for P {}

/// A number in each lane, lowest bit first.
#[derive(Clone, Copy)]
pub(super) struct Numbers<L, const BITS: usize>(pub(super) [L; BITS]);

impl<L: Lanes, const BITS: usize> Numbers<L, BITS> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self([L::empty(); BITS])
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> u64 {
        let mut number = 0;
        for bit in 0..BITS {
            number |= u64::from(self.0[bit].has(lane)) << bit;
        }
        number
    }

    /// The sum over these lanes.
    #[inline(always)]
    pub(super) fn total(&self, lanes: L) -> u64 {
        let mut total = 0;
        for bit in 0..BITS {
            total += ((self.0[bit] & lanes).len() as u64) << bit;
        }
        total
    }

    /// Adds numbers that are no wider, wrapping.
    #[inline(always)]
    pub(super) fn add<const FEWER: usize>(&mut self, other: &Numbers<L, FEWER>) {
        let mut carry = L::empty();
        for bit in 0..BITS {
            let other = if bit < FEWER { other.0[bit] } else { L::empty() };
            (self.0[bit], carry) = self.0[bit].add_bits(other, carry);
        }
    }

    /// Subtracts numbers that are no wider, wrapping, and returns the lanes that wrapped.
    #[inline(always)]
    pub(super) fn subtract<const FEWER: usize>(&mut self, other: &Numbers<L, FEWER>) -> L {
        let mut borrow = L::empty();
        for bit in 0..BITS {
            let other = if bit < FEWER { other.0[bit] } else { L::empty() };
            let odd = self.0[bit] ^ other;
            (self.0[bit], borrow) = (odd ^ borrow, (odd & other) | (borrow - odd));
        }
        borrow
    }

    /// Takes the low bits of other numbers in the lanes of `mask`, which were zero.
    #[inline(always)]
    pub(super) fn fill<const MORE: usize>(&mut self, mask: L, other: &Numbers<L, MORE>) {
        for bit in 0..BITS {
            self.0[bit] = self.0[bit] | (other.0[bit] & mask);
        }
    }
}

/// Numbers that can count the points of a row.
pub(super) type RowCount<L> = Numbers<L, 5>;
/// Numbers that can count the points of a board.
pub(super) type BoardCount<L> = Numbers<L, COUNT_BITS>;
pub(super) const COUNT_BITS: usize = 10;

impl<L: Lanes> RowCount<L> {
    /// How many of the first `width` words hold each lane.
    #[inline(always)]
    pub(super) fn of(words: &[L], width: usize) -> Self {
        let Self([mut ones, mut twos, mut fours, mut eights, mut sixteens]) = Self::zero();
        let (groups, rest) = words[..width].as_chunks();
        for &[a, b, c, d] in groups {
            let (first, second, carry);
            (ones, first) = ones.add_bits(a, b);
            (ones, second) = ones.add_bits(c, d);
            (twos, carry) = twos.add_bits(first, second);
            sixteens = sixteens | (eights & fours & carry);
            eights = eights ^ (fours & carry);
            fours = fours ^ carry;
        }
        let mut count = Self([ones, twos, fours, eights, sixteens]);
        for &word in rest {
            count.add(&Numbers([word]));
        }
        count
    }
}
