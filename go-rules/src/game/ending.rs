//! From two passes to a result: marking dead stones, accepting, resuming, counting and resigning.

use super::marks::Marks;
use super::{Game, GameError, Outcome, Phase};
use crate::grid::{Color, Point, PointSet};
use crate::score::Score;

impl Game {
    /// The stones marked dead, in Marking and after a count; otherwise none.
    ///
    /// They start as [`Board::suggest_dead`](crate::Board::suggest_dead), which is worked out the
    /// first time that someone looks.
    pub fn dead_stones(&self) -> PointSet {
        match self.live_marks() {
            Some(marks) => marks.dead(self.board(), self.to_move()),
            None => PointSet::EMPTY,
        }
    }

    /// Flips the whole group on this point between dead and alive, and withdraws both acceptances.
    ///
    /// # Errors
    /// If the game is not in Marking, or the point has no stone.
    pub fn toggle_dead(&mut self, point: Point) -> Result<(), GameError> {
        self.marks_mut()?;
        let group = self.board().group(point).ok_or(GameError::NoStone(point))?;
        self.set_dead(self.dead_stones() ^ group.stones)
    }

    /// Replaces the marks, and withdraws both acceptances.
    ///
    /// # Errors
    /// If the game is not in Marking, or the points are not whole groups.
    pub fn set_dead(&mut self, dead: PointSet) -> Result<(), GameError> {
        self.marks_mut()?;
        if let Some(point) = (dead - self.board().occupied()).first() {
            return Err(GameError::NoStone(point));
        }
        if let Some(point) = (self.board().groups_at(dead) - dead).first() {
            return Err(GameError::PartOfGroup(point));
        }
        *self.marks_mut()? = Marks::new(dead);
        Ok(())
    }

    /// Accepts the current marks for one player. Once both have, the game is finished.
    ///
    /// # Errors
    /// If the game is not in Marking.
    pub fn accept(&mut self, color: Color) -> Result<(), GameError> {
        self.marks_mut()?.accepted[color] = true;
        Ok(())
    }

    /// As [`Game::accept`], for a server: `seen` is the marks that the player was shown.
    ///
    /// # Errors
    /// If the game is not in Marking, or the marks have changed since.
    pub fn accept_marks(&mut self, color: Color, seen: PointSet) -> Result<(), GameError> {
        self.marks_mut()?;
        if seen != self.dead_stones() {
            return Err(GameError::MarksChanged);
        }
        self.accept(color)
    }

    /// Whether this player has accepted the current marks.
    pub fn accepted(&self, color: Color) -> bool {
        self.live_marks().is_some_and(|marks| marks.accepted[color])
    }

    /// Goes back to play with this player to move. The marks are dropped, the superko history is
    /// kept, and it takes two new passes to stop again.
    ///
    /// # Errors
    /// If the game is not in Marking.
    pub fn resume(&mut self, to_move: Color) -> Result<(), GameError> {
        self.marks_mut()?;
        self.history.push_resume(to_move);
        Ok(())
    }

    /// This player resigns, whoever's turn it is.
    ///
    /// # Errors
    /// If the game is already finished.
    pub fn resign(&mut self, color: Color) -> Result<(), GameError> {
        self.end(Outcome::Resignation { winner: !color })
    }

    /// This player loses on time.
    ///
    /// # Errors
    /// If the game is already finished.
    pub fn time_out(&mut self, color: Color) -> Result<(), GameError> {
        self.end(Outcome::Time { winner: !color })
    }

    /// This player loses by forfeit.
    ///
    /// # Errors
    /// If the game is already finished.
    pub fn forfeit(&mut self, color: Color) -> Result<(), GameError> {
        self.end(Outcome::Forfeit { winner: !color })
    }

    /// Calls the game off, as Japanese rules do after a long cycle.
    ///
    /// # Errors
    /// If the game is already finished.
    pub fn end_without_result(&mut self) -> Result<(), GameError> {
        self.end(Outcome::NoResult)
    }

    pub(crate) fn end(&mut self, outcome: Outcome) -> Result<(), GameError> {
        if self.phase() == Phase::Finished {
            return Err(GameError::Finished);
        }
        if outcome.margin().is_some() {
            return Err(GameError::NeedsCount(outcome));
        }
        self.ending = Some(outcome);
        Ok(())
    }

    /// The count with the [`Game::dead_stones`] taken off.
    ///
    /// # Errors
    /// If the game is in play, or ended without a count.
    pub fn score(&self) -> Result<Score, GameError> {
        if self.is_in_play() || self.ending.is_some() {
            return Err(GameError::NotCounted);
        }
        Ok(self.count(self.dead_stones()))
    }

    /// The count with every stone taken as alive, at any time.
    pub fn score_as_it_stands(&self) -> Score {
        self.count(PointSet::EMPTY)
    }

    /// The count with the groups on these points taken off, at any time. The game is unchanged.
    pub fn score_with_dead(&self, points: PointSet) -> Score {
        self.count(self.board().groups_at(points))
    }

    /// After two passes, has both players accept that nothing is dead.
    #[cfg(feature = "learn")]
    pub(crate) fn finish_as_it_stands(&mut self) -> Score {
        if let Ok(marks) = self.marks_mut() {
            *marks = Marks::new(PointSet::EMPTY);
            marks.accepted = crate::grid::ByColor::from_fn(|_| true);
        }
        self.score_as_it_stands()
    }

    /// How the game ended, once it is finished.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase() {
            Phase::Finished => self.ending.or_else(|| Some(self.score().ok()?.outcome())),
            _ => None,
        }
    }

    fn count(&self, dead: PointSet) -> Score {
        Score::count(self.board(), dead, self.rules, self.history.captures(), self.handicap())
    }

    fn live_marks(&self) -> Option<&Marks> {
        let live =
            self.history.turn().stops_play() && self.ending.is_none() && self.rules.marking();
        self.marks.last().filter(|_| live)
    }

    fn marks_mut(&mut self) -> Result<&mut Marks, GameError> {
        let phase = self.phase();
        self.marks
            .last_mut()
            .filter(|_| phase == Phase::Marking)
            .ok_or(GameError::NotMarking(phase))
    }

    /// The dead stones of the marking phase that began with the step at this index.
    pub(super) fn dead_after(&self, step: usize, marks: &Marks) -> PointSet {
        marks.known().unwrap_or_else(|| {
            marks.dead(&self.history.after(step).board, self.history.steps()[step].turn.to_move())
        })
    }
}
