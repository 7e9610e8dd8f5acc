//! Counting a position whose dead stones are known.

mod count;
mod territory;

pub use count::{Score, Tally};
