use super::Operation;
use super::plane::Stack;
use super::vector::Vector;

/// Runs the operation on planes of `N` vectors, in plain Rust.
#[inline(never)]
pub(super) fn run<O: Operation, const N: usize>(operation: O) -> O::Output {
    operation.run::<Stack<Portable, N>>()
}

/// Four words, which the compiler keeps in whatever vector register the target guarantees.
#[derive(Clone, Copy)]
struct Portable([u32; 4]);

macro_rules! lanewise {
    ($($name:ident($this:ident $(, $other:ident)?) = $lane:expr;)*) => {$(
        #[inline(always)]
        fn $name(mut self $(, $other: Self)?) -> Self {
            for index in 0..Self::LANES {
                let $this = self.0[index];
                $(let $other = $other.0[index];)?
                self.0[index] = $lane;
            }
            self
        }
    )*};
}

impl Vector for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        Self([lane; 4])
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        Self([words[0], words[1], words[2], words[3]])
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words[..Self::LANES].copy_from_slice(&self.0);
    }

    lanewise! {
        and(a, b) = a & b;
        or(a, b) = a | b;
        xor(a, b) = a ^ b;
        minus(a, b) = a & !b;
        add(a, b) = a.wrapping_add(b);
        shift_left(a) = a << 1;
        shift_right(a) = a >> 1;
    }

    #[inline(always)]
    fn lanes_up(self, below: Self) -> Self {
        Self([below.0[3], self.0[0], self.0[1], self.0[2]])
    }

    #[inline(always)]
    fn lanes_down(self, above: Self) -> Self {
        Self([self.0[1], self.0[2], self.0[3], above.0[0]])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 4]
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let mut lanes = 0;
        for index in 0..Self::LANES {
            lanes |= u32::from(self.0[index] != 0) << index;
        }
        lanes
    }
}
