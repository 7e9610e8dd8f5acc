//! Short cuts that settle nearly every move from the points around it, in a few machine words and
//! with no dispatch. Whatever they leave in doubt goes to [`Board::effect`].

use super::rooms::MARGIN;
use super::{Board, IllegalMove, Stone};
use crate::grid::{Color, Point, PointSet};
use crate::kernel::ROWS;

/// The 7×8 points around a move, a byte to a row. The top bit of each byte keeps the rows apart.
type Window = u64;

const CENTER: Window = 1 << (9 * MARGIN);
const AROUND: Window = adjacent(CENTER);
/// The points whose neighbours are not all in the window.
const RIM: Window = 0x7f41_4141_4141_417f;

const fn adjacent(points: Window) -> Window {
    (points << 1 | points >> 1) | (points << 8 | points >> 8)
}

const fn grow(points: Window, within: Window) -> Window {
    (points | adjacent(points)) & within
}

#[inline(always)]
fn flood(mut points: Window, within: Window) -> Window {
    loop {
        let before = grow(points, within);
        points = grow(before, within);
        if points == before {
            return points;
        }
    }
}

/// The verdict on a move that the points around it settle, or that they do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Nearby(Window);

impl Nearby {
    /// The move is legal on this board and captures nothing.
    pub(crate) const QUIET: Self = Self(0);
    /// The move is illegal, or a group that matters leaves the window.
    pub(crate) const UNSETTLED: Self = Self(!0);

    /// The stones captured by a settled move at `center`.
    #[inline(always)]
    pub(crate) fn captures(mut self, center: Point) -> impl Iterator<Item = Point> {
        let corner = center.code().wrapping_sub(33 * MARGIN);
        core::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(Point::from_code(corner.wrapping_add(bit / 8 * 32 + bit % 8)))
        })
    }

    /// As [`Nearby::captures`], in straight-line code that vanishes if the set is not used.
    #[inline(always)]
    pub(crate) fn captured_set(self, center: Point) -> PointSet {
        let mut rows = [0; ROWS];
        for (offset, bits) in self.0.to_le_bytes().into_iter().enumerate() {
            let row = (center.row() + offset + ROWS - MARGIN) % ROWS;
            rows[row] = u32::from(bits) << center.column() >> MARGIN;
        }
        PointSet::from_rows(rows)
    }
}

#[inline(always)]
const fn beside(row: u32) -> u32 {
    row << 1 | row >> 1
}

#[inline(always)]
fn window(rows: &[u32; 8], center: Point) -> Window {
    let mut window = 0;
    for offset in 0..4 {
        let pair = u64::from(rows[offset]) | u64::from(rows[offset + 4]) << 32;
        window |= (pair << MARGIN >> center.column() & 0x7f_0000_007f) << (8 * offset);
    }
    window
}

impl Board {
    #[inline(always)]
    pub(crate) fn judge_nearby(&self, color: Color, point: Point) -> Nearby {
        if self.is_quiet(color, point) { Nearby::QUIET } else { self.judge_window(color, point).0 }
    }

    /// What [`Board::check`] would say of an empty point, if the points around it settle that.
    #[inline(always)]
    pub(crate) fn check_nearby(
        &self,
        color: Color,
        point: Point,
    ) -> Option<Result<(), IllegalMove>> {
        if self.is_quiet(color, point) {
            return Some(Ok(()));
        }
        match self.judge_window(color, point) {
            (Nearby::UNSETTLED, alone) => alone.then_some(Err(IllegalMove::Suicide(point))),
            _ => Some(Ok(())),
        }
    }

    /// Whether an empty point has an empty neighbour, so that a stone there is no suicide or ko.
    #[inline(always)]
    pub(crate) fn has_open_side(&self, point: Point) -> bool {
        let (black, white) =
            (self.rooms().around(Color::Black, point), self.rooms().around(Color::White, point));
        let empty = |row: usize| black[row] & white[row];
        (empty(MARGIN - 1) | empty(MARGIN + 1) | beside(empty(MARGIN))) >> point.column() & 1 != 0
    }

    /// Plays the move, unless it is [`Nearby::UNSETTLED`].
    #[inline(always)]
    pub(crate) fn play_nearby(&mut self, color: Color, point: Point) -> Nearby {
        if !self.is_quiet(color, point) {
            return self.play_in_window(color, point);
        }
        self.toggle(color, point);
        self.set_ko_ban(None);
        Nearby::QUIET
    }

    /// Whether five rows prove the move [`Nearby::QUIET`]. Five moves in six end here.
    #[inline(always)]
    fn is_quiet(&self, color: Color, point: Point) -> bool {
        let (own, enemy) = (self.rooms().around(color, point), self.rooms().around(!color, point));
        let rooms = |row: usize| (own[row], enemy[row], own[row] & enemy[row]);
        let ((.., far_below), (.., far_above)) = (rooms(MARGIN - 2), rooms(MARGIN + 2));
        let (own_below, enemy_below, empty_below) = rooms(MARGIN - 1);
        let (own_level, enemy_level, was_empty) = rooms(MARGIN);
        let (own_above, enemy_above, empty_above) = rooms(MARGIN + 1);
        let stone = 1 << point.column();
        let empty_level = was_empty & !stone;

        // The points that are empty or touch an empty point.
        let airy_below = far_below | empty_level | beside(empty_below) | empty_below;
        let airy_above = far_above | empty_level | beside(empty_above) | empty_above;
        let airy_level = empty_below | empty_above | beside(empty_level) | empty_level;
        let has_liberty =
            (own_below & airy_below) | (own_above & airy_above) | beside(own_level & airy_level);

        // An enemy stone is safe if it is airy, or joins one that is.
        let (safe_below, safe_above) = (enemy_below & airy_below, enemy_above & airy_above);
        let safe_level = enemy_level & airy_level & !stone;
        let doubt_below = enemy_below & !(airy_below | beside(safe_below));
        let doubt_above = enemy_above & !(airy_above | beside(safe_above));
        let doubt_level =
            enemy_level & !(airy_level | beside(safe_level) | safe_below | safe_above);
        stone & was_empty & has_liberty & !(doubt_below | doubt_above | beside(doubt_level)) != 0
    }

    /// Judges a move, and says whether its stone would have only enemies for neighbours, all of
    /// known fate. Such a move is a capture or, if it is [`Nearby::UNSETTLED`], a suicide.
    #[inline(never)]
    fn judge_window(&self, color: Color, point: Point) -> (Nearby, bool) {
        let own_room = window(self.rooms().around(color, point), point);
        let enemy_room = window(self.rooms().around(!color, point), point);
        let was_empty = own_room & enemy_room;
        let (empty, enemy) = (was_empty & !CENTER, enemy_room ^ was_empty);
        if was_empty == empty || self.ko_ban() == Some(Stone::new(color, point)) {
            return (Nearby::UNSETTLED, false);
        }
        let breathing = adjacent(empty);
        let safe = grow(breathing & enemy, enemy);
        let mut doubtful = AROUND & enemy & !safe;
        if doubtful != 0 {
            doubtful = flood(doubtful, enemy);
            if doubtful & safe != 0 {
                doubtful &= !flood(doubtful & safe, enemy);
            }
        }
        let settled = match doubtful {
            0 => grow(grow(grow(AROUND & own_room, own_room), own_room), own_room) & empty != 0,
            _ => doubtful & RIM == 0,
        };
        let alone = (AROUND & own_room) | (doubtful & RIM) == 0;
        (if settled { Nearby(doubtful) } else { Nearby::UNSETTLED }, alone)
    }

    #[inline(never)]
    fn play_in_window(&mut self, color: Color, point: Point) -> Nearby {
        let (verdict, enclosed) = self.judge_window(color, point);
        if verdict != Nearby::UNSETTLED {
            let is_ko = enclosed & verdict.0.is_power_of_two();
            self.set_ko_ban(None);
            for captive in verdict.captures(point) {
                self.toggle(!color, captive);
                self.set_ko_ban(is_ko.then_some(Stone::new(!color, captive)));
            }
            self.toggle(color, point);
        }
        verdict
    }
}
