//! The rules of the board game Go.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;
