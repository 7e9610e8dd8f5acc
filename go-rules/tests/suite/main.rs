//! The tests that need nothing from outside the project.

mod boards;
mod cases;
mod counts;
mod games;
mod hashes;
mod lockstep;
mod naive;
mod playouts;
mod resources;
mod sgf_edit;
mod sgf_export;
mod sgf_grammar;
mod sgf_replay;
mod sgf_text;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod tactics;
mod text;
