use core::arch::x86_64::*;

use super::Operation;
use super::plane::Stack;
use super::vector::{Vector, intrinsics};

/// Runs the operation on planes of `N` vectors. The CPU must have the features listed.
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn run<O: Operation, const N: usize>(operation: O) -> O::Output {
    operation.run::<Stack<Avx2, N>>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        // SAFETY: this type is used only below `run`, so the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi32(lane as i32) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the CPU has AVX2, the slice is cut to the 32 bytes read, and any alignment will do.
        Self(unsafe { _mm256_loadu_si256(words[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: as for `load`, and the slice is borrowed mutably.
        unsafe { _mm256_storeu_si256(words[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    intrinsics! {
        and(a, b) = _mm256_and_si256(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        xor(a, b) = _mm256_xor_si256(a, b);
        minus(a, b) = _mm256_andnot_si256(b, a);
        add(a, b) = _mm256_add_epi32(a, b);
        shift_left(a) = _mm256_slli_epi32::<1>(a);
        shift_right(a) = _mm256_srli_epi32::<1>(a);
        lanes_up(a, below) = _mm256_alignr_epi8::<12>(a, _mm256_permute2x128_si256::<0x21>(below, a));
        lanes_down(a, above) = _mm256_alignr_epi8::<4>(_mm256_permute2x128_si256::<0x21>(a, above), a);
    }

    #[inline(always)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn call<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: this type is used only below `run`, which has the same features.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: this type is used only below `run`, so the CPU has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: this type is used only below `run`, so the CPU has AVX2.
        let zero_lanes = unsafe {
            let zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero))
        };
        zero_lanes as u32 ^ 0xff
    }

    #[cfg(feature = "learn")]
    #[inline(always)]
    fn bytes(bits: u32) -> [u8; 32] {
        const ONES: i64 = 0x0101_0101_0101_0101;
        // SAFETY: the CPU has AVX2, and any 32 bytes are a valid array.
        unsafe {
            let sources = _mm256_setr_epi64x(0, ONES, 2 * ONES, 3 * ONES);
            let copies = _mm256_shuffle_epi8(Self::splat(bits).0, sources);
            let picked =
                _mm256_and_si256(copies, _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64));
            core::mem::transmute(_mm256_min_epu8(picked, _mm256_set1_epi8(1)))
        }
    }
}
