/// One register of 32-bit lanes: all that a backend has to provide.
pub(crate) trait Vector: Copy {
    const LANES: usize;

    fn splat(lane: u32) -> Self;
    /// Reads the first `LANES` words. Panics if there are fewer.
    fn load(words: &[u32]) -> Self;
    /// Writes the first `LANES` words. Panics if there are fewer.
    fn store(self, words: &mut [u32]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `self & !other`.
    fn minus(self, other: Self) -> Self;
    /// Adds lane by lane, wrapping.
    fn add(self, other: Self) -> Self;
    /// Shifts each lane left by one bit.
    fn shift_left(self) -> Self;
    /// Shifts each lane right by one bit.
    fn shift_right(self) -> Self;

    /// Moves each lane up one place; the first takes the last lane of `below`.
    fn lanes_up(self, below: Self) -> Self;
    /// Moves each lane down one place; the last takes the first lane of `above`.
    fn lanes_down(self, above: Self) -> Self;

    /// Runs `work` in a function of its own that has this backend's instructions.
    #[inline(never)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    fn is_zero(self) -> bool;
    /// A bit for each lane that is not zero.
    fn nonzero_lanes(self) -> u32;

    /// Each bit as a byte, 0 or 1.
    #[cfg(feature = "learn")]
    #[inline(always)]
    fn bytes(bits: u32) -> [u8; 32] {
        let mut bytes = [0; 32];
        for (eight, bits) in bytes.chunks_exact_mut(8).zip(bits.to_le_bytes()) {
            // Byte i keeps bit i of its copy, and the sum carries that to the byte's top.
            let picked = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            let flags = (picked + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101;
            eight.copy_from_slice(&flags.to_le_bytes());
        }
        bytes
    }
}

/// Implements the methods of [`Vector`] that are a single intrinsic on the wrapped register.
#[allow(unused_macros, reason = "some targets have only the portable backend")]
macro_rules! intrinsics {
    ($($name:ident($this:ident $(, $other:ident)?) = $intrinsic:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)?) -> Self {
            let $this = self.0;
            $(let $other = $other.0;)?
            // SAFETY: the intrinsic touches no memory, and the CPU has it because a backend's
            // vector type is used only below that backend's `run`.
            Self(unsafe { $intrinsic })
        }
    )*};
}
#[allow(unused_imports, reason = "some targets have only the portable backend")]
pub(super) use intrinsics;
