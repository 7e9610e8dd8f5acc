use core::fmt;
use core::str::FromStr;

use crate::grid::ParseError;

/// A named rule set. It parses in any case, and in the spellings that records use.
///
/// ```
/// use go_rules::{Preset, Rules};
///
/// assert_eq!("Tromp/Taylor".parse(), Ok(Preset::TrompTaylor));
/// assert_eq!(Rules::from(Preset::Aga), Rules::AGA);
/// assert_eq!(Preset::NewZealand.to_string(), "new-zealand");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// [`Rules::CHINESE`](crate::Rules::CHINESE).
    #[default]
    Chinese,
    /// [`Rules::JAPANESE`](crate::Rules::JAPANESE).
    Japanese,
    /// [`Rules::KOREAN`](crate::Rules::KOREAN).
    Korean,
    /// [`Rules::AGA`](crate::Rules::AGA).
    Aga,
    /// [`Rules::NEW_ZEALAND`](crate::Rules::NEW_ZEALAND).
    NewZealand,
    /// [`Rules::TROMP_TAYLOR`](crate::Rules::TROMP_TAYLOR).
    TrompTaylor,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Self; 6] = [
        Self::Chinese,
        Self::Japanese,
        Self::Korean,
        Self::Aga,
        Self::NewZealand,
        Self::TrompTaylor,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Chinese => "chinese",
            Self::Japanese => "japanese",
            Self::Korean => "korean",
            Self::Aga => "aga",
            Self::NewZealand => "new-zealand",
            Self::TrompTaylor => "tromp-taylor",
        }
    }

    /// The preset that `text` names, ignoring case, spaces, punctuation and a final "rules".
    pub(crate) fn named(text: &str) -> Option<Self> {
        let mut buffer = [0; 32];
        let mut len = 0;
        for letter in text.chars().filter(|c| c.is_alphanumeric()) {
            let room = buffer.get_mut(len..len + letter.len_utf8())?;
            len += letter.to_ascii_lowercase().encode_utf8(room).len();
        }
        let letters = str::from_utf8(&buffer[..len]).ok()?;
        let suffixes = ["rules", "rule", "规则", "規則", "ルール", "룰"];
        let name = suffixes.iter().find_map(|suffix| letters.strip_suffix(suffix));
        Some(match name.unwrap_or(letters) {
            "chinese" | "chineseogs" | "chinesekgs" | "china" | "cn" | "zh" | "中国" | "中國" => {
                Self::Chinese
            }
            "japanese" | "japan" | "jp" | "jpn" | "ja" | "日本" => Self::Japanese,
            "korean" | "korea" | "kr" | "ko" | "韩国" | "韓國" | "한국" => Self::Korean,
            "aga" | "american" => Self::Aga,
            "newzealand" | "nz" => Self::NewZealand,
            "tromptaylor" | "tt" => Self::TrompTaylor,
            _ => return None,
        })
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a rule set (chinese, japanese, korean, aga, new-zealand or tromp-taylor)";
        Self::named(text).ok_or_else(|| ParseError::new(text, expected))
    }
}
