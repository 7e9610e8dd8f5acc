use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::{Compensation, Counting, HalfPoints, KoRule, Preset};
use crate::grid::ParseError;

/// The rules of a game: a preset, with any of its independent options changed.
///
/// Two values are equal when their options are, whichever preset they began as and whether or not
/// their komi was [given](Rules::given_komi). Before a handicap is applied, compare that too.
///
/// ```
/// use go_rules::{KoRule, Rules};
///
/// let rules = Rules::CHINESE.with_ko(KoRule::Situational).with_komi("7".parse()?);
/// assert_eq!(rules.to_string(), "chinese, situational ko, komi 7");
/// assert_eq!("JP".parse(), Ok(Rules::JAPANESE));
/// # Ok::<(), go_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rules {
    preset: Preset,
    ko: KoRule,
    suicide: bool,
    counting: Counting,
    marking: bool,
    compensation: Compensation,
    komi: HalfPoints,
    komi_was_given: bool,
}

/// Defines the method that reads an option and the one that changes it.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident, $with:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub const fn $name(&self) -> $type {
            self.$name
        }

        #[doc = concat!("These rules with [`Rules::", stringify!($name), "`] changed.")]
        #[must_use]
        pub const fn $with(self, $name: $type) -> Self {
            Self { $name, ..self }
        }
    )*};
}

impl Rules {
    /// Positional superko, area counting, komi 7.5, and N points for N handicap stones.
    pub const CHINESE: Self = Self {
        preset: Preset::Chinese,
        ko: KoRule::Positional,
        suicide: false,
        counting: Counting::Area,
        marking: true,
        compensation: Compensation::All,
        komi: HalfPoints::from_halves(15),
        komi_was_given: false,
    };

    /// Simple ko, territory counting and komi 6.5.
    pub const JAPANESE: Self = Self {
        preset: Preset::Japanese,
        ko: KoRule::Simple,
        counting: Counting::Territory,
        compensation: Compensation::None,
        komi: HalfPoints::from_halves(13),
        ..Self::CHINESE
    };

    /// The same options as [`Rules::JAPANESE`].
    pub const KOREAN: Self = Self { preset: Preset::Korean, ..Self::JAPANESE };

    /// Situational superko, area counting, komi 7.5, and N − 1 points for N handicap stones.
    pub const AGA: Self = Self {
        preset: Preset::Aga,
        ko: KoRule::Situational,
        compensation: Compensation::AllButOne,
        ..Self::CHINESE
    };

    /// Situational superko, suicide, area counting and komi 7.
    pub const NEW_ZEALAND: Self = Self {
        preset: Preset::NewZealand,
        suicide: true,
        compensation: Compensation::None,
        komi: HalfPoints::whole(7),
        ..Self::AGA
    };

    /// Positional superko, suicide, komi 7.5, and area counting with nothing removed.
    pub const TROMP_TAYLOR: Self = Self {
        preset: Preset::TrompTaylor,
        suicide: true,
        marking: false,
        compensation: Compensation::None,
        ..Self::CHINESE
    };

    /// The preset that these rules began as.
    pub const fn preset(&self) -> Preset {
        self.preset
    }

    options! {
        /// Which repetitions are forbidden.
        ko, with_ko: KoRule;
        /// Whether a move may remove its own group of two or more stones.
        suicide, with_suicide: bool;
        /// What a player's total is made of.
        counting, with_counting: Counting;
        /// Whether dead stones are marked and removed. If not, two passes finish the game.
        marking, with_marking: bool;
        /// What White receives for handicap stones.
        compensation, with_compensation: Compensation;
    }

    /// The points added to White's total.
    #[inline]
    pub const fn komi(&self) -> HalfPoints {
        self.komi
    }

    /// These rules with a komi that stands whatever the handicap.
    #[must_use]
    pub const fn with_komi(self, komi: HalfPoints) -> Self {
        Self { komi, komi_was_given: true, ..self }
    }

    /// The komi set by [`Rules::with_komi`] or, in a game's own rules, by its handicap.
    pub const fn given_komi(&self) -> Option<HalfPoints> {
        if self.komi_was_given { Some(self.komi) } else { None }
    }

    /// A handicap makes the komi half a point, unless one was given.
    pub(crate) const fn for_handicap(self, handicap: usize) -> Self {
        if handicap == 0 || self.komi_was_given {
            self
        } else {
            self.with_komi(HalfPoints::from_halves(1))
        }
    }

    fn options(&self) -> impl Eq + Hash + use<> {
        (self.ko, self.suicide, self.counting, self.marking, self.compensation, self.komi)
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Chinese => Self::CHINESE,
            Preset::Japanese => Self::JAPANESE,
            Preset::Korean => Self::KOREAN,
            Preset::Aga => Self::AGA,
            Preset::NewZealand => Self::NEW_ZEALAND,
            Preset::TrompTaylor => Self::TROMP_TAYLOR,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CHINESE
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.options() == other.options()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.options().hash(state);
    }
}

/// Parses the name of a [`Preset`].
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse::<Preset>().map(Self::from)
    }
}

/// Prints the preset's name, followed by the options that differ from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = Self::from(self.preset);
        let no = |allowed| if allowed { "" } else { "no " };
        write!(f, "{}", self.preset)?;
        if self.ko != preset.ko {
            write!(f, ", {} ko", self.ko)?;
        }
        if self.suicide != preset.suicide {
            write!(f, ", {}suicide", no(self.suicide))?;
        }
        if self.counting != preset.counting {
            write!(f, ", {} counting", self.counting)?;
        }
        if self.marking != preset.marking {
            write!(f, ", {}marking", no(self.marking))?;
        }
        if self.compensation != preset.compensation {
            write!(f, ", compensation {}", self.compensation)?;
        }
        if self.komi != preset.komi {
            write!(f, ", komi {}", self.komi)?;
        }
        Ok(())
    }
}
