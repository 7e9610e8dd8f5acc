use core::ops::Range;

use crate::grid::{Color, Point, PointSet};
use crate::kernel::{ROWS, Rows};

/// For each colour, its room: the points that are empty or its own.
///
/// Unlike two sets of stones, these also tell an empty point from one off the board, so no rule
/// needs a mask for the edge. Blank rows pad both, so none needs a bounds check either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rooms([u32; 2 * ROWS + 2 * PADDING]);

const PADDING: usize = 4;

/// How many of the rows of [`Rooms::around`] are below the point.
pub(super) const MARGIN: usize = 3;

impl Rooms {
    #[inline]
    pub(super) fn new(black: PointSet, white: PointSet) -> Self {
        let mut words = [0; _];
        words[Self::span(Color::Black)].copy_from_slice(black.rows());
        words[Self::span(Color::White)].copy_from_slice(white.rows());
        Self(words)
    }

    #[inline(always)]
    const fn span(color: Color) -> Range<usize> {
        let start = PADDING + ROWS * color as usize;
        start..start + ROWS
    }

    #[inline(always)]
    fn words<const N: usize>(&self, start: usize) -> &[u32; N] {
        self.0[start..].first_chunk().expect("the padding covers every row")
    }

    #[inline(always)]
    pub(super) fn rows(&self, color: Color) -> &Rows {
        self.words(Self::span(color).start)
    }

    #[inline(always)]
    pub(super) fn points(&self, color: Color) -> PointSet {
        PointSet::from_rows(*self.rows(color))
    }

    /// The eight rows around a point.
    #[inline(always)]
    pub(super) fn around(&self, color: Color, point: Point) -> &[u32; 8] {
        self.words(Self::span(color).start + point.row() - MARGIN)
    }

    #[inline(always)]
    pub(super) fn contains(&self, color: Color, point: Point) -> bool {
        self.rows(color)[point.row()] >> point.column() & 1 != 0
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, point: Point) {
        self.0[Self::span(color).start + point.row()] ^= 1 << point.column();
    }
}
