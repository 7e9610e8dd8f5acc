//! The suggestion of dead stones: what it guarantees, and the kinds of position it must get right.

use go_rules::{Board, Color, Game, Point, PointSet, Rules, Size, Symmetry};
use proptest::prelude::*;

use crate::support::{
    boards, cases, colors, diagram, for_all, on_every_backend, parsed, play, point_list, points,
    sizes,
};

/// Checks a diagram whose dead stones are in lower case, with either side to move.
#[track_caller]
fn assert_marks(marked: &str) {
    let board: Board = marked.to_uppercase().parse().unwrap();
    let living: Board = marked.replace(['x', 'o'], ".").parse().unwrap();
    for to_move in Color::ALL {
        let dead = board.occupied() - living.occupied();
        assert_eq!(board.suggest_dead(to_move), dead, "{to_move} to move\n{board}");
    }
}

fn assert_guarantees(board: &Board, to_move: Color) {
    let estimate = board.estimate(to_move);
    let dead = estimate.dead();
    assert_eq!(board.groups_at(dead), dead, "part of a group is marked");
    for (color, sign) in [(Color::Black, 1.0), (Color::White, -1.0)] {
        let (alive, territory) = (board.pass_alive(color), board.pass_alive_territory(color));
        assert!(dead.is_disjoint(&alive));
        assert!((territory & board.stones(!color)).is_subset(&dead));
        assert!((alive | territory).iter().all(|point| estimate.ownership(point) == Some(sign)));
        assert!(alive.iter().all(|point| estimate.confidence(point) == Some(1.0)));
    }
    for point in board.size().points() {
        assert!((-1.0..=1.0).contains(&estimate.ownership(point).unwrap()));
        let leader = board.group(point).and_then(|group| group.stones.first());
        let confidence = estimate.confidence(point);
        assert_eq!(confidence.is_some(), leader.is_some());
        assert_eq!(confidence, leader.and_then(|stone| estimate.confidence(stone)));
        assert!(confidence.is_none_or(|share| (0.5..=1.0).contains(&share)));
    }
}

fn assert_commutes(board: &Board, to_move: Color, symmetry: Symmetry) {
    let (size, estimate) = (board.size(), board.estimate(to_move));
    let image = board.transformed(symmetry).with_colors_swapped().estimate(!to_move);
    assert_eq!(image.dead(), symmetry.points(size, estimate.dead()));
    for point in size.points() {
        let moved = symmetry.point(size, point).unwrap();
        assert_eq!(image.ownership(moved), estimate.ownership(point).map(|share| -share));
        assert_eq!(image.confidence(moved), estimate.confidence(point));
    }
}

#[test]
fn the_guarantees_hold_on_any_position() {
    let test = |(board, to_move)| assert_guarantees(&board, to_move);
    for_all(60, (boards(sizes(8)), colors()), test);
    for_all(6, (boards(sizes(25)), colors()), test);
}

#[test]
fn the_guarantees_hold_on_empty_boards_of_extreme_sizes() {
    for (width, height) in [(1, 1), (2, 1), (1, 25), (25, 1), (2, 2), (25, 25)] {
        assert_guarantees(&Board::new(Size::new(width, height).unwrap()), Color::Black);
    }
}

#[test]
fn turning_the_board_and_swapping_colours_changes_nothing() {
    let symmetries = prop::sample::select(&Symmetry::ALL[..]);
    for_all(40, (boards(sizes(8)), colors(), symmetries), |(board, to_move, symmetry)| {
        assert_commutes(&board, to_move, symmetry);
    });
}

#[test]
fn a_symmetric_position_has_a_symmetric_answer() {
    for_all(15, (boards(sizes(4)), colors()), |(half, to_move)| {
        let mirrored = |row: &String| format!("{row}.{}", row.chars().rev().collect::<String>());
        let rows: Vec<String> = half.rows().iter().map(mirrored).collect();
        let board: Board = rows.join("\n").parse().unwrap();
        assert_commutes(&board, to_move, Symmetry::FlipColumns);
        let dead = board.suggest_dead(to_move);
        assert_eq!(Symmetry::FlipColumns.points(board.size(), dead), dead);
    });
}

#[test]
fn a_doubtful_answer_is_the_same_on_every_backend_and_platform() {
    let board: Board = ".....\n.XO..\n..XO.\n.O.X.\n.....".parse().unwrap();
    on_every_backend(|| {
        let estimate = board.estimate(Color::White);
        let share = |point| (estimate.ownership(point).unwrap() * 400.0).round() as i32;
        let shares: Vec<i32> = points("A1 B2 C3 D3 E5").iter().map(share).collect();
        // New weights change these figures, and nothing else may.
        assert_eq!(shares, [-2, -12, 10, -14, -7]);
    });
}

#[test]
fn a_point_off_the_board_has_no_estimate() {
    let estimate = "X.".parse::<Board>().unwrap().estimate(Color::Black);
    let outside = Point::new(24, 24).unwrap();
    assert_eq!((estimate.ownership(outside), estimate.confidence(outside)), (None, None));
}

#[test]
fn a_seki_without_eyes_lives() {
    assert_marks(
        ". . . X O . . . .
         . . . X O . . x .
         . . . X O . . . .
         X X X X O O O O O
         . X O O X X O . .
         . X O . X X O . .
         . X O . X X O . .",
    );
}

#[test]
fn a_seki_with_an_eye_each_lives() {
    assert_marks(
        ". . . . . X O . . . .
         . o . . . X O . . . .
         . . . . . X O . . . .
         X X X X X X O O O O O
         . X O O O O X X X O .
         . X O . O . X . X O .",
    );
}

#[test]
fn three_stones_in_a_row_inside_an_eye_make_a_seki() {
    assert_marks(
        ". . . . . . . . . . .
         . . . . . . . . . . .
         . X X X X X X X X X .
         . X O O O O O O O X .
         . X O . X X X . O X .",
    );
}

#[test]
fn a_seki_lives_when_a_sacrifice_would_make_a_false_eye_real() {
    assert_marks(
        ". . . . . . . .
         . . . . . . . .
         X X X X X . . .
         O O O O X . . .
         . X O O X X . .
         X X O O O X . .
         . O . O O X . .",
    );
}

#[test]
fn a_seki_lives_when_the_stones_inside_can_only_make_a_living_shape() {
    assert_marks(
        ". . . . . . . . . .
         . . . . . . . . . .
         . X X X X X X X X .
         . X O O O O O X X .
         . X O . X X O O X .
         . X O O O X X O X .
         . X X X O O . O X .",
    );
}

#[test]
fn a_bent_four_in_the_corner_dies() {
    assert_marks(
        ". . . . . . .
         . . . . . . .
         X X X X . . .
         o o o X X . .
         . o o o X . .
         X X . o X . .",
    );
}

#[test]
fn one_big_eye_of_a_dead_shape_dies() {
    assert_marks(
        ". . . . . . . . .
         . . . . . . . . .
         . X X X X X X X .
         . X o o o o o X .
         . X o . X . o X .",
    );
    assert_marks(
        ". . . . . . .
         . . . . . . .
         X X X X . . .
         o o o X . . .
         . . o X . . .
         . . o X . . .",
    );
}

#[test]
fn an_eye_that_can_be_filled_with_a_killing_shape_dies() {
    assert_marks(
        ". . . . . . .
         . . . . . . .
         X X X X . . .
         o o o X X . .
         . X o o X . .
         X X . o X . .",
    );
    assert_marks(
        ". . . . . . . . . .
         . . . . . . . . . .
         . X X X X X X X X .
         . X o o o o o o X .
         . X o . X X . o X .",
    );
}

#[test]
fn one_big_eye_of_a_living_shape_lives() {
    assert_marks(
        ". . . . . . . . . .
         . . . . . . . . . .
         . X X X X X X X X .
         . X O O O O O O X .
         . X O . . . . O X .",
    );
}

#[test]
fn a_false_eye_is_no_eye() {
    assert_marks(
        ". . . . . . . .
         . . . . . . . .
         X X X X X . . .
         o o o o X X . .
         o . o . o X . .",
    );
}

#[test]
fn a_group_lives_by_capturing_the_stones_inside_it() {
    assert_marks(
        ". . . . . . . . . . .
         . . . . . . . . . . .
         X X X X X X X X X X X
         X . O O O O O O O . X
         X X O x x x x . O X X",
    );
    assert_marks(
        ". . . . . . . . . .
         . . . . . . . . . .
         X X X X X X X X X .
         X O O O O O O O X .
         X O . O x x . O X .",
    );
}

#[test]
fn unfilled_dame_and_connections_kill_nothing() {
    assert_marks(
        ". . . X . O . . .
         . o X . X O . . .
         . . X X O . O . .
         . . X . O O . x .
         . . . X . O . . .
         . . X X O . O . .
         . X . X O O . . .
         . . X . . O . . .
         . . X O O . . . .",
    );
}

#[test]
fn stray_stones_in_huge_territories_die() {
    for side in [13, 19, 25] {
        let mut rows = vec![vec!['.'; side]; side];
        for row in &mut rows {
            (row[side / 2], row[side / 2 + 1]) = ('X', 'O');
        }
        (rows[3][3], rows[side - 6][2], rows[side - 6][3]) = ('o', 'o', 'o');
        (rows[9][side - 3], rows[side - 2][side - 4]) = ('x', 'x');
        assert_marks(&rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"));
    }
}

#[test]
fn a_small_group_with_eyes_lives_in_a_huge_territory() {
    let mut rows = vec![".".repeat(15) + "XO.."; 17];
    rows.push("OOOO...........XO..".into());
    rows.push(".O.O...........XO..".into());
    assert_marks(&rows.join("\n"));
}

#[test]
fn nothing_is_dead_in_an_opening() {
    for (side, moves) in [(9, "E5"), (9, "E5 C3"), (13, "K10 D4 K4"), (19, "Q16 D4 Q3 D16 C3 C4")] {
        let mut game = Game::new(Size::square(side).unwrap(), Rules::default());
        play(&mut game, moves);
        assert_eq!(game.board().suggest_dead(game.to_move()), PointSet::EMPTY, "{moves}");
    }
}

#[test]
fn every_self_play_game_gets_its_dead_stones() {
    for case in cases("selfplay.jsonl") {
        let mut game = Game::new(parsed(&case["size"]), Rules::default());
        play(&mut game, case["moves"].as_str().unwrap());
        let board = game.board();
        assert_eq!(board.suggest_dead(game.to_move()), point_list(&case["dead"]), "\n{board}");
    }
}

#[test]
fn every_scoring_case_gets_its_dead_stones() {
    // Tromp-Taylor rules take no stones off, however dead they look.
    for case in cases("scores.jsonl").iter().filter(|case| case["rules"] != "tromp-taylor") {
        let rules = Rules::NEW_ZEALAND;
        let mut game = Game::from_board(diagram(&case["rows"]), parsed(&case["to_move"]), rules);
        play(&mut game, &crate::support::list::<String>(&case["moves"]).join(" "));
        let suggested = game.board().suggest_dead(game.to_move());
        assert_eq!(suggested, point_list(&case["dead"]), "{}", case["id"]);
    }
}
