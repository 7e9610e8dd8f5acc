//! A board in each lane: a vector for each point, so that a neighbour is just another vector.

use alloc::vec;
use alloc::vec::Vec;

use super::numbers::{BoardCount, Lanes, Numbers, RowCount};
use crate::board::Board;
use crate::grid::{ByColor, Color, Point, PointSet, Size};

const SIDE: usize = Size::MAX_SIDE;

/// A word for each column or row, and at least one empty word after them.
type Line<L> = [L; SIDE + 1];

#[derive(Clone, Copy)]
struct Row<L> {
    empty: Line<L>,
    /// The stones of the side that is not to move. The mover's are the remaining points.
    enemy: Line<L>,
    /// The points found to be illegal this turn.
    struck: Line<L>,
    choices: Line<L>,
    /// What a flood has reached.
    reached: Line<L>,
    choice_count: RowCount<L>,
}

/// At most one point in each lane.
#[derive(Clone, Copy)]
pub(super) struct Marks<L> {
    columns: Line<L>,
    rows: Line<L>,
}

impl<L: Lanes> Marks<L> {
    /// The same point, or none, in every lane.
    #[inline(always)]
    pub(super) fn splat(point: Option<Point>) -> Self {
        let mut marks = Self { columns: [L::empty(); SIDE + 1], rows: [L::empty(); SIDE + 1] };
        if let Some(point) = point {
            (marks.columns[point.column()], marks.rows[point.row()]) = (L::every(), L::every());
        }
        marks
    }

    /// Takes the other's points in the lanes of `mask`, and has none in those of `clear`.
    #[inline(always)]
    pub(super) fn update(&mut self, size: Size, clear: L, mask: L, other: &Self) {
        for i in 0..size.width().max(size.height()).min(SIDE) {
            self.columns[i] = (self.columns[i] - clear) | (other.columns[i] & mask);
            self.rows[i] = (self.rows[i] - clear) | (other.rows[i] & mask);
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Option<Point> {
        let (column, row) = (Numbers(self.columns).get(lane), Numbers(self.rows).get(lane));
        Point::new(column.trailing_zeros() as usize, row.trailing_zeros() as usize).ok()
    }
}

/// The lanes by what their new stone did.
pub(super) struct Verdict<L> {
    pub(super) illegal: L,
    pub(super) captured_one: L,
}

/// Boards at least two points wide and high.
pub(super) struct Boards<L> {
    size: Size,
    /// The board's rows, between two empty ones.
    rows: Vec<Row<L>>,
}

impl<L: Lanes> Boards<L> {
    #[inline(always)]
    pub(super) fn new(size: Size) -> Self {
        let line = [L::empty(); SIDE + 1];
        let row = Row {
            empty: line,
            enemy: line,
            struck: line,
            choices: line,
            reached: line,
            choice_count: Numbers::zero(),
        };
        Self { size, rows: vec![row; size.height() + 2] }
    }

    /// The width and height, in a way that lets the compiler drop bounds checks.
    #[inline(always)]
    fn sides(&self) -> (usize, usize) {
        (self.size.width().clamp(2, SIDE), self.size.height().clamp(2, SIDE))
    }

    /// The rows below, at and above a row of the board.
    #[inline(always)]
    fn around(&mut self, y: usize) -> (&Row<L>, &mut Row<L>, &Row<L>) {
        let [below, row, above] = &mut self.rows[y..y + 3] else { unreachable!() };
        (below, row, above)
    }

    /// Puts this position in every lane.
    #[inline(always)]
    pub(super) fn reset(&mut self, board: &Board, to_move: Color) {
        for point in self.size.points() {
            let (row, x) = (&mut self.rows[point.row() + 1], point.column());
            row.empty[x] = if board.get(point).is_none() { L::every() } else { L::empty() };
            row.enemy[x] = if board.get(point) == Some(!to_move) { L::every() } else { L::empty() };
            row.struck[x] = L::empty();
        }
    }

    /// One lane's stones, and the points struck off.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize, to_move: Color) -> (Board, PointSet) {
        let (width, height) = self.sides();
        let [mut empty, mut enemy, mut struck] = [*PointSet::EMPTY.rows(); 3];
        for y in 0..height {
            let row = &self.rows[y + 1];
            for x in 0..width {
                empty[y] |= u32::from(row.empty[x].has(lane)) << x;
                enemy[y] |= u32::from(row.enemy[x].has(lane)) << x;
                struck[y] |= u32::from(row.struck[x].has(lane)) << x;
            }
        }
        let [empty, enemy, struck] = [empty, enemy, struck].map(PointSet::from_rows);
        let own = self.size.points() - empty - enemy;
        let stones = ByColor::from_fn(|color| if color == to_move { own } else { enemy });
        (Board::from_valid_stones(self.size, stones), struck)
    }

    /// Sets `reached` to the enemy stones that evidently have two liberties.
    #[inline(always)]
    fn find_safe(&mut self) {
        let (width, height) = self.sides();
        let mut breathing = [L::empty(); SIDE + 1];
        for y in 0..height {
            let (below, row, above) = self.around(y);
            let (mut west, mut breathing_west) = (L::empty(), L::empty());
            let mut safe = L::empty();
            for x in 0..width {
                let (east, north, south) = (row.empty[x + 1], above.empty[x], below.empty[x]);
                let (beside, upright) = (west | east, north | south);
                let twice = (west & east) | (north & south) | (beside & upright);
                let breath = row.enemy[x] & (beside | upright);
                let paired = breath & (breathing_west | breathing[x]);
                safe = row.enemy[x] & ((twice | paired | below.reached[x]) | safe);
                row.reached[x] = safe;
                (west, breathing_west, breathing[x]) = (row.empty[x], breath, breath);
            }
        }
        for y in (0..height).rev() {
            let (_, row, above) = self.around(y);
            let mut safe = L::empty();
            for x in (0..width).rev() {
                safe = row.enemy[x] & ((row.reached[x] | above.reached[x]) | safe);
                row.reached[x] = safe;
            }
        }
    }

    /// Finds and counts the points to draw from, leaving out evident suicides if `FILTER`.
    #[inline(always)]
    pub(super) fn find_choices<const FILTER: bool>(&mut self) -> BoardCount<L> {
        if FILTER {
            self.find_safe();
        }
        let (width, height) = self.sides();
        let mut total = Numbers::zero();
        for y in 0..height {
            // Reflecting the board in its edges makes one enemy diagonal there count as two.
            let (below, row, above) = self.around(y);
            let below = if y == 0 { above } else { below };
            let above = if y + 1 == height { below } else { above };
            let mut here = Column::of(below, row, above, 0);
            let mut west = Column::of(below, row, above, 1);
            for x in 0..width {
                let east = if x + 1 < width { Column::of(below, row, above, x + 1) } else { west };
                let spoiled = (west.either & east.either) | west.both | east.both;
                let open = (west.foreign | east.foreign) | (below.empty[x] | above.empty[x]);
                let mut choice = (row.empty[x] - row.struck[x]) & (spoiled | open | here.either);
                if FILTER {
                    let upright = below.reached[x] & above.reached[x];
                    choice = choice - (west.safe & east.safe & upright);
                }
                row.choices[x] = choice;
                (west, here) = (here, east);
            }
            row.choice_count = RowCount::of(&row.choices, width);
            total.add(&row.choice_count);
        }
        total
    }

    /// Marks the choice of this rank in each of these lanes.
    #[inline(always)]
    pub(super) fn choose(&self, lanes: L, mut rank: BoardCount<L>, placed: &mut Marks<L>) {
        let (width, height) = self.sides();
        let mut rank_in_row = RowCount::zero();
        let mut choices = [L::empty(); SIDE + 1];
        // A rank that is counted down wraps at its own choice, and is then too big to wrap again.
        for y in 0..height {
            let (row, before) = (&self.rows[y + 1], rank);
            let chosen = rank.subtract(&row.choice_count) & lanes;
            rank_in_row.fill(chosen, &before);
            placed.rows[y] = chosen;
            for x in 0..width {
                choices[x] = choices[x] | (row.choices[x] & chosen);
            }
        }
        for x in 0..width {
            placed.columns[x] = rank_in_row.subtract(&Numbers([choices[x]]));
        }
    }

    /// Fills the marked points, and sweeps `reached` to the north-east from every liberty.
    #[inline(always)]
    pub(super) fn breathe<const FILTER: bool>(&mut self, placed: &Marks<L>) {
        let (width, height) = self.sides();
        for y in 0..height {
            let row = &mut self.rows[y + 1];
            for x in 0..width {
                row.empty[x] = row.empty[x] - (placed.columns[x] & placed.rows[y]);
            }
        }
        for y in 0..height {
            let (below, row, above) = self.around(y);
            let (mut reached, mut west, mut enemy_west) = (L::empty(), L::empty(), L::empty());
            for x in 0..width {
                let (empty, enemy) = (row.empty[x], row.enemy[x]);
                let mut seed =
                    (west | row.empty[x + 1]) | (below.empty[x] | above.empty[x]) | empty;
                if FILTER {
                    seed = seed | row.reached[x];
                }
                let from_below = below.reached[x] - (enemy ^ below.enemy[x]);
                reached = (seed | from_below) | (reached - (enemy ^ enemy_west));
                row.reached[x] = reached;
                (west, enemy_west) = (empty, enemy);
            }
        }
    }

    /// After [`Boards::breathe`], sets `reached` to every point but the stones without a liberty.
    #[inline(always)]
    pub(super) fn spread(&mut self) {
        let (mut forward, mut backward) = (0, (1 << self.size.height()) - 1);
        while backward != 0 {
            self.sweep::<false>(&mut backward, &mut forward);
            self.sweep::<true>(&mut forward, &mut backward);
        }
    }

    /// Spreads `reached` through groups, to the north-east if `FORWARD` and else to the south-west.
    ///
    /// `stale` has a bit for each row where that may do anything, and `other` likewise for the
    /// opposite direction.
    #[inline(always)]
    fn sweep<const FORWARD: bool>(&mut self, stale: &mut u32, other: &mut u32) {
        let (width, height) = self.sides();
        let rows = (1 << height) - 1;
        while *stale != 0 {
            let y = if FORWARD { stale.trailing_zeros() } else { stale.ilog2() };
            let (below, row, above) = self.around(y as usize);
            let behind = if FORWARD { below } else { above };
            let (mut reached, mut last_enemy, mut grew) = (L::empty(), L::empty(), L::empty());
            for step in 0..width {
                let x = if FORWARD { step } else { width - 1 - step };
                let (enemy, before) = (row.enemy[x], row.reached[x]);
                let from_behind = behind.reached[x] - (enemy ^ behind.enemy[x]);
                reached = (before | from_behind) | (reached - (enemy ^ last_enemy));
                grew = grew | (reached ^ before);
                (row.reached[x], last_enemy) = (reached, enemy);
            }
            *stale &= !(1 << y);
            if !grew.is_empty() {
                let (next, previous) =
                    if FORWARD { (2 << y, 1 << y >> 1) } else { (1 << y >> 1, 2 << y) };
                *stale |= next & rows;
                *other |= (1 << y | previous) & rows;
            }
        }
    }

    /// Judges the new stones after [`Boards::spread`]. `ko` has the last stone played, in the
    /// lanes where it captured exactly one: to capture it alone would be to retake the ko.
    #[inline(always)]
    pub(super) fn judge(&self, ko: &Marks<L>) -> Verdict<L> {
        let (width, height) = self.sides();
        let (mut one, mut two, mut retook) = (L::empty(), L::empty(), L::empty());
        let mut all_breathe = L::every();
        for y in 0..height {
            let (row, mut in_ko_column) = (&self.rows[y + 1], L::empty());
            for x in 0..width {
                let captured = row.enemy[x] - row.reached[x];
                two = two | (one & captured);
                one = one | captured;
                in_ko_column = in_ko_column | (captured & ko.columns[x]);
                all_breathe = all_breathe & row.reached[x];
            }
            retook = retook | (in_ko_column & ko.rows[y]);
        }
        let suicide = L::every() - (all_breathe | one);
        Verdict { illegal: suicide | (retook - two), captured_one: one - two }
    }

    /// Where the lane `moved`, removes the captives and hands the turn over. Elsewhere, takes back
    /// and strikes off any stone placed.
    #[inline(always)]
    pub(super) fn settle(&mut self, placed: &Marks<L>, moved: L) {
        let (width, height) = self.sides();
        for y in 0..height {
            let (row, refused_row) = (&mut self.rows[y + 1], placed.rows[y] - moved);
            for x in 0..width {
                let refused = placed.columns[x] & refused_row;
                let empty = row.empty[x] | refused | ((row.enemy[x] - row.reached[x]) & moved);
                row.empty[x] = empty;
                row.enemy[x] = (row.enemy[x] ^ moved) - empty;
                row.struck[x] = (row.struck[x] - moved) | refused;
            }
        }
    }

    /// Counts Black's area in these lanes, and adds to each point's tally of it.
    ///
    /// Their games ended in two passes, so every empty point is enclosed by one colour: any other
    /// would be a legal move.
    #[inline(always)]
    pub(super) fn count_black(
        &self,
        lanes: L,
        black_to_move: L,
        owned: &mut ByColor<Vec<usize>>,
    ) -> BoardCount<L> {
        let (width, height) = self.sides();
        let (mut total, mut black) = (Numbers::zero(), [L::empty(); SIDE]);
        for y in 0..height {
            let row = &self.rows[y + 1];
            for x in 0..width {
                let enemy = row.enemy[x].replace(row.empty[x], row.enemy[x.abs_diff(1)]);
                black[x] = (enemy ^ black_to_move) & lanes;
                owned.black[y * width + x] += black[x].len();
                owned.white[y * width + x] += (lanes - black[x]).len();
            }
            total.add(&RowCount::of(&black, width));
        }
        total
    }
}

/// What a point and the two above and below it say about eyes beside it.
#[derive(Clone, Copy)]
struct Column<L> {
    /// An enemy stone is above or below.
    either: L,
    /// Enemy stones are above and below.
    both: L,
    /// The point is not the mover's.
    foreign: L,
    safe: L,
}

impl<L: Lanes> Column<L> {
    #[inline(always)]
    fn of(below: &Row<L>, row: &Row<L>, above: &Row<L>, x: usize) -> Self {
        Self {
            either: below.enemy[x] | above.enemy[x],
            both: below.enemy[x] & above.enemy[x],
            foreign: row.empty[x] | row.enemy[x],
            safe: row.reached[x],
        }
    }
}
