use core::fmt;
use core::str::FromStr;

use crate::grid::{ParseError, trim};

/// Defines an option whose values print and parse by name.
macro_rules! option {
    (
        $(#[$doc:meta])* $type:ident, $expected:literal:
        $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_doc])* $variant,)*
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name,)*
                })
            }
        }

        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                $(if trim(text).eq_ignore_ascii_case($name) {
                    return Ok(Self::$variant);
                })*
                Err(ParseError::new(text, $expected))
            }
        }
    };
}

option! {
    /// Which repetitions are forbidden. An immediate retake of a ko always is.
    KoRule, "a ko rule (simple, positional or situational)":
    /// Only the immediate retake. Longer cycles are legal.
    Simple = "simple",
    /// No move may bring back an earlier arrangement of the stones.
    Positional = "positional",
    /// No move may bring back an earlier arrangement with the same player to move.
    Situational = "situational",
}

option! {
    /// What a player's total is made of.
    Counting, "a way of counting (area or territory)":
    /// Living stones, and the empty points that they alone surround.
    Area = "area",
    /// Surrounded empty points outside seki, and prisoners.
    Territory = "territory",
}

option! {
    /// The points that White receives for Black's N handicap stones.
    Compensation, "a handicap compensation (none, n-1 or n)":
    /// Nothing.
    None = "none",
    /// N − 1 points.
    AllButOne = "n-1",
    /// N points.
    All = "n",
}

impl Compensation {
    /// White's points for this handicap. A handicap of 1 has no stone, and so earns nothing.
    pub const fn points(self, handicap: usize) -> usize {
        match self {
            Self::AllButOne if handicap > 1 => handicap - 1,
            Self::All if handicap > 1 => handicap,
            _ => 0,
        }
    }
}
