use super::Operation;
use super::plane::Stack;
use super::vector::Vector;

/// Runs the operation on planes of `N` vectors, in plain Rust.
#[inline(never)]
pub(super) fn run<O: Operation, const N: usize>(operation: O) -> O::Output {
    operation.run::<Stack<Portable, N>>()
}

/// Four lanes in one integer. As an array they would be split into single words, which doubles the
/// code and slows it.
#[derive(Clone, Copy)]
struct Portable(u128);

const LOW_BITS: u128 = 0x0000_0001_0000_0001_0000_0001_0000_0001;
const TOP_BITS: u128 = LOW_BITS << 31;

macro_rules! expressions {
    ($($name:ident($this:ident $(, $other:ident)?) = $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)?) -> Self {
            let $this = self.0;
            $(let $other = $other.0;)?
            Self($value)
        }
    )*};
}

impl Vector for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        let pair = u128::from(u64::from(lane) << 32 | u64::from(lane));
        Self(pair << 64 | pair)
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        let low = words[0] as u64 | (words[1] as u64) << 32;
        let high = words[2] as u64 | (words[3] as u64) << 32;
        Self(low as u128 | (high as u128) << 64)
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        (words[3], words[2]) = ((self.0 >> 96) as u32, (self.0 >> 64) as u32);
        (words[1], words[0]) = ((self.0 >> 32) as u32, self.0 as u32);
    }

    expressions! {
        and(a, b) = a & b;
        or(a, b) = a | b;
        xor(a, b) = a ^ b;
        minus(a, b) = a & !b;
        add(a, b) = (a & !TOP_BITS).wrapping_add(b & !TOP_BITS) ^ ((a ^ b) & TOP_BITS);
        shift_left(a) = a << 1 & !LOW_BITS;
        shift_right(a) = a >> 1 & !TOP_BITS;
        lanes_up(a, below) = a << 32 | below >> 96;
        lanes_down(a, above) = a >> 32 | above << 96;
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let mut lanes = 0;
        for index in 0..Self::LANES {
            lanes |= u32::from((self.0 >> (32 * index)) as u32 != 0) << index;
        }
        lanes
    }
}
