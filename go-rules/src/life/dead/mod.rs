//! Which stones look dead: Benson's algorithm where it is certain, playouts elsewhere, and exact
//! reading to check the playouts in small fights.
//!
//! Only `bridge`, `estimate` and `strays` use more of the crate than `split_mix`. The `fit_dead`
//! example compiles several of the others too, to fit `weights.bin`.

mod bridge;
mod cells;
mod chains;
mod estimate;
mod features;
mod fight;
mod graph;
mod hunt;
mod outlook;
mod playout;
mod proof;
mod review;
mod shape;
mod strays;
mod survey;

pub use estimate::Estimate;
