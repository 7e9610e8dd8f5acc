//! Runs playouts until every chain's fate is clear, or the budget is spent.

use alloc::vec::Vec;

use super::cells::{CELLS, Cell, cell};
use super::chains::Chains;
use super::features::{FEATURE_COUNT, Zones};
use super::playout::{Playout, Random, Weights};
use crate::board::Board;
use crate::grid::{Color, Point, PointSet};

static WEIGHTS: Weights = {
    let bytes: &[u8; 2 * FEATURE_COUNT] = include_bytes!("weights.bin");
    let (mut weights, mut index) = ([[0; 2]; FEATURE_COUNT], 0);
    while index < FEATURE_COUNT {
        weights[index] = [bytes[2 * index] as i8, bytes[2 * index + 1] as i8];
        index += 1;
    }
    weights
};

const FEWEST_PLAYOUTS: i32 = 12;
const MOST_PLAYOUTS: i32 = 400;
/// No playout starts after this many turns in all.
const TURN_BUDGET: usize = 40_000;
/// A chain's fate is clear once its lead, squared, is this many times the number of playouts:
/// three standard deviations from an even chance.
const CLEAR_LEAD: i64 = 9;

/// Who owned each point at the end of some playouts.
pub(super) struct Survey {
    pub(super) playouts: i32,
    /// How many more of them ended with the cell Black's than White's.
    leads: [i32; CELLS],
}

impl Survey {
    /// Plays `board` out, with Black starting first. The fate of `settled` stones is not waited for.
    pub(super) fn new(board: &Board, settled: PointSet) -> Self {
        let start = chains_of(board);
        let zones = Zones::new(&start);
        let root = Playout::new(&start, &zones, &WEIGHTS);
        let points: Vec<Cell> = board.size().points().iter().map(cell_of).collect();
        let open: Vec<Vec<Cell>> = board
            .groups()
            .filter(|group| group.stones.is_disjoint(&settled))
            .map(|group| group.stones.iter().map(cell_of).collect())
            .collect();

        let mut survey = Self { playouts: 0, leads: [0; CELLS] };
        let (mut random, mut turns) = (Random(0), 0);
        while survey.playouts < MOST_PLAYOUTS && turns < TURN_BUDGET {
            // A finished position should come out the same whoever starts.
            let mut playout = root.clone();
            playout.side = survey.playouts as usize % 2;
            turns += playout.finish(3 * points.len(), &mut random, |_, _| {});
            let owners = playout.board.owners();
            for &at in &points {
                survey.leads[at] += i32::from(owners[at] == 0) - i32::from(owners[at] == 1);
            }
            survey.playouts += 1;
            if survey.playouts >= FEWEST_PLAYOUTS && open.iter().all(|chain| survey.is_clear(chain))
            {
                break;
            }
        }
        survey
    }

    /// How many more playouts ended with the point Black's than White's.
    pub(super) fn lead(&self, point: Point) -> i32 {
        self.leads[cell_of(point)]
    }

    fn is_clear(&self, chain: &[Cell]) -> bool {
        let lead: i64 = chain.iter().map(|&at| i64::from(self.leads[at])).sum();
        lead.pow(2) >= CLEAR_LEAD * i64::from(self.playouts) * (chain.len() as i64).pow(2)
    }
}

fn cell_of(point: Point) -> Cell {
    cell(point.column(), point.row())
}

/// The stones of `board`, with Black as side 0.
fn chains_of(board: &Board) -> Chains {
    let mut chains = Chains::new(board.size().width(), board.size().height());
    for (side, color) in [Color::Black, Color::White].into_iter().enumerate() {
        board.stones(color).iter().for_each(|point| chains.place(side, cell_of(point)));
    }
    chains
}

#[cfg(test)]
mod tests {
    use super::super::chains::EMPTY;
    use super::*;
    use crate::grid::{Move, Size};

    const COLORS: [Color; 2] = [Color::Black, Color::White];

    fn assert_same(chains: &Chains, board: &Board) {
        let (owners, area) = (chains.owners(), board.area());
        let legal = COLORS.map(|color| board.legal_moves(color));
        for point in board.size().points() {
            let at = cell_of(point);
            assert_eq!(COLORS.get(chains.get(at)).copied(), board.get(point), "{point}\n{board}");
            for (side, color) in COLORS.into_iter().enumerate() {
                assert_eq!(
                    chains.is_legal(side, at),
                    legal[side].contains(point),
                    "{point}\n{board}"
                );
                assert_eq!(usize::from(owners[at]) == side, area[color].contains(point));
            }
        }
        for group in board.groups() {
            let stone = cell_of(group.stones.first().unwrap());
            let chain = chains.chain(stone);
            let mut stones: Vec<Cell> = chains.stones(stone).collect();
            stones.sort_unstable();
            assert!(group.stones.iter().map(cell_of).eq(stones));
            assert!(group.liberties.iter().map(cell_of).eq(chain.liberties.iter()));
            assert_eq!(
                (chain.size, chain.liberty_count),
                (group.stones.len(), group.liberties.len())
            );
        }
    }

    #[test]
    fn playouts_follow_the_board_move_for_move() {
        // With no weights the moves are uniform, which brings many captures and kos.
        let uniform = [[0; 2]; FEATURE_COUNT];
        let mut random = Random(1);
        let mut captures = 0;
        let sizes =
            [(1, 1), (2, 1), (1, 9), (2, 2), (3, 3), (4, 5), (7, 7), (9, 9), (25, 3), (3, 25)];
        for (width, height) in sizes.repeat(8).into_iter().chain([(25, 25)]) {
            let mut board = Board::new(Size::new(width, height).unwrap());
            for weights in [&uniform, &WEIGHTS] {
                board = board.with_ko(None).unwrap();
                let start = chains_of(&board);
                let zones = Zones::new(&start);
                let mut playout = Playout::new(&start, &zones, weights);
                playout.finish(width * height + 10, &mut random, |playout, choice| {
                    assert_same(&playout.board, &board);
                    let point = choice.map(|choice| {
                        assert_eq!(playout.board.get(choice.at), EMPTY);
                        board
                            .size()
                            .points()
                            .iter()
                            .find(|&point| cell_of(point) == choice.at)
                            .unwrap()
                    });
                    let mv = point.map_or(Move::Pass, Move::Play);
                    captures += board.play(COLORS[playout.side], mv).unwrap().len();
                });
            }
        }
        assert!(captures > 500, "only {captures} stones were captured");
    }
}
