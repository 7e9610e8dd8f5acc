//! Counting a record's final position.

use core::fmt;

use super::line::Line;
use super::replay::Replay;
use super::tree::NONE;
use super::{Record, ReplayOptions, SgfError};
use crate::grid::PointSet;
use crate::score::Score;

/// Our own count of a record's final position, and what it had to assume.
///
/// It is not the recorded result, which is [`Record::result`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Count {
    /// The count, with the rules, komi and dead stones that it used.
    pub score: Score,
    /// Whether neither the record nor the caller named a known rule set.
    pub rules_assumed: bool,
    /// Whether neither the record nor the caller gave a komi.
    pub komi_assumed: bool,
    /// Whether the dead stones are our suggestion, since the record marks none.
    pub dead_suggested: bool,
}

impl Record {
    /// Counts the end of the main line, however the game ended.
    ///
    /// ```
    /// use go_rules::sgf::{self, ReplayOptions};
    ///
    /// let record = sgf::parse("(;SZ[3]RU[Chinese];B[bb];W[aa];B[];W[]TB[aa:cc])")?;
    /// let count = record.count(ReplayOptions::STRICT)?;
    /// assert_eq!(count.to_string(), "B+1.5 (assuming komi 7.5)");
    /// # Ok::<(), sgf::SgfError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn count(&self, options: ReplayOptions) -> Result<Count, SgfError> {
        let Replay { game, dead, rules_assumed, komi_assumed, .. } =
            Replay::run(Line::main(self), NONE, options)?;
        let known = if game.rules().marking() { dead } else { Some(PointSet::EMPTY) };
        let dead = known.unwrap_or_else(|| game.board().suggest_dead(game.to_move()));
        let score = game.score_with_dead(dead);
        Ok(Count { score, rules_assumed, komi_assumed, dead_suggested: known.is_none() })
    }
}

/// Prints the result of the count, followed by whatever it assumed.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.score.rules;
        write!(f, "{}", self.score.outcome())?;
        let assumptions = [
            self.rules_assumed.then(|| alloc::format!("{} counting", rules.preset())),
            self.komi_assumed.then(|| alloc::format!("komi {}", rules.komi())),
            self.dead_suggested.then(|| "the suggested dead stones".into()),
        ];
        let assumptions: alloc::vec::Vec<_> = assumptions.into_iter().flatten().collect();
        if assumptions.is_empty() {
            return Ok(());
        }
        write!(f, " (assuming {})", assumptions.join(", "))
    }
}
