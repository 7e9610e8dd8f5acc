use core::fmt;
use core::ops::{Add, Neg, Sub};
use core::str::FromStr;

use crate::grid::{ParseError, trim};

/// A komi or score: an exact multiple of half a point.
///
/// ```
/// use go_rules::HalfPoints;
///
/// let komi: HalfPoints = "6.50".parse()?;
/// assert_eq!(komi, HalfPoints::from_halves(13));
/// assert_eq!((komi + komi).to_string(), "13");
/// assert!("6.4".parse::<HalfPoints>().is_err());
/// # Ok::<(), go_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HalfPoints(i32);

impl HalfPoints {
    /// No points.
    pub const ZERO: Self = Self(0);

    const EXPECTED: &str = "a whole or half number of points (such as 7 or 7.5, up to a billion)";

    /// This many half points: 15 is 7.5.
    pub const fn from_halves(halves: i32) -> Self {
        // Leaving out the one value with no negation keeps every operation total.
        Self(if halves == i32::MIN { -i32::MAX } else { halves })
    }

    /// This many whole points. Like all arithmetic here, it saturates at about a billion.
    pub const fn whole(points: i32) -> Self {
        Self::from_halves(points.saturating_mul(2))
    }

    /// The number of half points.
    pub const fn halves(self) -> i32 {
        self.0
    }

    /// The number of points, which a float holds exactly.
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / 2.0
    }

    /// The value without its sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        // A comma before three digits may group thousands, so only short fractions follow one.
        let (whole, fraction) = digits
            .split_once('.')
            .or(digits.split_once(',').filter(|(_, fraction)| fraction.len() < 3))
            .unwrap_or((digits, ""));
        let half = match fraction.trim_end_matches('0') {
            "" => 0,
            "5" => 1,
            _ => return None,
        };
        let whole: i32 = match whole {
            "" if !fraction.is_empty() => 0,
            _ if whole.starts_with(['-', '+']) => return None,
            _ => whole.parse().ok()?,
        };
        let halves = whole.checked_mul(2)? + half;
        Some(Self(if text.starts_with(['-', '−']) { -halves } else { halves }))
    }
}

impl TryFrom<f64> for HalfPoints {
    type Error = ParseError;

    fn try_from(points: f64) -> Result<Self, ParseError> {
        let value = Self::from_halves((points * 2.0) as i32);
        if value.to_f64() == points {
            Ok(value)
        } else {
            Err(ParseError::new(&alloc::format!("{points:?}"), Self::EXPECTED))
        }
    }
}

impl From<HalfPoints> for f64 {
    fn from(points: HalfPoints) -> Self {
        points.to_f64()
    }
}

impl FromStr for HalfPoints {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(trim(text)).ok_or_else(|| ParseError::new(text, Self::EXPECTED))
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl fmt::Debug for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Add for HalfPoints {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_halves(self.0.saturating_add(other.0))
    }
}

impl Sub for HalfPoints {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for HalfPoints {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
