use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::vector::Vector;
use super::{ROWS, Rows};

/// A set of points in registers, a row to a lane.
///
/// Shifts know nothing of the board's edge, so their result is always intersected with a set of
/// real points before it is stored or tested.
pub(crate) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Sub<Output = Self>
{
    /// The same bits in every row.
    fn splat(row: u32) -> Self;
    fn from_rows(rows: &Rows) -> Self;
    fn to_rows(self) -> Rows;
    /// These bits in one row, and nothing elsewhere.
    fn row(row: usize, bits: u32) -> Self;

    /// Each bit of a row as a byte, 0 or 1.
    #[cfg(feature = "learn")]
    fn bytes(row: u32) -> [u8; 32];

    fn north(self) -> Self;
    fn south(self) -> Self;
    fn east(self) -> Self;
    fn west(self) -> Self;
    /// Adds row by row, so that a carry runs east.
    fn add_rows(self, other: Self) -> Self;

    fn is_empty(self) -> bool;
    /// A bit for each row that is not empty.
    fn occupied_rows(self) -> u32;
    fn len(self) -> usize;

    /// Runs an `#[inline(always)]` closure as a function of its own, on this plane's backend.
    /// A long operation compiles much faster in pieces.
    fn apart<R>(work: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn empty() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest point alone, or nothing if the set is empty.
    #[inline(always)]
    fn first(self) -> Self {
        let row = self.occupied_rows().trailing_zeros() as usize % ROWS;
        (self - self.add_rows(Self::splat(u32::MAX))) & Self::row(row, u32::MAX)
    }

    /// Everything next to a point of the set.
    #[inline(always)]
    fn adjacent(self) -> Self {
        (self.east() | self.west()) | (self.north() | self.south())
    }

    /// Everything next to at least two points of the set.
    #[inline(always)]
    fn adjacent_twice(self) -> Self {
        let (north, south, east, west) = (self.north(), self.south(), self.east(), self.west());
        (north & south) | (east & west) | ((north | south) & (east | west))
    }

    /// At least one step of [`Plane::flood`]. The set must lie inside `within`.
    #[inline(always)]
    fn grow(self, within: Self) -> Self {
        // The carry of the sum runs from each point to the east end of its run.
        let eastward = within.add_rows(self) ^ within;
        ((eastward | self | self.west()) | (self.north() | self.south())) & within
    }

    /// The parts of `within` that are connected to a point of the set.
    #[inline(always)]
    fn flood(self, within: Self) -> Self {
        let mut reached = self & within;
        loop {
            let before = reached.grow(within);
            reached = before.grow(within);
            if (reached - before).is_empty() {
                return reached;
            }
        }
    }
}

/// A plane of `N` vectors, which is as many as the board's height needs.
#[derive(Clone, Copy)]
pub(super) struct Stack<V, const N: usize>([V; N]);

/// Builds a stack from an expression for each vector. A closure would lose the target features.
macro_rules! each {
    ($index:ident => $vector:expr) => {{
        let mut vectors = [V::splat(0); N];
        #[allow(clippy::needless_range_loop, reason = "the expression indexes other stacks")]
        for $index in 0..N {
            vectors[$index] = $vector;
        }
        Stack(vectors)
    }};
}

macro_rules! operators {
    ($($trait:ident $method:ident $vector_method:ident),*) => {$(
        impl<V: Vector, const N: usize> $trait for Stack<V, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!(i => self.0[i].$vector_method(other.0[i]))
            }
        }
    )*};
}

operators!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor, Sub sub minus);

/// A window on this selects one row. Writing the row to memory and loading it would stall.
static ONE_ROW: [u32; 2 * ROWS] = {
    let mut words = [0; 2 * ROWS];
    words[ROWS] = u32::MAX;
    words
};

impl<V: Vector, const N: usize> Plane for Stack<V, N> {
    #[inline(always)]
    fn splat(row: u32) -> Self {
        Self([V::splat(row); N])
    }

    #[inline(always)]
    fn from_rows(rows: &Rows) -> Self {
        each!(i => V::load(&rows[i * V::LANES..]))
    }

    #[inline(always)]
    fn to_rows(self) -> Rows {
        let mut rows = [0; ROWS];
        for i in 0..N {
            self.0[i].store(&mut rows[i * V::LANES..]);
        }
        rows
    }

    #[inline(always)]
    fn row(row: usize, bits: u32) -> Self {
        let window = &ONE_ROW[ROWS - row % ROWS..][..ROWS];
        each!(i => V::load(&window[i * V::LANES..]).and(V::splat(bits)))
    }

    #[cfg(feature = "learn")]
    #[inline(always)]
    fn bytes(row: u32) -> [u8; 32] {
        V::bytes(row)
    }

    #[inline(always)]
    fn north(self) -> Self {
        each!(i => self.0[i].lanes_up(if i == 0 { V::splat(0) } else { self.0[i - 1] }))
    }

    #[inline(always)]
    fn south(self) -> Self {
        each!(i => self.0[i].lanes_down(if i + 1 == N { V::splat(0) } else { self.0[i + 1] }))
    }

    #[inline(always)]
    fn east(self) -> Self {
        each!(i => self.0[i].shift_left())
    }

    #[inline(always)]
    fn west(self) -> Self {
        each!(i => self.0[i].shift_right())
    }

    #[inline(always)]
    fn add_rows(self, other: Self) -> Self {
        each!(i => self.0[i].add(other.0[i]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for i in 1..N {
            any = any.or(self.0[i]);
        }
        any.is_zero()
    }

    #[inline(always)]
    fn occupied_rows(self) -> u32 {
        let mut rows = 0;
        for i in 0..N {
            rows |= self.0[i].nonzero_lanes() << (i * V::LANES);
        }
        rows
    }

    #[inline(always)]
    fn apart<R>(work: impl FnOnce() -> R) -> R {
        V::apart(work)
    }

    #[inline(always)]
    fn len(self) -> usize {
        let rows = self.to_rows();
        let mut len = 0;
        for pair in 0..N * V::LANES / 2 {
            len += (u64::from(rows[2 * pair]) | u64::from(rows[2 * pair + 1]) << 32).count_ones();
        }
        len as usize
    }
}
