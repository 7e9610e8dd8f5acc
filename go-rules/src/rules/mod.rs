//! The options that rule sets differ in, their presets, komi and handicap.

mod half_points;
mod handicap;
mod options;
mod preset;
mod rule_set;

pub use half_points::HalfPoints;
pub use handicap::{HandicapError, fixed_handicap};
pub use options::{Compensation, Counting, KoRule};
pub use preset::Preset;
pub use rule_set::Rules;
