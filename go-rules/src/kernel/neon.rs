use core::arch::aarch64::*;

use super::Operation;
use super::plane::Stack;
use super::vector::{Vector, intrinsics};

/// Runs the operation on planes of `N` vectors. This file is compiled only for targets with NEON.
#[inline(never)]
pub(super) fn run<O: Operation, const N: usize>(operation: O) -> O::Output {
    operation.run::<Stack<Neon, N>>()
}

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

impl Vector for Neon {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vdupq_n_u32(lane) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the target has NEON, and the slice is cut to the four words read.
        Self(unsafe { vld1q_u32(words[..Self::LANES].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: as for `load`, and the slice is borrowed mutably.
        unsafe { vst1q_u32(words[..Self::LANES].as_mut_ptr(), self.0) }
    }

    intrinsics! {
        and(a, b) = vandq_u32(a, b);
        or(a, b) = vorrq_u32(a, b);
        xor(a, b) = veorq_u32(a, b);
        minus(a, b) = vbicq_u32(a, b);
        add(a, b) = vaddq_u32(a, b);
        shift_left(a) = vshlq_n_u32::<1>(a);
        shift_right(a) = vshrq_n_u32::<1>(a);
        lanes_up(a, below) = vextq_u32::<3>(below, a);
        lanes_down(a, above) = vextq_u32::<1>(a, above);
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(self.0) == 0 }
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let lane_bits = Self::load(&[1, 2, 4, 8]).0;
        // SAFETY: the target has NEON.
        unsafe { vaddvq_u32(vandq_u32(vtstq_u32(self.0, self.0), lane_bits)) }
    }
}
