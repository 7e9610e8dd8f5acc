//! Any sequence of calls gets the same answers from a `Game` and from the naive referee.
//!
//! The input is a width, a height, two bytes of rules and a backend, then three bytes a call.
#![no_main]

#[allow(dead_code, reason = "the test suite uses the rest")]
#[path = "../../go-rules/tests/suite/lockstep.rs"]
mod lockstep;
#[allow(dead_code, reason = "the test suite uses the rest")]
#[path = "../../go-rules/tests/suite/naive.rs"]
mod naive;

use go_rules::{Backend, Game, Size};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [width, height, low, high, backend, ref script @ ..] = *data else { return };
    let side = |byte: u8| 1 + usize::from(byte) % Size::MAX_SIDE;
    let size = Size::new(side(width), side(height)).unwrap();
    let backends: Vec<_> = Backend::available().collect();
    backends[usize::from(backend) % backends.len()].force().unwrap();

    let rules = lockstep::rules(u16::from_le_bytes([low, high]));
    let mut pair = lockstep::Lockstep::new(Game::new(size, rules));
    // A whole inspection is slow, so a script gets only a few.
    let mut inspections = 0;
    for &call in script.as_chunks().0 {
        inspections += usize::from(call[0] >= lockstep::INSPECT);
        if call[0] < lockstep::INSPECT || inspections < 4 {
            pair.call(call);
        }
    }
    pair.inspect();
});
