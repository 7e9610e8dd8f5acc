//! Game records in SGF: reading, walking, editing, replaying and writing.
//!
//! ```
//! use go_rules::sgf;
//!
//! let record = sgf::parse("(;SZ[9]PB[Ann]RU[Japanese]KM[6.5];B[ee];W[cc]C[Too low])")?;
//! assert_eq!(record.black().unwrap(), "Ann");
//! assert_eq!(record.end().comment().unwrap(), "Too low");
//!
//! let mut game = record.replay()?;
//! game.play("G3".parse()?)?;
//! assert_eq!(sgf::parse(game.to_sgf())?.replay()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Reading checks the grammar alone. Sizes, points and moves are checked when they are asked for,
//! so a record with a bad move can still be walked, mended and written.

mod bracket;
mod charset;
mod count;
mod edit;
mod error;
mod export;
mod info;
mod input;
mod katago;
mod line;
mod name;
mod node;
mod outside;
mod parser;
mod points;
mod private;
mod record;
mod replay;
mod setup;
mod text;
mod tree;
mod violation;
mod writer;

use alloc::vec::Vec;

pub use count::Count;
pub use edit::NodeMut;
pub use error::{SgfError, SgfErrorKind};
pub use input::{Games, Input};
pub use node::{Node, NodeId};
pub use record::Record;
pub use replay::ReplayOptions;
pub use violation::Violation;

/// The longest input, 1 GiB: over half a million ordinary games. Longer is refused unread.
pub const MAX_BYTES: usize = 1 << 30;

/// Reads the first game in some bytes or text.
///
/// ```
/// let record = go_rules::sgf::parse(b"From: a friend\n(;SZ[9];B[ee])")?;
/// assert_eq!(record.root().value("SZ").unwrap(), "9");
/// # Ok::<(), go_rules::sgf::SgfError>(())
/// ```
///
/// # Errors
/// If there is no game, or the first is broken or cut short.
pub fn parse<'a>(input: impl Into<Input<'a>>) -> Result<Record, SgfError> {
    games(input).next().unwrap_or_else(|| Err(SgfErrorKind::NoGame.into()))
}

/// Reads every game in some bytes or text.
///
/// # Errors
/// If there is no game, or any is broken or cut short.
pub fn parse_all<'a>(input: impl Into<Input<'a>>) -> Result<Vec<Record>, SgfError> {
    games(input).collect()
}

/// Reads the games of a collection one at a time, stopping after the first error.
///
/// ```
/// let mut games = go_rules::sgf::games("(;B[aa])(;B[bb])(;B[cc]");
/// assert!(games.next().unwrap().is_ok());
/// assert!(games.next().unwrap().is_ok());
/// assert!(games.next().unwrap().is_err());
/// assert!(games.next().is_none());
/// ```
pub fn games<'a>(input: impl Into<Input<'a>>) -> Games<'a> {
    Games::new(input.into())
}

/// Reads the first game in a file.
///
/// # Errors
/// As for [`parse`], and if the file cannot be read.
#[cfg(feature = "std")]
pub fn read(path: impl AsRef<std::path::Path>) -> Result<Record, SgfError> {
    parse(Input::open(path)?)
}

/// Reads every game in a file.
///
/// # Errors
/// As for [`parse_all`], and if the file cannot be read.
#[cfg(feature = "std")]
pub fn read_all(path: impl AsRef<std::path::Path>) -> Result<Vec<Record>, SgfError> {
    parse_all(Input::open(path)?)
}
