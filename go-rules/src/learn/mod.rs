//! Positions as flat arrays, and many games stepped together: what a training pipeline needs.
//!
//! Arrays are row-major with row 0 at the bottom, so a point's index is its action. Methods named
//! `write_…` fill the caller's buffer, and the others allocate.

mod arrays;
mod batch;
mod error;
mod planes;
mod recent;
mod step;

pub use batch::Batch;
pub use error::{ArrayError, BatchError};
pub use planes::{PLANES, Sample};
pub use step::{Job, Step, StepBuffers};
