//! Playouts: their totals against `Board`, and their moves against the uniform distribution.

use std::collections::HashMap;

use go_rules::{Board, Color, HalfPoints, Move, PointSet, Size};
use proptest::prelude::*;

use crate::support::{
    boards, colors, for_all, for_all_on_every_backend, on_every_backend, points, sizes,
};

fn choices(board: &Board, color: Color) -> PointSet {
    board.legal_moves(color) - board.eyes(color)
}

fn assert_totals_match_replays(start: Board, to_move: Color, count: usize, seed: u64) {
    let playouts = start.playouts(to_move, count, seed);
    let (mut moves, mut stopped, mut areas) = (0, 0, Vec::new());
    for index in 0..count {
        let game = start.playout_moves(to_move, index, seed);
        let (mut board, mut color) = (start, to_move);
        for &mv in &game {
            let choices = choices(&board, color);
            assert!(mv.point().map_or(choices.is_empty(), |point| choices.contains(point)));
            board.play(color, mv).unwrap();
            color = !color;
        }
        match game.windows(2).position(|pair| pair == [Move::Pass; 2]) {
            Some(end) => assert_eq!(end + 2, game.len()),
            None => {
                assert_eq!(game.len(), playouts.move_limit());
                stopped += 1;
            }
        }
        moves += game.len() as u64;
        areas.push(board.area());
    }

    assert_eq!((playouts.count(), playouts.moves(), playouts.stopped()), (count, moves, stopped));
    for point in start.size().points() {
        let owned = Color::ALL.map(|c| areas.iter().filter(|area| area[c].contains(point)).count());
        assert_eq!(Color::ALL.map(|color| playouts.owned(color, point)), owned);
        assert_eq!(playouts.ownership(point), (owned[0] as f64 - owned[1] as f64) / count as f64);
    }
    let margins: Vec<_> =
        areas.iter().map(|a| a.black.len() as i32 - a.white.len() as i32).collect();
    assert_eq!(playouts.mean_margin(), f64::from(margins.iter().sum::<i32>()) / count as f64);
    for halves in [-3, 0, 2 * margins[0], 15] {
        let komi = HalfPoints::from_halves(halves);
        let games = |side| margins.iter().filter(|&m| (2 * m - halves).signum() == side).count();
        assert_eq!(playouts.wins(Color::Black, komi), games(1));
        assert_eq!(playouts.wins(Color::White, komi), games(-1));
        assert_eq!(playouts.draws(komi), games(0));
    }
}

#[test]
fn totals_are_those_of_the_games_replayed_on_a_board() {
    for (cases, side, most) in [(25, 5, 700_usize), (4, 25, 150)] {
        let inputs = (boards(sizes(side)), colors(), 1..most, any::<u64>());
        for_all_on_every_backend(cases, inputs, |(board, to_move, count, seed)| {
            assert_totals_match_replays(board, to_move, count, seed);
        });
    }
}

#[test]
fn every_backend_plays_the_same_games() {
    for_all(8, (boards(sizes(25)), colors(), any::<u64>()), |(board, to_move, seed)| {
        let mut first = None;
        on_every_backend(|| {
            let games = (board.playouts(to_move, 140, seed), board.playout_moves(to_move, 9, seed));
            assert_eq!(*first.get_or_insert(games.clone()), games);
        });
    });
}

#[test]
fn ranges_merge_into_the_whole() {
    let inputs = (boards(sizes(7)), colors(), 0..600_usize, any::<u64>());
    for_all_on_every_backend(10, inputs, |(board, to_move, cut, seed)| {
        let mut merged = board.playouts_in(to_move, cut..600, seed);
        merged.merge(&board.playouts_in(to_move, 0..cut, seed)).unwrap();
        assert_eq!(merged, board.playouts(to_move, 600, seed));
    });
}

#[test]
fn edge_cases_have_plain_answers() {
    let board = Board::new(Size::square(1).unwrap());
    let mut none = board.playouts(Color::Black, 0, 0);
    let (a1, off_board) = ("A1".parse().unwrap(), "B1".parse().unwrap());
    assert_eq!((none.count(), none.mean_margin(), none.ownership(a1)), (0, 0.0, 0.0));
    let last = board.playouts_in(Color::Black, usize::MAX - 500..usize::MAX, 0);
    assert_eq!((last.moves(), last.draws(HalfPoints::whole(0))), (1000, 500));
    assert_eq!(last.ownership(off_board), 0.0);
    let error = none.merge(&Board::default().playouts(Color::Black, 1, 0)).unwrap_err();
    assert_eq!((error.found, none.count()), (Size::default(), 0));
}

#[test]
fn the_first_two_moves_are_uniform_and_independent() {
    // Black has an eye and a suicide to avoid, and a ko to take.
    let size = Size::new(7, 3).unwrap();
    let board =
        Board::from_stones(size, points("A2 B1 B2 C2"), points("C1 D2 E1 F2 G2 F1")).unwrap();
    let (games, mut seen) = (20_000, HashMap::new());
    for index in 0..games {
        let game = board.playout_moves(Color::Black, index, 3);
        *seen.entry((game[0], game[1])).or_insert(0.0) += 1.0;
    }
    let (mut chi_squared, mut cells) = (0.0, 0.0_f64);
    let firsts = choices(&board, Color::Black);
    for first in firsts {
        let mut next = board;
        next.play(Color::Black, first.into()).unwrap();
        let seconds = choices(&next, Color::White);
        let expected = games as f64 / (firsts.len() * seconds.len()) as f64;
        for second in seconds {
            let found: f64 = seen.remove(&(first.into(), second.into())).unwrap();
            chi_squared += (found - expected).powi(2) / expected;
            cells += 1.0;
        }
    }
    assert!(seen.is_empty());
    assert!((chi_squared - cells).abs() < 4.0 * (2.0 * cells).sqrt(), "{chi_squared} on {cells}");
}

#[test]
fn games_last_as_long_as_uniform_games_do() {
    for (side, count, expected) in [(9, 10_000, 111.0), (13, 4000, 219.3), (19, 2000, 455.4)] {
        let playouts = Board::new(Size::square(side).unwrap()).playouts(Color::Black, count, 1);
        let mean = playouts.moves() as f64 / count as f64;
        assert!((mean / expected - 1.0).abs() < 0.005, "{mean} moves on {side}x{side}");
    }
}

#[test]
fn a_ko_ban_holds_for_the_first_move() {
    let mut board: Board = ". X O . .\nX O . O .\n. X O . .".parse().unwrap();
    board.play(Color::Black, "C2".parse().unwrap()).unwrap();
    assert!(board.ko().is_some());
    on_every_backend(|| {
        Color::ALL.into_iter().for_each(|color| assert_totals_match_replays(board, color, 600, 1));
    });
}
