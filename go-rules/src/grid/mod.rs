//! The vocabulary: colours, points, sizes, moves, sets of points and symmetries.

mod color;
mod moves;
mod parse_error;
mod point;
mod point_set;
mod size;
mod symmetry;

pub use color::{ByColor, Color};
pub use moves::Move;
pub use parse_error::ParseError;
pub(crate) use parse_error::trim;
pub(crate) use point::COLUMN_LETTERS;
pub use point::{Point, PointError};
pub use point_set::{PointSet, Points};
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
pub(crate) use symmetry::transpose;
