//! Surveys a `Board`, with the fitted weights.

use super::cells::{Cell, cell};
use super::chains::Chains;
use super::features::FEATURE_COUNT;
use super::playout::Weights;
use super::review::review;
use super::survey::Survey;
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

const MOST_PLAYOUTS: i32 = 400;

/// Plays `board` out and reads its fights. The owner of the `settled` points is known already.
pub(super) fn survey(board: &Board, settled: PointSet) -> Survey {
    let (chains, settled) = (chains_of(board), settled.iter().map(cell_of).collect());
    let mut survey = Survey::new(&chains, &settled, &WEIGHTS, MOST_PLAYOUTS);
    review(&chains, &settled, &mut survey);
    survey
}

pub(super) fn cell_of(point: Point) -> Cell {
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
    use alloc::vec::Vec;

    use super::super::cells::{CELLS, Cells};
    use super::super::chains::EMPTY;
    use super::super::features::Zones;
    use super::super::playout::{Playout, Random};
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

    /// Whether White's group lives once reading has reviewed playouts that mostly said `lives`.
    fn lives_after_review(space: &str, lives: bool) -> bool {
        let board: Board =
            alloc::format!(".........\n.........\nXXXXXXXXX\n{space}").parse().unwrap();
        let chains = chains_of(&board);
        let stone = cell_of(board.stones(Color::White).first().unwrap());
        let mut survey = Survey { playouts: 10, leads: [10; CELLS] };
        chains.stones(stone).for_each(|at| survey.leads[at] = if lives { -4 } else { 4 });
        review(&chains, &Cells::default(), &mut survey);
        survey.survival(&chains, stone) > 0
    }

    #[test]
    fn reading_overrules_the_playouts_only_where_the_first_move_does_not_matter() {
        for (space, fate) in [
            ("XOOOOXXXX\nXO..OXXXX", Some(false)),
            ("XOOOOOXXX\nXO...OXXX", None),
            ("XOOOOOOXX\nXO....OXX", Some(true)),
            ("OOOXXXXXX\n..OXXXXXX\n..OXXXXXX", Some(false)),
            ("XOOOOOXXX\nXO..OOXXX\nXO...OXXX", None),
            ("XOOOOOXXX\nXO...OXXX\nXO...OXXX", Some(true)),
            ("XOOOOOOOX\nXO.XXX.OX", Some(true)),
            ("XOOOOOXXX\nXOXX.OXXX\nXOXX.OXXX", Some(false)),
        ] {
            for guess in [false, true] {
                assert_eq!(lives_after_review(space, guess), fate.unwrap_or(guess), "\n{space}");
            }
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
