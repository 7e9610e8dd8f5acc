//! What a set of playouts adds up to.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::grid::{ByColor, Color, Move, Point, PointSet, Size};
use crate::rules::HalfPoints;

/// Simple ko does not stop longer cycles, so something else has to.
pub(super) fn move_limit(size: Size) -> usize {
    (3 * size.point_count()).max(100)
}

/// The totals of some random games, from [`Board::playouts`](crate::Board::playouts).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Playouts {
    size: Size,
    pub(super) moves: u64,
    pub(super) stopped: usize,
    /// The number of games by Black's area less White's, plus the number of points.
    pub(super) margins: Vec<usize>,
    /// The number of games in which a colour had each point, by action.
    pub(super) owned: ByColor<Vec<usize>>,
}

impl Playouts {
    pub(super) fn new(size: Size) -> Self {
        let points = size.point_count();
        let (margins, owned) = (vec![0; 2 * points + 1], ByColor::from_fn(|_| vec![0; points]));
        Self { size, moves: 0, stopped: 0, margins, owned }
    }

    pub(super) fn add(&mut self, area: &ByColor<PointSet>, moves: usize, stopped: bool) {
        self.moves += moves as u64;
        self.stopped += usize::from(stopped);
        self.margins[self.size.point_count() + area.black.len() - area.white.len()] += 1;
        for color in Color::ALL {
            for point in area[color] {
                self.owned[color][self.size.index(point)] += 1;
            }
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of games.
    pub fn count(&self) -> usize {
        self.margins.iter().fold(0, |count, &games| count.saturating_add(games))
    }

    /// The number of moves in all the games, passes included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The number of moves at which a game is stopped: three for each point, and at least 100.
    pub fn move_limit(&self) -> usize {
        move_limit(self.size)
    }

    /// How many games were stopped at the move limit. They are counted as they stood.
    pub fn stopped(&self) -> usize {
        self.stopped
    }

    /// Each value of Black's area less White's that came up, lowest first, and in how many games.
    pub fn margins(&self) -> impl Iterator<Item = (i32, usize)> + Clone {
        let lowest = -(self.size.point_count() as i32);
        (lowest..).zip(self.margins.iter().copied()).filter(|&(_, games)| games > 0)
    }

    /// The mean of Black's area less White's, without komi. It is 0 if there are no games.
    pub fn mean_margin(&self) -> f64 {
        self.mean(self.margins().map(|(margin, games)| f64::from(margin) * games as f64).sum())
    }

    /// How many games this colour won at this komi.
    pub fn wins(&self, color: Color, komi: HalfPoints) -> usize {
        self.games_where(|margin| match color {
            Color::Black => margin > komi,
            Color::White => margin < komi,
        })
    }

    /// How many games were drawn at this komi.
    pub fn draws(&self, komi: HalfPoints) -> usize {
        self.games_where(|margin| margin == komi)
    }

    /// How many games ended with this point in this colour's area: none if it is off the board.
    pub fn owned(&self, color: Color, point: Point) -> usize {
        self.size.action(Move::Play(point)).map_or(0, |action| self.owned[color][action])
    }

    /// Who ends up with a point: from 1 if always Black to -1 if always White.
    /// It is 0 off the board, or if there are no games.
    pub fn ownership(&self, point: Point) -> f64 {
        self.mean(self.owned(Color::Black, point) as f64 - self.owned(Color::White, point) as f64)
    }

    /// Adds other games to these. The totals saturate.
    ///
    /// # Errors
    /// If they were played on a board of another size.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if self.size != other.size {
            return Err(MergeError { expected: self.size, found: other.size });
        }
        let add = |totals: &mut [usize], more: &[usize]| {
            totals.iter_mut().zip(more).for_each(|(sum, &games)| *sum = sum.saturating_add(games));
        };
        self.moves = self.moves.saturating_add(other.moves);
        self.stopped = self.stopped.saturating_add(other.stopped);
        add(&mut self.margins, &other.margins);
        for color in Color::ALL {
            add(&mut self.owned[color], &other.owned[color]);
        }
        Ok(())
    }

    fn games_where(&self, wanted: impl Fn(HalfPoints) -> bool) -> usize {
        let found = self.margins().filter(|&(margin, _)| wanted(HalfPoints::whole(margin)));
        found.fold(0, |count, (_, games)| count.saturating_add(games))
    }

    fn mean(&self, total: f64) -> f64 {
        total / self.count().max(1) as f64
    }
}

impl fmt::Debug for Playouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playouts")
            .field("size", &self.size)
            .field("count", &self.count())
            .field("moves", &self.moves)
            .field("stopped", &self.stopped)
            .field("mean_margin", &self.mean_margin())
            .finish_non_exhaustive()
    }
}

/// Playouts on boards of different sizes, which [`Playouts::merge`] cannot add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MergeError {
    /// The size of the playouts being added to.
    pub expected: Size,
    /// The size of the others.
    pub found: Size,
}

impl fmt::Display for MergeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot merge playouts on {} into playouts on {}", self.found, self.expected)
    }
}

impl core::error::Error for MergeError {}
