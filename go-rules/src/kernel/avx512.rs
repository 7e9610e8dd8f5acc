use core::arch::x86_64::*;

use super::Operation;
use super::plane::Stack;
use super::vector::{Vector, intrinsics};

/// Runs the operation on planes of `N` vectors. The CPU must have the features listed.
#[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn run<O: Operation, const N: usize>(operation: O) -> O::Output {
    operation.run::<Stack<Avx512, N>>()
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        // SAFETY: this type is used only below `run`, so the CPU has AVX-512.
        Self(unsafe { _mm512_set1_epi32(lane as i32) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the CPU has AVX-512, the slice is cut to the 64 bytes read, and any alignment
        // will do.
        Self(unsafe { _mm512_loadu_si512(words[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: as for `load`, and the slice is borrowed mutably.
        unsafe { _mm512_storeu_si512(words[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
        and(a, b) = _mm512_and_si512(a, b);
        or(a, b) = _mm512_or_si512(a, b);
        xor(a, b) = _mm512_xor_si512(a, b);
        minus(a, b) = _mm512_andnot_si512(b, a);
        add(a, b) = _mm512_add_epi32(a, b);
        shift_left(a) = _mm512_slli_epi32::<1>(a);
        shift_right(a) = _mm512_srli_epi32::<1>(a);
        lanes_up(a, below) = _mm512_alignr_epi32::<15>(a, below);
        lanes_down(a, above) = _mm512_alignr_epi32::<1>(above, a);
    }

    #[inline(always)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: this type is used only below `run`, which has the same features.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.nonzero_lanes() == 0
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: this type is used only below `run`, so the CPU has AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }

    #[cfg(feature = "learn")]
    #[inline(always)]
    fn bytes(bits: u32) -> [u8; 32] {
        // SAFETY: the CPU has AVX-512 BW and VL, and any 32 bytes are a valid array.
        unsafe { core::mem::transmute(_mm256_maskz_mov_epi8(bits, _mm256_set1_epi8(1))) }
    }
}
