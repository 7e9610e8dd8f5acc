//! The SplitMix64 generator. Stored hashes and seeded playouts depend on its exact output.

/// What each step adds to the state.
pub(crate) const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// The next output from this state.
pub(crate) const fn mix(state: u64) -> u64 {
    scramble(state.wrapping_add(STEP))
}

/// Spreads each bit over the whole word.
pub(crate) const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
