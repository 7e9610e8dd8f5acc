//! A board that keeps each chain's liberties up to date, for a policy that asks at every move.

use alloc::vec::Vec;

use super::cells::{CELLS, Cell, Cells, Window, cell, neighbors};

/// One of the two players, 0 or 1. The other is `side ^ 1`.
pub type Side = usize;

/// What a cell holds, if not a stone of a [`Side`].
pub const EMPTY: usize = 2;
/// A cell off the board.
pub const EDGE: usize = 3;

/// Stones of one side that are joined along the lines.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub liberties: Cells,
    pub liberty_count: usize,
    pub size: usize,
}

/// A position, with simple ko and no suicide.
#[derive(Clone)]
pub struct Chains {
    contents: [u8; CELLS],
    /// Each stone's index in `chains`.
    ids: [u16; CELLS],
    /// The next stone of the same chain, in a ring.
    next: [u16; CELLS],
    chains: Vec<Chain>,
    spare_ids: Vec<u16>,
    /// The cells that hold each side's stones, then the empty ones.
    planes: [Cells; 3],
    /// Where, and for whom, a retake is banned.
    ko: Option<(Cell, Side)>,
}

impl Chains {
    /// An empty board.
    pub fn new(width: usize, height: usize) -> Self {
        let row = |row| (0..width).map(move |column| cell(column, row));
        Self::on(&(0..height).flat_map(row).collect())
    }

    /// An empty board of these cells.
    pub fn on(cells: &Cells) -> Self {
        let mut contents = [EDGE as u8; CELLS];
        cells.iter().for_each(|at| contents[at] = EMPTY as u8);
        Self {
            contents,
            ids: [0; CELLS],
            next: [0; CELLS],
            chains: Vec::new(),
            spare_ids: Vec::new(),
            planes: [Cells::default(), Cells::default(), *cells],
            ko: None,
        }
    }

    /// A side, [`EMPTY`] or [`EDGE`].
    pub fn get(&self, at: Cell) -> usize {
        usize::from(self.contents[at % CELLS] & 3)
    }

    /// The cells that hold a side's stones, or are [`EMPTY`].
    pub fn plane(&self, content: usize) -> &Cells {
        &self.planes[content]
    }

    /// The three planes around `center`.
    pub fn windows(&self, center: Cell) -> [Window; 3] {
        [0, 1, EMPTY].map(|content| self.planes[content].window(center))
    }

    /// A number that the stones of one chain share.
    pub fn id(&self, stone: Cell) -> u16 {
        self.ids[stone % CELLS]
    }

    pub fn chain(&self, stone: Cell) -> &Chain {
        &self.chains[usize::from(self.id(stone))]
    }

    fn chain_mut(&mut self, stone: Cell) -> &mut Chain {
        let id = self.id(stone);
        &mut self.chains[usize::from(id)]
    }

    /// The stones of the chain that holds `stone`.
    pub fn stones(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        core::iter::successors(Some(stone), move |&at| {
            Some(usize::from(self.next[at % CELLS])).filter(|&next| next != stone)
        })
    }

    /// The first stone of each chain that has one among `cells`.
    pub fn leaders(&self, cells: &Cells) -> Vec<Cell> {
        let (mut leaders, mut seen) = (Vec::new(), Cells::default());
        for at in cells.iter() {
            if self.get(at) < EMPTY && !seen.contains(at) {
                seen.extend(self.stones(at));
                leaders.push(at);
            }
        }
        leaders
    }

    /// Every cell of the board.
    pub fn cells(&self) -> Cells {
        self.planes.iter().flat_map(Cells::iter).collect()
    }

    pub fn ko(&self) -> Option<(Cell, Side)> {
        self.ko
    }

    pub fn is_legal(&self, side: Side, at: Cell) -> bool {
        let gives_liberty = |next| match self.get(next) {
            EMPTY => true,
            EDGE => false,
            owner => (owner == side) == (self.chain(next).liberty_count > 1),
        };
        self.get(at) == EMPTY
            && self.ko != Some((at, side))
            && neighbors(at).into_iter().any(gives_liberty)
    }

    pub fn pass(&mut self) {
        self.ko = None;
    }

    /// Plays a legal move, and lists the stones that it takes in `captured`.
    pub fn play(&mut self, side: Side, at: Cell, captured: &mut Vec<Cell>) {
        captured.clear();
        self.place(side, at);
        for next in neighbors(at) {
            if self.get(next) == side ^ 1 && self.chain(next).liberty_count == 0 {
                self.capture(next, captured);
            }
        }
        let chain = self.chain(at);
        self.ko = match captured[..] {
            [taken] if chain.size == 1 && chain.liberty_count == 1 => Some((taken, side ^ 1)),
            _ => None,
        };
    }

    /// Puts a stone on an empty cell, and captures nothing.
    pub fn place(&mut self, side: Side, at: Cell) {
        self.set(at, side);
        self.next[at] = at as u16;
        let mut joined = false;
        for next in neighbors(at) {
            if self.get(next) >= EMPTY {
                continue;
            }
            let chain = self.chain_mut(next);
            chain.liberty_count -= usize::from(chain.liberties.remove(at));
            if self.get(next) != side {
                continue;
            }
            if !joined {
                joined = true;
                self.chain_mut(next).size += 1;
                self.ids[at] = self.id(next);
                self.next.swap(at, next);
            } else if self.id(next) != self.id(at) {
                self.merge(at, next);
            }
        }
        if !joined {
            self.start_chain(at);
        }
        for next in neighbors(at) {
            if self.get(next) == EMPTY {
                self.add_liberty(at, next);
            }
        }
    }

    fn set(&mut self, at: Cell, content: usize) {
        self.planes[self.get(at)].remove(at);
        self.planes[content].insert(at);
        self.contents[at] = content as u8;
    }

    fn start_chain(&mut self, at: Cell) {
        self.ids[at] = self.spare_ids.pop().unwrap_or_else(|| {
            self.chains.push(Chain::default());
            self.chains.len() as u16 - 1
        });
        *self.chain_mut(at) = Chain { size: 1, ..Chain::default() };
    }

    fn add_liberty(&mut self, stone: Cell, liberty: Cell) {
        let chain = self.chain_mut(stone);
        chain.liberty_count += usize::from(chain.liberties.insert(liberty));
    }

    fn merge(&mut self, a: Cell, b: Cell) {
        let (large, small) = if self.chain(a).size < self.chain(b).size { (b, a) } else { (a, b) };
        let absorbed = *self.chain(small);
        self.spare_ids.push(self.id(small));
        self.chain_mut(large).size += absorbed.size;
        for liberty in absorbed.liberties.iter() {
            self.add_liberty(large, liberty);
        }
        let mut stone = small;
        for _ in 0..absorbed.size {
            self.ids[stone] = self.id(large);
            stone = usize::from(self.next[stone]);
        }
        self.next.swap(large, small);
    }

    fn capture(&mut self, stone: Cell, captured: &mut Vec<Cell>) {
        let (captor, start) = (self.get(stone) ^ 1, captured.len());
        self.spare_ids.push(self.id(stone));
        captured.extend(self.stones(stone));
        for &at in &captured[start..] {
            self.set(at, EMPTY);
            for next in neighbors(at) {
                if self.get(next) == captor {
                    self.add_liberty(next, at);
                }
            }
        }
    }

    /// Calls `visit` with each connected set of empty cells, and whether each side borders it.
    pub fn for_each_region(&self, mut visit: impl FnMut(&[Cell], [bool; 2])) {
        let mut seen = Cells::default();
        let mut region = Vec::new();
        for start in self.planes[EMPTY].iter() {
            if !seen.insert(start) {
                continue;
            }
            region.clear();
            region.push(start);
            let (mut done, mut borders) = (0, [false; 4]);
            while let Some(&at) = region.get(done) {
                done += 1;
                for next in neighbors(at) {
                    borders[self.get(next)] = true;
                    if self.get(next) == EMPTY && seen.insert(next) {
                        region.push(next);
                    }
                }
            }
            visit(&region, [borders[0], borders[1]]);
        }
    }

    /// The side that owns each cell by area, or [`EMPTY`] for neither.
    pub fn owners(&self) -> [u8; CELLS] {
        let mut owners = self.contents;
        self.for_each_region(|region, [first, second]| {
            if first != second {
                region.iter().for_each(|&at| owners[at] = u8::from(second));
            }
        });
        owners
    }
}
