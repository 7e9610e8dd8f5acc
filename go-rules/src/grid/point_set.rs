use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::Point;
use crate::kernel::{self, ROWS, Rows};

/// A set of points, with the operators `&`, `|`, `^` and `-`. It iterates in action order.
///
/// ```
/// use go_rules::{Point, PointSet};
///
/// let (a1, b2): (Point, Point) = ("A1".parse()?, "B2".parse()?);
/// let both = PointSet::from_iter([b2, a1]);
/// assert_eq!(both.to_string(), "A1 B2");
/// assert_eq!(both - a1.into(), b2.into());
/// # Ok::<(), go_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(Rows);

impl PointSet {
    /// The set with no points.
    pub const EMPTY: Self = Self([0; ROWS]);

    /// No bit may be set outside the largest board.
    #[inline(always)]
    pub(crate) const fn from_rows(rows: Rows) -> Self {
        Self(rows)
    }

    /// Bit `column` of word `row` stands for a point.
    #[inline(always)]
    pub(crate) const fn rows(&self) -> &Rows {
        &self.0
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> usize {
        kernel::count(&self.0)
    }

    /// Whether there are no points.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// Whether the point is in the set.
    #[inline]
    pub const fn contains(&self, point: Point) -> bool {
        self.0[point.row()] >> point.column() & 1 != 0
    }

    /// Adds a point, and says whether it was new.
    #[inline]
    pub const fn insert(&mut self, point: Point) -> bool {
        let new = !self.contains(point);
        self.0[point.row()] |= 1 << point.column();
        new
    }

    /// Takes a point out, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, point: Point) -> bool {
        let present = self.contains(point);
        self.0[point.row()] &= !(1 << point.column());
        present
    }

    /// Whether every point is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Whether no point is also in `other`.
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (*self & *other).is_empty()
    }

    /// The point with the lowest action.
    #[inline]
    pub fn first(&self) -> Option<Point> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(Point::at(self.0[row].trailing_zeros() as usize, row))
    }

    /// The points, from the bottom row up and from left to right.
    #[inline]
    pub fn iter(&self) -> Points {
        self.iter_rows(kernel::occupied_rows(&self.0))
    }

    /// [`PointSet::iter`], given a bit for each row that is not empty.
    #[inline]
    pub(crate) fn iter_rows(&self, occupied_rows: u32) -> Points {
        Points { rows: self.0, occupied_rows }
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $combine:expr) => {
        impl $trait for PointSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl $assign_trait for PointSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for row in 0..ROWS {
                    self.0[row] = $combine(self.0[row], other.0[row]);
                }
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u32::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u32::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u32::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u32, b: u32| a & !b);

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl Extend<Point> for PointSet {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| _ = self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(points);
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl fmt::Display for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, point) in self.iter().enumerate() {
            write!(f, "{}{point}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// An iterator over a [`PointSet`].
#[derive(Clone, Debug)]
pub struct Points {
    rows: Rows,
    occupied_rows: u32,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.occupied_rows == 0 {
            return None;
        }
        let row = self.occupied_rows.trailing_zeros() as usize;
        let bits = self.rows[row];
        self.rows[row] = bits & bits.wrapping_sub(1);
        self.occupied_rows &= self.occupied_rows - u32::from(self.rows[row] == 0);
        Some(Point::at(bits.trailing_zeros() as usize, row))
    }

    #[inline]
    fn fold<T, F: FnMut(T, Point) -> T>(mut self, mut value: T, mut combine: F) -> T {
        while self.occupied_rows != 0 {
            let row = self.occupied_rows.trailing_zeros() as usize;
            let mut bits = self.rows[row];
            while bits != 0 {
                value = combine(value, Point::at(bits.trailing_zeros() as usize, row));
                bits &= bits - 1;
            }
            self.occupied_rows &= self.occupied_rows - 1;
        }
        value
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = kernel::count(&self.rows);
        (len, Some(len))
    }

    /// Skips whole rows, so that drawing a random point is cheap.
    fn nth(&mut self, mut skip: usize) -> Option<Point> {
        while self.occupied_rows != 0 {
            let row = &mut self.rows[self.occupied_rows.trailing_zeros() as usize];
            let Some(rest) = skip.checked_sub(row.count_ones() as usize) else {
                (0..skip).for_each(|_| *row &= *row - 1);
                break;
            };
            (skip, *row) = (rest, 0);
            self.occupied_rows &= self.occupied_rows - 1;
        }
        self.next()
    }
}

impl ExactSizeIterator for Points {}

impl FusedIterator for Points {}
