//! The referee: turns, history, marking and the outcome.

mod ending;
mod error;
mod event;
mod history;
mod marks;
mod outcome;
mod play;
mod repetition;
mod state;

pub use error::GameError;
pub use event::{Event, Leniency};
pub use outcome::Outcome;
pub use state::{Game, Phase};
