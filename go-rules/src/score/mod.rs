//! Counting a position whose dead stones are known.

mod count;
mod eye_space;
mod territory;

pub use count::{Score, Tally};
