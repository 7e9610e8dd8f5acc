//! Which stones look dead: Benson's algorithm where it is certain, and playouts elsewhere.
//!
//! `cells`, `chains`, `shape`, `features` and `playout` use nothing else from the crate, because
//! the `fit_dead` example compiles them too, to fit `weights.bin`.

mod cells;
mod chains;
mod estimate;
mod features;
mod playout;
mod shape;
mod strays;
mod survey;

pub use estimate::Estimate;
