//! The tests that need nothing from outside the project.

mod boards;
mod cases;
mod counts;
mod dead_stones;
mod games;
mod hashes;
#[cfg(feature = "learn")]
mod learn;
mod lockstep;
mod naive;
mod playouts;
mod printing;
mod resources;
mod sgf_edit;
mod sgf_export;
mod sgf_grammar;
mod sgf_replay;
mod sgf_text;
#[cfg(feature = "serde")]
mod stored;
mod support;
#[cfg(feature = "svg")]
mod svg;
mod tactics;
mod territory;
mod text;
