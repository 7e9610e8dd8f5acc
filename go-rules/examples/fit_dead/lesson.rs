//! Positions whose dead stones are known.

use std::error::Error;

use go_rules::{Board, Color, Point, PointSet};
use serde_json::Value;

use crate::cells::{CELLS, Cell, Cells, cell};
use crate::chains::{Chains, Side};
use crate::features::Zones;

/// Moves within this many steps of a group share the credit for its fate.
const REACH: usize = 3;

/// A group, and the side that should end up owning its points.
pub struct Target {
    pub stones: Vec<Cell>,
    pub owner: Side,
    pub nearby: Vec<Cell>,
}

impl Target {
    /// From 0, if the right side owns all its points, to 1, if the wrong side does.
    pub fn error(&self, owners: &[u8; CELLS]) -> f32 {
        let count =
            |side| self.stones.iter().filter(|&&at| usize::from(owners[at]) == side).count();
        0.5 + (count(self.owner ^ 1) as f32 - count(self.owner) as f32)
            / (2 * self.stones.len()) as f32
    }
}

pub struct Lesson {
    pub board: Chains,
    pub zones: Zones,
    pub points: usize,
    pub targets: Vec<Target>,
}

impl Lesson {
    /// Reads a line of `endings.jsonl`, unless it is of the third that is held out for testing.
    pub fn from_ending(line: &str) -> Result<Option<Self>, Box<dyn Error>> {
        let ending: Value = serde_json::from_str(line)?;
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let id = ending["id"].as_str().ok_or("an ending has no id")?;
        if id.bytes().fold(0xcbf2_9ce4_8422_2325, step).is_multiple_of(3) {
            return Ok(None);
        }
        let list = |name: &str| serde_json::from_value::<Vec<String>>(ending[name].clone());
        let points = |name: &str| -> Result<PointSet, Box<dyn Error>> {
            Ok(list(name)?.iter().map(|point| point.parse::<Point>()).collect::<Result<_, _>>()?)
        };
        Ok(Some(Self::marked(
            &list("rows")?.join("\n").parse()?,
            points("dead")?,
            points("either")?,
        )))
    }

    /// Reads a line of `positions.txt`.
    pub fn from_diagram(line: &str) -> Result<Self, Box<dyn Error>> {
        let stones = line.replace(['x', 'b'], "X").replace(['o', 'w'], "O");
        let board: Board = stones.replace('/', "\n").parse()?;
        let marked = |letters: &str| -> PointSet {
            let marks = board.size().points().iter().zip(line.rsplit('/').flat_map(str::chars));
            marks.filter(|&(_, mark)| letters.contains(mark)).map(|(point, _)| point).collect()
        };
        Ok(Self::marked(&board, marked("xo"), marked("bw")))
    }

    fn marked(board: &Board, dead: PointSet, either: PointSet) -> Self {
        let cells = |points: PointSet| -> Cells {
            points.iter().map(|point| cell(point.column(), point.row())).collect()
        };
        let mut chains = Chains::new(board.size().width(), board.size().height());
        for (side, color) in Color::ALL.into_iter().enumerate() {
            cells(board.stones(color)).iter().for_each(|at| chains.place(side, at));
        }
        let (dead, either) = (cells(dead), cells(either));
        Self::new(&chains, |stone| {
            (!either.contains(stone)).then(|| chains.get(stone) ^ usize::from(dead.contains(stone)))
        })
    }

    /// `fate` gives the side that should own the chain of a stone, if that is known.
    pub fn new(board: &Chains, fate: impl Fn(Cell) -> Option<Side>) -> Self {
        let cells = board.cells();
        let target = |stone| {
            let owner = fate(stone)?;
            let mut nearby: Cells = board.stones(stone).collect();
            for _ in 0..REACH {
                nearby.add_all(&nearby.halo());
            }
            let nearby = nearby.iter().filter(|&at| cells.contains(at)).collect();
            Some(Target { stones: board.stones(stone).collect(), owner, nearby })
        };
        let targets = board.leaders(&cells).into_iter().filter_map(target).collect();
        Self { board: board.clone(), zones: Zones::new(board), points: cells.count(), targets }
    }
}
