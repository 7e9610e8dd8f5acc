use core::cmp::Ordering;
use core::fmt;

use super::territory::territory;
use crate::board::Board;
use crate::grid::{ByColor, Color, Point, PointSet, Size};
use crate::rules::{Counting, HalfPoints, Rules};

/// The lines of one player's score. Those that the rules do not count are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Tally {
    /// Living stones, under area counting.
    pub stones: usize,
    /// Points surrounded, including those under dead stones.
    pub territory: usize,
    /// Enemy stones captured in play or marked dead, under territory counting.
    pub prisoners: usize,
    /// White's compensation for handicap stones.
    pub compensation: usize,
    /// White's komi.
    pub komi: HalfPoints,
}

impl Tally {
    /// The sum of the lines.
    pub fn total(&self) -> HalfPoints {
        [self.stones, self.territory, self.prisoners, self.compensation]
            .into_iter()
            .fold(self.komi, |sum, line| {
                sum + HalfPoints::whole(line.try_into().unwrap_or(i32::MAX))
            })
    }
}

/// An itemised count, with the owner of every point.
///
/// ```
/// use go_rules::{Color, Game, Rules};
///
/// let game = Game::from_board(". X . O . .".parse()?, Color::Black, Rules::CHINESE);
/// let score = game.score_as_it_stands();
/// assert_eq!((score.items.white.stones, score.items.white.territory), (1, 2));
/// assert_eq!(score.white.to_string(), "10.5");
/// assert_eq!(score.owner("C1".parse()?), None);
/// assert_eq!(score.outcome().to_string(), "W+8.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// Black's total.
    pub black: HalfPoints,
    /// White's total, komi included.
    pub white: HalfPoints,
    /// The lines that add up to each total.
    pub items: ByColor<Tally>,
    /// The size of the board.
    pub size: Size,
    /// The rules and komi that were applied.
    pub rules: Rules,
    /// Each colour's living stones.
    pub stones: ByColor<PointSet>,
    /// The points that count as each colour's territory.
    pub territory: ByColor<PointSet>,
    /// The stones that were taken off before counting.
    pub dead: PointSet,
    /// The points that are neither living stones nor territory.
    pub neutral: PointSet,
}

impl Score {
    /// Counts a board. `dead` is whole groups, and `captures` what each colour took during play.
    pub(crate) fn count(
        board: &Board,
        dead: PointSet,
        rules: Rules,
        captures: ByColor<usize>,
        handicap: usize,
    ) -> Self {
        let cleared = board.without(dead);
        let stones = ByColor::from_fn(|color| cleared.stones(color));
        let area = cleared.area();
        let surrounded = ByColor::from_fn(|color| area[color] - stones[color]);
        let territory = match rules.counting() {
            Counting::Area => surrounded,
            Counting::Territory => territory(board, dead, surrounded),
        };

        let mut items = ByColor::from_fn(|color| {
            let tally = Tally { territory: territory[color].len(), ..Tally::default() };
            match rules.counting() {
                Counting::Area => Tally { stones: stones[color].len(), ..tally },
                Counting::Territory => {
                    let dead = (dead & board.stones(!color)).len();
                    Tally { prisoners: captures[color] + dead, ..tally }
                }
            }
        });
        items.white.komi = rules.komi();
        items.white.compensation = rules.compensation().points(handicap);

        let (black, white) = (items.black.total(), items.white.total());
        let neutral = cleared.empty_points() - territory.black - territory.white;
        Self { black, white, items, size: board.size(), rules, stones, territory, dead, neutral }
    }

    /// The colour whose living stone or territory this point is.
    pub fn owner(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| {
            self.stones[color].contains(point) || self.territory[color].contains(point)
        })
    }

    /// The colour with the higher total, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        match self.black.cmp(&self.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The difference between the totals, which is never negative.
    pub fn margin(&self) -> HalfPoints {
        (self.black - self.white).abs()
    }
}

/// Prints a table of the lines that count, and the totals.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ByColor { black, white } = self.items;
        let by_area = self.rules.counting() == Counting::Area;
        writeln!(f, "{:12} {:>7} {:>7}", "", "Black", "White")?;
        for (shown, name, black, white) in [
            (by_area, "stones", black.stones, white.stones),
            (true, "territory", black.territory, white.territory),
            (!by_area, "prisoners", black.prisoners, white.prisoners),
            (white.compensation > 0, "compensation", black.compensation, white.compensation),
        ] {
            if shown {
                writeln!(f, "{name:12} {black:7} {white:7}")?;
            }
        }
        writeln!(f, "{:12} {:7} {:7}", "komi", black.komi, white.komi)?;
        write!(f, "{:12} {:7} {:7}", "total", self.black, self.white)
    }
}
