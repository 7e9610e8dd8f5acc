//! The random numbers of one playout.

/// A xoroshiro generator with 64 bits of state.
#[derive(Clone, Copy)]
pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn new(seed: u64, index: usize) -> Self {
        // The state must not be zero.
        Self(mix(mix(seed) ^ index as u64).max(1))
    }

    fn roll(&mut self) -> u32 {
        let (low, high) = (self.0 as u32, (self.0 >> 32) as u32);
        let both = low ^ high;
        let next_low = low.rotate_left(26) ^ both ^ both << 9;
        self.0 = u64::from(both.rotate_left(13)) << 32 | u64::from(next_low);
        low.wrapping_add(high)
    }

    /// A uniform number below `count`, which is not zero.
    pub(super) fn below(&mut self, count: usize) -> usize {
        loop {
            let number = (self.roll() >> 16) as usize & (count.next_power_of_two() - 1);
            if number < count {
                return number;
            }
        }
    }
}

/// One step of SplitMix64.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
