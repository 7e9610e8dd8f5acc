//! Positions whose dead stones are known.

use std::error::Error;

use go_rules::{Board, Color, Point, PointSet};
use serde_json::Value;

use crate::cells::{CELLS, Cell, cell};
use crate::chains::{Chains, Side};
use crate::features::Zones;

/// Moves within this many steps of a group share the credit for its fate.
const REACH: usize = 3;

/// A group, and the side that should end up owning its points.
pub struct Target {
    stones: Vec<Cell>,
    owner: Side,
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
        Ok(Some(Self::new(&list("rows")?.join("\n").parse()?, points("dead")?, points("either")?)))
    }

    /// Reads a line of `positions.txt`.
    pub fn from_diagram(line: &str) -> Result<Self, Box<dyn Error>> {
        let stones = line.replace(['x', 'b'], "X").replace(['o', 'w'], "O");
        let board: Board = stones.replace('/', "\n").parse()?;
        let marked = |letters: &str| -> PointSet {
            let marks = board.size().points().iter().zip(line.rsplit('/').flat_map(str::chars));
            marks.filter(|&(_, mark)| letters.contains(mark)).map(|(point, _)| point).collect()
        };
        Ok(Self::new(&board, marked("xo"), marked("bw")))
    }

    fn new(board: &Board, dead: PointSet, either: PointSet) -> Self {
        let size = board.size();
        let cells = |points: PointSet| -> Vec<Cell> {
            points.iter().map(|point| cell(point.column(), point.row())).collect()
        };
        let mut chains = Chains::new(size.width(), size.height());
        let mut targets = Vec::new();
        for group in board.groups() {
            let (stones, side) = (cells(group.stones), usize::from(group.color == Color::White));
            stones.iter().for_each(|&at| chains.place(side, at));
            if group.stones.is_disjoint(&either) {
                let nearby = (0..REACH).fold(group.stones, |reached, _| {
                    reached | reached.iter().flat_map(|point| size.neighbors(point)).collect()
                });
                let owner = side ^ usize::from(group.stones.is_subset(&dead));
                targets.push(Target { stones, owner, nearby: cells(nearby) });
            }
        }
        Self { zones: Zones::new(&chains), board: chains, points: size.point_count(), targets }
    }
}
