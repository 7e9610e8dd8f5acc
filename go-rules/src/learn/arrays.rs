//! Boards, sets and policies as arrays.

use alloc::vec;
use alloc::vec::Vec;

use super::ArrayError;
use super::error::check_length;
use crate::board::Board;
use crate::game::{Game, Phase};
use crate::grid::{ByColor, Color, Point, PointSet, Size, Symmetry};
use crate::kernel::{self, Flag};
use crate::score::Score;

impl Color {
    /// 1 for Black and −1 for White, as in arrays.
    #[inline]
    pub const fn sign(self) -> i8 {
        1 - 2 * self as i8
    }
}

/// Writes a flag for each point of the board. `flags` must be at least that long.
#[inline]
pub(super) fn spread<F: Flag>(size: Size, points: &PointSet, flags: &mut [F]) {
    kernel::spread(&points.rows()[..size.height()], size.width(), flags);
}

/// 1 on Black's points, −1 on White's and 0 elsewhere.
fn signs(size: Size, points: ByColor<PointSet>) -> Vec<i8> {
    let mut flags = ByColor::from_fn(|_| [0_u8; Size::MAX_SIDE * Size::MAX_SIDE]);
    spread(size, &points.black, &mut flags.black);
    spread(size, &points.white, &mut flags.white);
    let pairs = flags.black[..size.point_count()].iter().zip(&flags.white);
    pairs.map(|(&black, &white)| black as i8 - white as i8).collect()
}

impl PointSet {
    /// Whether each point of a board of this size is in the set.
    pub fn to_mask(&self, size: Size) -> Vec<bool> {
        let mut mask = vec![false; size.point_count()];
        spread(size, self, &mut mask);
        mask
    }
}

impl Board {
    /// 1 for a black stone, −1 for a white one and 0 for an empty point.
    ///
    /// ```
    /// use go_rules::Board;
    ///
    /// let board: Board = "X . .\n. . O".parse()?;
    /// assert_eq!(board.to_array(), [0, 0, -1, 1, 0, 0]);
    /// assert_eq!(Board::from_array(board.size(), &board.to_array())?, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_array(&self) -> Vec<i8> {
        signs(self.size(), ByColor::from_fn(|color| self.stones(color)))
    }

    /// The inverse of [`Board::to_array`], with no ko ban.
    ///
    /// # Errors
    /// If the length or an element is wrong, or a group has no liberty.
    pub fn from_array(size: Size, array: &[i8]) -> Result<Self, ArrayError> {
        check_length("the board", array.len(), size.point_count())?;
        let mut rows = ByColor::<kernel::Rows>::default();
        for (row, values) in array.chunks(size.width()).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                if !matches!(value, -1..=1) {
                    return Err(ArrayError::NotAStone { point: Point::at(column, row), value });
                }
                rows.black[row] |= u32::from(value == 1) << column;
                rows.white[row] |= u32::from(value == -1) << column;
            }
        }
        Self::from_stones(size, PointSet::from_rows(rows.black), PointSet::from_rows(rows.white))
            .map_err(ArrayError::Board)
    }

    /// For each stone, how many liberties its group has; 0 on empty points.
    pub fn liberty_counts(&self) -> Vec<u16> {
        let mut counts = vec![0; self.size().point_count()];
        for group in self.groups() {
            let liberties = group.liberties.len() as u16;
            group.stones.iter().for_each(|point| counts[self.size().index(point)] = liberties);
        }
        counts
    }

    /// [`Board::area`] as 1 for Black, −1 for White and 0 for neither.
    pub fn area_array(&self) -> Vec<i8> {
        signs(self.size(), self.area())
    }
}

impl Score {
    /// [`Score::owner`] of each point, as 1 for Black, −1 for White and 0 for neither.
    pub fn ownership(&self) -> Vec<i8> {
        signs(self.size, ByColor::from_fn(|color| self.stones[color] | self.territory[color]))
    }
}

impl Game {
    /// Whether each action is legal, superko included. The pass is last.
    pub fn legal_mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.size().point_count() + 1];
        self.spread_legal(&self.legal_moves(), &mut mask);
        mask
    }

    /// [`Game::legal_mask`], into a buffer.
    ///
    /// # Errors
    /// If the buffer is not one longer than the number of points.
    #[inline]
    pub fn write_legal_mask(&self, mask: &mut [bool]) -> Result<(), ArrayError> {
        check_length("legal_mask", mask.len(), self.size().point_count() + 1)?;
        self.spread_legal(&self.legal_moves(), mask);
        Ok(())
    }

    #[inline]
    pub(super) fn spread_legal(&self, legal: &PointSet, mask: &mut [bool]) {
        spread(self.size(), legal, mask);
        mask[self.size().point_count()] = self.phase() == Phase::Playing;
    }
}

impl Symmetry {
    /// Turns or mirrors any number of planes, each with an element for every point.
    ///
    /// # Errors
    /// If the array is not a whole number of planes.
    pub fn planes<T: Copy>(self, size: Size, planes: &[T]) -> Result<Vec<T>, ArrayError> {
        self.permute("the planes", size, size.point_count(), planes)
    }

    /// Turns or mirrors any number of policies, each with an element for every action.
    ///
    /// ```
    /// use go_rules::{Size, Symmetry};
    ///
    /// let policy = Symmetry::FlipColumns.policy(Size::new(3, 1)?, &[0.5, 0.3, 0.0, 0.2])?;
    /// assert_eq!(policy, [0.0, 0.3, 0.5, 0.2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the array is not a whole number of policies.
    pub fn policy<T: Copy>(self, size: Size, policy: &[T]) -> Result<Vec<T>, ArrayError> {
        self.permute("the policy", size, size.point_count() + 1, policy)
    }

    fn permute<T: Copy>(
        self,
        name: &'static str,
        size: Size,
        each: usize,
        array: &[T],
    ) -> Result<Vec<T>, ArrayError> {
        check_length(name, array.len(), array.len().div_ceil(each).saturating_mul(each))?;
        let image = self.size(size);
        let source = |action| size.action(self.inverse().mv(image, image.move_at(action)?)?);
        let sources: Vec<usize> = (0..each).filter_map(source).collect();
        let mut permuted = Vec::with_capacity(array.len());
        for part in array.chunks_exact(each) {
            permuted.extend(sources.iter().map(|&source| part[source]));
        }
        Ok(permuted)
    }
}
