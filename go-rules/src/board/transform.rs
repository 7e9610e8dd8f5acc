use super::{Board, Stone};
use crate::grid::{ByColor, Color, Symmetry};

impl Board {
    /// This board turned or mirrored, with its ko ban.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = self.size();
        let stones = ByColor::from_fn(|color| symmetry.points(size, self.stones(color)));
        let mut board = Self::from_valid_stones(symmetry.size(size), stones);
        board.set_ko_ban(
            self.ko()
                .and_then(|(point, color)| Some(Stone::new(color, symmetry.point(size, point)?))),
        );
        board
    }

    /// This board with Black and White exchanged, in the ko ban too.
    #[must_use]
    pub fn with_colors_swapped(&self) -> Self {
        let stones = ByColor::from_fn(|color| self.stones(!color));
        let mut board = Self::from_valid_stones(self.size(), stones);
        board.set_ko_ban(self.ko().map(|(point, color)| Stone::new(!color, point)));
        board
    }

    /// A hash of the stones that is the same however the board is turned or mirrored: the least
    /// [`Board::zobrist`] of its eight images.
    ///
    /// ```
    /// use go_rules::{Board, Symmetry};
    ///
    /// let board: Board = "X . .\n. O .".parse()?;
    /// assert_eq!(board.transformed(Symmetry::Rotate90).canonical_hash(), board.canonical_hash());
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    pub fn canonical_hash(&self) -> u64 {
        let (size, mut hashes) = (self.size(), [0; 8]);
        for color in Color::ALL {
            self.stones(color).iter().for_each(|point| {
                for (hash, symmetry) in hashes.iter_mut().zip(Symmetry::ALL) {
                    *hash ^= symmetry
                        .point(size, point)
                        .map_or(0, |image| Stone::new(color, image).key());
                }
            });
        }
        hashes.into_iter().fold(u64::MAX, u64::min)
    }
}
