//! A lone board against the naive model, and its symmetries.

use go_rules::{Board, BoardError, Color, Game, Move, Rules, Size, Symmetry};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::lockstep::check_board;
use crate::naive::{Position, State};
use crate::support::{boards, colors, for_all, for_all_on_every_backend, sizes};

#[test]
fn small_boards_agree_with_the_model() {
    for_all_on_every_backend(1500, boards(sizes(7)), |board| check_board(&board));
}

#[test]
fn boards_of_any_size_agree_with_the_model() {
    for_all_on_every_backend(300, boards(sizes(25)), |board| check_board(&board));
}

/// The number of vectors in a plane goes by the height, so each gets its turn.
#[test]
fn boards_of_every_height_agree_with_the_model() {
    for height in 1..=25 {
        let sizes = select(&[2, 3, 25][..]).prop_map(|width| Size::new(width, height).unwrap());
        for_all_on_every_backend(8, boards(sizes), |board| check_board(&board));
    }
}

#[test]
fn stones_make_a_board_only_if_every_group_has_a_liberty() {
    let cells = vec(proptest::option::weighted(0.7, colors()), 625);
    for_all_on_every_backend(300, (prop_oneof![sizes(4), sizes(25)], cells), |(size, cells)| {
        let position = Position { size, cells: cells[..size.point_count()].to_vec() };
        let smothered = position.all().find_map(|at| {
            let (color, group) = (position.cells[at]?, position.group(at));
            position.liberties(&group).is_empty().then(|| BoardError::NoLiberty {
                color,
                stones: position.set(group).iter().collect(),
            })
        });
        let [black, white] = Color::ALL.map(|color| position.stones(color));
        let built = Board::from_stones(size, black, white).map(|board| Position::of(&board));
        assert_eq!(built, smothered.map_or(Ok(position), Err));
    });
}

#[test]
fn a_ban_fits_only_the_retake_of_a_ko() {
    for_all(500, (boards(sizes(6)), colors()), |(board, color)| {
        let state = State::new(&board, color);
        for point in Size::square(7).unwrap().points() {
            let retakes = state.place(color, point, false).is_ok_and(|stone| stone.ko.is_some());
            let ban = Some((point, color));
            assert_eq!(board.with_ko(ban).map(|board| board.ko()).ok(), retakes.then_some(ban));
        }
    });
}

#[test]
fn symmetry_and_colour_swap_commute_with_play() {
    let turns = vec((colors(), any::<Index>()), 0..30);
    let cases = (boards(sizes(25)), select(&Symmetry::ALL[..]), any::<bool>(), turns);
    for_all_on_every_backend(100, cases, |(mut board, symmetry, swap, turns)| {
        let size = board.size();
        let image_of = |board: &Board| match swap {
            true => board.transformed(symmetry).with_colors_swapped(),
            false => board.transformed(symmetry),
        };
        let mapped = |points| symmetry.points(size, points);
        assert_eq!(board.transformed(symmetry).transformed(symmetry.inverse()), board);
        assert_eq!(board.transformed(symmetry).canonical_hash(), board.canonical_hash());
        let mut image = image_of(&board);
        for (color, choice) in turns {
            let other = if swap { !color } else { color };
            assert_eq!(image.legal_moves(other), mapped(board.legal_moves(color)));
            assert_eq!(image.area()[other], mapped(board.area()[color]));
            assert_eq!(image.pass_alive(other), mapped(board.pass_alive(color)));
            let empty = board.empty_points();
            let mv = empty.iter().nth(choice.index(empty.len() + 1)).map_or(Move::Pass, Move::Play);
            let expected = board.play_allowing_suicide(color, mv).map(mapped);
            let found = image.play_allowing_suicide(other, symmetry.mv(size, mv).unwrap());
            assert_eq!(found.map_err(|e| e.reason()), expected.map_err(|e| e.reason()));
            assert_eq!(image, image_of(&board));
        }
    });
}

#[test]
fn symmetry_and_colour_swap_commute_with_superko() {
    let cases = (sizes(3), any::<u16>(), select(&Symmetry::ALL[..]), vec(any::<Index>(), 60));
    for_all(200, cases, |(size, bits, symmetry, choices)| {
        let rules = crate::lockstep::rules(bits);
        let mut game = Game::new(size, rules);
        let mut image = Game::from_board(Board::new(symmetry.size(size)), Color::White, rules);
        for choice in choices {
            assert_eq!(image.legal_moves(), symmetry.points(size, game.legal_moves()));
            let mv = size.move_at(choice.index(size.point_count() + 1)).unwrap();
            let found = image.play(symmetry.mv(size, mv).unwrap()).map_err(|e| e.reason());
            assert_eq!(found.map(drop), game.play(mv).map(drop).map_err(|e| e.reason()));
            assert_eq!(image.captures(Color::White), game.captures(Color::Black));
        }
    });
}

#[test]
fn the_symmetries_are_as_their_names_say() {
    let board: Board = "XO.\n...".parse().unwrap();
    let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry).rows().join("/"));
    let expected = [
        "XO./...", ".OX/...", ".../XO.", ".../.OX", "../.O/.X", "../O./X.", ".X/.O/..", "X./O./..",
    ];
    assert_eq!(images, expected);
}

#[test]
fn life_agrees_with_naive_benson() {
    let found_life = std::cell::Cell::new(0);
    let boards = boards(prop_oneof![3 => sizes(8), 1 => sizes(25)]);
    for_all_on_every_backend(600, (boards, any::<bool>()), |(board, suicide)| {
        let game = Game::from_board(board, Color::Black, Rules::CHINESE.with_suicide(suicide));
        let position = Position::of(&board);
        for color in Color::ALL {
            let (alive, territory) = (game.pass_alive(color), game.pass_alive_territory(color));
            assert_eq!(alive, position.pass_alive(color, suicide));
            assert_eq!(territory, position.pass_alive_territory(color, suicide));
            assert!(suicide || board.pass_alive(color) == alive);
            assert!(suicide || board.pass_alive_territory(color) == territory);
            found_life.set(found_life.get() + usize::from(!alive.is_empty()));
        }
    });
    assert!(found_life.get() > 200, "too few of the boards have life to prove anything");
}

#[test]
fn life_agrees_with_exhaustive_search() {
    let few_moves = boards(sizes(5)).prop_filter("too many positions", |board| {
        board.size().point_count() - board.stones(Color::Black).len() <= 8
            && board.size().point_count() <= 16
    });
    for_all(400, (few_moves, any::<bool>()), |(board, suicide)| {
        let game = Game::from_board(board, Color::White, Rules::CHINESE.with_suicide(suicide));
        let territory = game.pass_alive_territory(Color::Black);
        let mut survivors = board.stones(Color::Black);
        for position in Position::of(&board).reachable(Color::White, suicide) {
            survivors &= position.stones(Color::Black);
            let invaders = position.board().pass_alive(Color::White);
            assert!(invaders.is_disjoint(&territory), "White lives in {:?}", position.board());
        }
        assert_eq!(game.pass_alive(Color::Black), survivors);
    });
}
