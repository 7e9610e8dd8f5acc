//! Life and death: what is certain, and what is likely.

mod benson;
mod dead;
mod eyes;
mod ladder;
mod playout;
mod preview;

pub use dead::Estimate;
pub use ladder::{Ladder, LadderStatus};
pub use playout::{MergeError, Playouts};
pub use preview::Preview;
