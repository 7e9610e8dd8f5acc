use core::fmt;
use core::str::FromStr;

use crate::grid::{Color, ParseError, trim};
use crate::rules::HalfPoints;
use crate::score::Score;

/// How a game ended. It prints and parses as in SGF: `B+3.5`, `0`, `W+R`, `W+T`, `B+F`, `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The count gave one player more points.
    Points {
        /// Who has more.
        winner: Color,
        /// By how much.
        margin: HalfPoints,
    },
    /// The count was even.
    Draw,
    /// The loser resigned.
    Resignation {
        /// The other player.
        winner: Color,
    },
    /// The loser ran out of time.
    Time {
        /// The other player.
        winner: Color,
    },
    /// The loser forfeited.
    Forfeit {
        /// The other player.
        winner: Color,
    },
    /// The game was called off, as after a triple ko.
    NoResult,
}

impl Outcome {
    /// The winner, if there is one.
    pub const fn winner(&self) -> Option<Color> {
        match *self {
            Self::Points { winner, .. }
            | Self::Resignation { winner }
            | Self::Time { winner }
            | Self::Forfeit { winner } => Some(winner),
            Self::Draw | Self::NoResult => None,
        }
    }

    /// The difference in points, if the game was counted.
    pub const fn margin(&self) -> Option<HalfPoints> {
        match *self {
            Self::Points { margin, .. } => Some(margin),
            Self::Draw => Some(HalfPoints::ZERO),
            _ => None,
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is = |text, names: &[&str]| names.iter().any(|n| trim(text).eq_ignore_ascii_case(n));
        let Some((winner, how)) = text.split_once('+') else {
            let void = is(text, &["void", "no result"]).then_some(Self::NoResult);
            return is(text, &["0", "draw", "jigo"]).then_some(Self::Draw).or(void);
        };
        let winner = winner.parse().ok()?;
        if is(how, &["r", "res", "resign", "resignation"]) {
            Some(Self::Resignation { winner })
        } else if is(how, &["t", "time", "timeout", "time out", "time over"]) {
            Some(Self::Time { winner })
        } else if is(how, &["f", "forfeit"]) {
            Some(Self::Forfeit { winner })
        } else {
            let margin = how.parse().ok().filter(|&margin| margin > HalfPoints::ZERO)?;
            Some(Self::Points { winner, margin })
        }
    }
}

impl Score {
    /// The result that this count gives.
    pub fn outcome(&self) -> Outcome {
        self.winner()
            .map_or(Outcome::Draw, |winner| Outcome::Points { winner, margin: self.margin() })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Points { winner, margin } => alloc::format!("{}+{margin}", winner.letter()),
            Self::Resignation { winner } => alloc::format!("{}+R", winner.letter()),
            Self::Time { winner } => alloc::format!("{}+T", winner.letter()),
            Self::Forfeit { winner } => alloc::format!("{}+F", winner.letter()),
            Self::Draw => "0".into(),
            Self::NoResult => "Void".into(),
        })
    }
}

impl FromStr for Outcome {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or_else(|| ParseError::new(text, "a result (such as B+3.5, W+R or 0)"))
    }
}
