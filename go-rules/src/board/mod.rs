//! A position, and the rules that need nothing but a position.

mod area;
mod atari;
mod diagram;
mod error;
mod group;
mod illegal_move;
mod legal;
mod nearby;
mod play;
mod position;
mod rooms;
mod sets;
mod stone;
mod transform;
mod zobrist;

pub use error::BoardError;
pub use group::{Group, Groups};
pub use illegal_move::IllegalMove;
pub(crate) use nearby::Nearby;
pub(crate) use play::Effect;
pub use position::Board;
pub(crate) use sets::{Planes, PointPlane};
pub(crate) use stone::Stone;
