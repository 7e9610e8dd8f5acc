use super::{Move, Point, PointSet, Size};
use crate::kernel::{ROWS, Rows};

/// One of the eight ways to turn or mirror a board.
///
/// Four of them exchange a rectangle's width and height; [`Symmetry::preserving`] leaves those out.
///
/// ```
/// use go_rules::{Size, Symmetry};
///
/// let turned = Symmetry::Rotate90.point(Size::square(9)?, "A1".parse()?);
/// assert_eq!(turned, Some("J1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Symmetry {
    /// Changes nothing.
    #[default]
    Identity,
    /// Exchanges left and right.
    FlipColumns,
    /// Exchanges top and bottom.
    FlipRows,
    /// A half turn.
    Rotate180,
    /// Exchanges columns and rows: a mirror on the diagonal through A1.
    Transpose,
    /// A quarter turn anticlockwise, as the board is drawn.
    Rotate90,
    /// A quarter turn clockwise, as the board is drawn.
    Rotate270,
    /// A mirror on the diagonal that does not pass through A1.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, with the four that keep a rectangle's shape first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::FlipColumns,
        Self::FlipRows,
        Self::Rotate180,
        Self::Transpose,
        Self::Rotate90,
        Self::Rotate270,
        Self::AntiTranspose,
    ];

    /// Those that map a board of this size onto itself: eight for a square, else four.
    pub fn preserving(size: Size) -> &'static [Self] {
        &Self::ALL[..if size.width() == size.height() { 8 } else { 4 }]
    }

    // Each symmetry is an optional transposition followed by optional flips, one bit for each.
    const fn transposes(self) -> bool {
        self as u8 & 4 != 0
    }

    const fn flips_columns(self) -> bool {
        self as u8 & 1 != 0
    }

    const fn flips_rows(self) -> bool {
        self as u8 & 2 != 0
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            own_inverse => own_inverse,
        }
    }

    /// The size of a board afterwards.
    pub const fn size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// Where a point of a board of this size goes, or `None` if it is off that board.
    #[inline]
    pub const fn point(self, size: Size, point: Point) -> Option<Point> {
        if !size.contains(point) {
            return None;
        }
        let size = self.size(size);
        let (column, row) = (point.column(), point.row());
        let (column, row) = if self.transposes() { (row, column) } else { (column, row) };
        Some(Point::at(
            if self.flips_columns() { size.width() - 1 - column } else { column },
            if self.flips_rows() { size.height() - 1 - row } else { row },
        ))
    }

    /// As [`Symmetry::point`]; a pass stays a pass.
    #[inline]
    pub fn mv(self, size: Size, mv: Move) -> Option<Move> {
        match mv {
            Move::Play(point) => self.point(size, point).map(Move::Play),
            Move::Pass => Some(Move::Pass),
        }
    }

    /// Where the points go. Those off the board are dropped.
    pub fn points(self, size: Size, points: PointSet) -> PointSet {
        let mut rows = *(points & size.points()).rows();
        let size = self.size(size);
        if self.transposes() {
            transpose(&mut rows);
        }
        if self.flips_columns() {
            rows = rows.map(|row| row.reverse_bits() >> (32 - size.width()));
        }
        if self.flips_rows() {
            rows[..size.height()].reverse();
        }
        PointSet::from_rows(rows)
    }
}

/// Bit `i` of word `j` becomes bit `j` of word `i`: the off-diagonal quarters of ever smaller blocks
/// change places.
#[inline]
pub(crate) fn transpose(rows: &mut Rows) {
    for (half, left) in
        [(16, 0xffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
    {
        for block in (0..ROWS).step_by(2 * half) {
            for low in block..block + half {
                let differing = (rows[low] >> half ^ rows[low + half]) & left;
                rows[low] ^= differing << half;
                rows[low + half] ^= differing;
            }
        }
    }
}
