//! Cells of a padded 32×32 grid, sets of them, and 7×7 windows that fit in one word.

/// An index into the grid: `32 * row + column`, with a margin all round the board.
pub type Cell = usize;

/// How many cells the grid has.
pub const CELLS: usize = 1024;

/// Wide enough for a window around any point of the board.
const MARGIN: usize = 3;

/// The cell of a point of the board.
pub const fn cell(column: usize, row: usize) -> Cell {
    32 * (row + MARGIN) + column + MARGIN
}

/// The four cells beside `at`.
pub const fn neighbors(at: Cell) -> [Cell; 4] {
    [at - 32, at - 1, at + 1, at + 32]
}

/// A set of cells that is quick to walk when it is small.
#[derive(Clone, Copy, Default)]
pub struct Cells {
    rows: [u32; 32],
    /// One bit for each row that is not empty.
    used: u32,
}

impl Cells {
    pub fn contains(&self, at: Cell) -> bool {
        self.rows[at / 32 % 32] >> (at % 32) & 1 != 0
    }

    /// Adds a cell, and says whether it was new.
    pub fn insert(&mut self, at: Cell) -> bool {
        let new = !self.contains(at);
        self.rows[at / 32 % 32] |= 1 << (at % 32);
        self.used |= 1 << (at / 32 % 32);
        new
    }

    /// Takes a cell out, and says whether it was there.
    pub fn remove(&mut self, at: Cell) -> bool {
        let held = self.contains(at);
        let row = at / 32 % 32;
        self.rows[row] &= !(1 << (at % 32));
        self.used &= !(u32::from(self.rows[row] == 0) << row);
        held
    }

    /// The cells that pass a test.
    pub fn filter(&self, test: impl Fn(Cell) -> bool) -> Self {
        self.iter().filter(|&at| test(at)).collect()
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn add_all(&mut self, other: &Self) {
        for (row, more) in self.rows.iter_mut().zip(&other.rows) {
            *row |= more;
        }
        self.used |= other.used;
    }

    /// Adds the cells of a window around `center`.
    pub fn add_window(&mut self, center: Cell, window: Window) {
        for line in 0..7 {
            let row = (center / 32 + line - MARGIN) % 32;
            self.rows[row] |= ((window >> (8 * line)) as u32 & 0x7f) << (center % 32 - MARGIN);
            self.used |= u32::from(self.rows[row] != 0) << row;
        }
    }

    /// The cells beside the set that are not in it.
    pub fn halo(&self) -> Self {
        let mut halo = Self::default();
        for row in 1..31 {
            let [above, here, below] = [row - 1, row, row + 1].map(|row| self.rows[row]);
            halo.rows[row] = (above | below | here << 1 | here >> 1) & !here;
            halo.used |= u32::from(halo.rows[row] != 0) << row;
        }
        halo
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let (mut used, mut row, mut bits) = (self.used, 0, 0);
        core::iter::from_fn(move || {
            if bits == 0 {
                if used == 0 {
                    return None;
                }
                row = used.trailing_zeros() as usize;
                used &= used - 1;
                bits = self.rows[row % 32];
            }
            let column = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(32 * row + column)
        })
    }

    /// The part of the set within three lines of `center`.
    pub fn window(&self, center: Cell) -> Window {
        let rows = &self.rows[center / 32 - MARGIN..][..7];
        let shift = center % 32 - MARGIN;
        let lines = rows.iter().rev();
        lines.fold(0, |window, row| window << 8 | u64::from(row >> shift & 0x7f))
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for at in cells {
            self.insert(at);
        }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

/// Seven rows of seven cells, a byte a row.
pub type Window = u64;

/// Every cell of a window.
pub const WHOLE: Window = 0x007f_7f7f_7f7f_7f7f;
/// The middle 5×5 cells of a window.
pub const INNER: Window = 0x0000_3e3e_3e3e_3e00;
/// The middle cell of a window.
pub const CENTER: Window = 1 << 27;
/// The four cells beside the middle one.
pub const SIDES: Window = beside(CENTER);
/// The four cells diagonal to the middle one.
pub const CORNERS: Window = diagonal_to(CENTER);

/// The cells beside any of `cells`.
pub const fn beside(cells: Window) -> Window {
    (cells << 1 | cells >> 1 | cells << 8 | cells >> 8) & WHOLE
}

/// The cells diagonal to any of `cells`.
pub const fn diagonal_to(cells: Window) -> Window {
    (cells << 7 | cells >> 7 | cells << 9 | cells >> 9) & WHOLE
}

/// The cells with at least one, two, three and four of `cells` beside them.
pub fn count_beside(cells: Window) -> [Window; 4] {
    at_least([cells << 1, cells >> 1, cells << 8, cells >> 8])
}

/// The cells with at least one, two, three and four of `cells` diagonal to them.
pub fn count_diagonal(cells: Window) -> [Window; 4] {
    at_least([cells << 7, cells >> 7, cells << 9, cells >> 9])
}

fn at_least([a, b, c, d]: [Window; 4]) -> [Window; 4] {
    let two = (a | b) & (c | d) | a & b | c & d;
    let three = a & b & (c | d) | c & d & (a | b);
    [a | b | c | d, two, three, a & b & c & d]
}

/// What `seed` reaches in `steps` steps through `within`.
pub fn spread(seed: Window, within: Window, steps: usize) -> Window {
    (0..steps).fold(seed, |reached, _| reached | beside(reached) & within)
}
