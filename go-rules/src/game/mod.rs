//! The referee: turns, history, marking and the outcome.

mod ending;
mod error;
mod event;
mod history;
mod marks;
#[cfg(feature = "learn")]
mod moment;
mod outcome;
mod play;
mod repetition;
mod state;
mod turns;

pub use error::GameError;
pub use event::{Event, Leniency};
#[cfg(feature = "learn")]
pub(crate) use moment::Moment;
pub use outcome::Outcome;
pub use state::{Game, Phase};
