#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod game;
mod grid;
mod kernel;
#[cfg(feature = "learn")]
pub mod learn;
mod life;
mod rules;
mod score;
pub mod sgf;
mod split_mix;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "svg")]
mod svg;

pub use board::{Board, BoardError, Group, Groups, IllegalMove};
pub use game::{Event, Game, GameError, Leniency, Outcome, Phase};
pub use grid::{
    ByColor, Color, Move, ParseError, Point, PointError, PointSet, Points, Size, SizeError,
    Symmetry,
};
pub use kernel::{Backend, BackendError};
pub use life::{Estimate, Ladder, LadderStatus, MergeError, Playouts, Preview};
pub use rules::{
    Compensation, Counting, HalfPoints, HandicapError, KoRule, Preset, Rules, fixed_handicap,
};
pub use score::{Score, Tally};

/// Runs the manual's examples as doctests.
#[cfg(all(doctest, feature = "encoding", feature = "learn", feature = "serde", feature = "svg"))]
mod manual {
    macro_rules! pages {
        ($($module:ident: $page:literal),*) => {$(
            #[doc = include_str!(concat!("../../docs/", $page, ".md"))]
            mod $module {}
        )*};
    }

    pages!(dead: "dead-stones", life: "life-and-death", training: "training", rules: "rules", scoring: "scoring", sgf: "sgf", storage: "storage");
}
