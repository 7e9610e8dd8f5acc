//! What a record says about its game: size, komi, rules, players and result.

use alloc::borrow::Cow;

use super::line::{Line, Unit, from_stones};
use super::name::Name;
use super::{Record, SgfError};
use crate::game::Outcome;
use crate::grid::{Color, Size};
use crate::rules::{HalfPoints, Rules};

/// Defines the methods that return one property as a line of text.
macro_rules! text_properties {
    ($($(#[$doc:meta])* $method:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        pub fn $method(&self) -> Option<Cow<'_, str>> {
            Line::main(self).text(Name::short($name)).map(one_line)
        }
    )*};
}

/// Each of these is the first value down the main line that is not blank.
///
/// ```
/// use go_rules::{Color, Rules, sgf};
///
/// let record = sgf::parse("(;PB[Ke Jie]RU[chinese]KM[375]RE[W+Resign])")?;
/// assert_eq!(record.black().unwrap(), "Ke Jie");
/// assert_eq!(record.white(), None);
/// assert_eq!(record.rules(), Some(Rules::CHINESE));
/// assert_eq!(record.komi(), Some("7.5".parse()?));
/// assert_eq!(record.result().unwrap(), "W+Resign");
/// assert_eq!(record.winner(), Some(Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Record {
    /// A record of nothing but an empty board, to be edited.
    pub fn new(size: Size) -> Self {
        super::parse(super::export::header(size) + ")").unwrap_or_default()
    }

    /// The board's size, `SZ`: 19×19 if the record gives none.
    ///
    /// # Errors
    /// If it is not a size from 1×1 to 25×25.
    pub fn size(&self) -> Result<Size, SgfError> {
        Line::main(self).size()
    }

    /// The komi in points, `KM`; `None` if it is missing or no multiple of half a point.
    ///
    /// Fox's hundredths and Chinese stones are converted: `650` is 6.5; `375` and `3.75` are 7.5.
    /// Fox's 0 in an even game is no komi that was played with, and gives `None`.
    pub fn komi(&self) -> Option<HalfPoints> {
        Line::main(self).komi()
    }

    /// The rule set that `RU` names, with its preset's komi; `None` if it is missing or unknown.
    pub fn rules(&self) -> Option<Rules> {
        Line::main(self).rules()
    }

    /// The handicap as the record states it, `HA`; 0 if it is missing or no number.
    pub fn handicap(&self) -> usize {
        Line::main(self).handicap().unwrap_or(0)
    }

    text_properties! {
        /// Black's name, `PB`.
        black = b"PB";
        /// White's name, `PW`.
        white = b"PW";
        /// Black's rank, `BR`.
        black_rank = b"BR";
        /// White's rank, `WR`.
        white_rank = b"WR";
        /// When the game was played, `DT`, as it is written.
        date = b"DT";
        /// The tournament or other event, `EV`.
        event = b"EV";
        /// The result, `RE`, as it is written.
        result = b"RE";
    }

    /// The [`result`](Self::result), if it says both who won and how.
    pub fn outcome(&self) -> Option<Outcome> {
        let line = Line::main(self);
        line.outcome(&line.text(Name::RE)?)
    }

    /// Who won, if the [`result`](Self::result) says, also as `B+`, `White resigns` or `黑中盘胜`.
    pub fn winner(&self) -> Option<Color> {
        let result = self.result()?.to_lowercase();
        let before_plus = result.split_once('+').map(|(before, _)| before.trim_end());
        let last_word =
            before_plus.and_then(|text| text.rsplit(|c: char| !c.is_alphabetic()).next());
        if let Some(Ok(color)) = last_word.map(str::parse) {
            return Some(color);
        }
        let (first, rest) = result.trim().split_once(' ').unwrap_or((result.trim(), ""));
        if let Ok(color) = first.parse::<Color>() {
            let says = |words: &[&str]| words.iter().any(|word| rest.starts_with(word));
            if rest.is_empty() || says(&["wins", "won"]) {
                return Some(color);
            }
            // A bare `W Resign` could be either's win: White resigned, or the `+` was lost.
            let losing = ["resigns", "resigned", "lose", "lost", "forfeits", "forfeited"];
            return says(&losing).then_some(!color);
        }
        match (result.contains(['黑', '黒', '흑']), result.contains(['白', '백'])) {
            _ if !result.contains(['胜', '勝', '승']) => None,
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => None,
        }
    }
}

impl Line<'_, '_> {
    /// What a result on this line means.
    pub(super) fn outcome(self, result: &str) -> Option<Outcome> {
        let in_stones = || {
            let (winner, margin) = result.split_once('+')?;
            let margin = from_stones(margin).filter(|&margin| margin > HalfPoints::ZERO)?;
            let (_, unit) = self.komi_and_unit()?;
            (unit == Unit::Stones)
                .then_some(Outcome::Points { winner: winner.parse().ok()?, margin })
        };
        // A whole or half margin beside a komi in stones can only be in points already.
        Outcome::parse(result).or_else(in_stones)
    }
}

fn one_line(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text }
}
