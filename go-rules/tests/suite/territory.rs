//! Territory counting: seki, dame, false eyes and dead stones.

use go_rules::{Board, ByColor, Color, Game, Point, PointSet, Rules, Score, Symmetry};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{boards, for_all_on_every_backend, on_every_backend, sizes};

fn count(board: Board, dead: PointSet) -> Score {
    Game::from_board(board, Color::Black, Rules::JAPANESE).score_with_dead(dead)
}

/// Checks a picture of a count, turned every way and with the colours swapped.
///
/// `b` and `w` are territory and `.` is not. `x` and `o` are dead stones on territory, and `%` is
/// a dead white stone on a point that does not count.
fn check(picture: &str) {
    let marked = |symbols: &str| -> PointSet {
        let rows = picture.split_whitespace().rev().enumerate();
        rows.flat_map(|(row, text)| {
            let columns = text.match_indices(|symbol| symbols.contains(symbol));
            columns.map(move |(column, _)| Point::new(column, row).unwrap())
        })
        .collect()
    };
    let board: Board =
        picture.replace(['b', 'w'], ".").replace('%', "O").replace(' ', "\n").parse().unwrap();
    on_every_backend(|| {
        for symmetry in Symmetry::ALL {
            let [dead, black, white] =
                ["xo%", "bo", "wx"].map(|symbols| symmetry.points(board.size(), marked(symbols)));
            let board = board.transformed(symmetry);
            let score = count(board, dead);
            assert_eq!(score.territory, ByColor { black, white }, "\n{board}");
            assert_eq!(score.items.black.prisoners, marked("o%").len());
            let swapped = count(board.with_colors_swapped(), dead).territory;
            assert_eq!(swapped, ByColor { black: white, white: black });
        }
    });
}

#[test]
fn unfilled_dame_is_not_seki() {
    check(
        "bXbX.OwOw
           XXXX.OOOO",
    );
    check(
        "bbbX...Owww
           bbbX...Owww",
    );
}

#[test]
fn eyes_in_seki_are_not_points() {
    check(
        "bbbbXOwwww
           XXXXXOOOOO
           OOOOOXXXXX
           OO.O.XX.XX",
    );
    // Eyes of two points, one with a dead stone in it.
    check(
        "bbbbXOwwww
           XXXXXOOOOO
           OOOOOXXXXX
           O..O.X.%XX",
    );
}

#[test]
fn big_eyes_with_a_killing_shape_inside_are_in_seki() {
    check(
        "OOOOOXXXXXX
           O..O.X.%%.X
           O..OOXXXXXX",
    );
    check(
        "OOOOOXXXXXX
           O..O.XX%%.X
           O..OOXX%%XX",
    );
}

#[test]
fn a_space_that_makes_two_eyes_is_territory() {
    for space in ["bbbXXX", "bobbXX", "booooX", "boooob"] {
        check(&format!("{space}X.OwOw XXXXXXX.OOOO"));
    }
    check(
        "bobX.OwOw
           bbbX.OOOO
           XXXX.Owww",
    );
}

#[test]
fn a_false_eye_is_no_second_eye() {
    check(
        "bbbbXOwwwwww
           XXXXXOOOOOOw
           OOOOOXXXXOOw
           OO.O.X.X.XOw",
    );
}

#[test]
fn a_false_eye_that_must_be_filled_is_not_a_point() {
    check(
        "bbbXOOOww
           bbbXXOOww
           bbbX.XOww",
    );
}

#[test]
fn a_chain_of_false_eyes_is_filled_to_its_end() {
    check(
        "bbbXOOOOOOww
           bbbXXOXXOOww
           bbbX.XX.XOww",
    );
}

#[test]
fn a_false_eye_between_living_groups_is_a_point() {
    check(
        "wOwOOOOOOOO
           OOOOOOOOOOO
           XXXXXOOXXXX
           bbbXbXXXbbb",
    );
}

#[test]
fn a_false_eye_is_a_point_while_dame_could_join_its_stones() {
    check(
        "bbbXXOOww
           bbbXX.Oww
           bbbXbXOww",
    );
}

#[test]
fn dame_inside_a_bamboo_joint_join_nothing() {
    check(
        "bbbXXXXXXXXX
           bbbXOOOO.OOO
           bbbXOwwO.OwO
           bbbXOOwOXOOO
           bbbXXOOOXOwO
           bbbX.XXXXOOO",
    );
}

#[test]
fn a_stone_thrown_into_a_false_eye_costs_its_liberties_too() {
    check(
        "bbbXOOOOOww
           bbbXXXO.Oww
           bbbX.%X.Oww",
    );
}

#[test]
fn an_eye_that_one_move_would_close_is_a_second_eye() {
    check(
        "bX..OwOw
           XXXXOOOO",
    );
}

#[test]
fn a_dragon_with_two_false_eyes_is_alive() {
    check(
        "bXXXXXX
           XOOOOOX
           XOwOwOX
           XOOOOOX
           XXXXXXb",
    );
}

#[test]
fn any_marks_give_a_count_that_adds_up_and_has_no_favourite_side() {
    let cases = (boards(prop_oneof![sizes(8), sizes(25)]), 1..40_usize, select(&Symmetry::ALL[..]));
    for_all_on_every_backend(1500, cases, |(board, stride, symmetry)| {
        let size = board.size();
        let dead = board.groups_at(size.points().iter().skip(stride).step_by(stride).collect());
        let (score, area) = (count(board, dead), board.without(dead).area());
        let image = board.transformed(symmetry).with_colors_swapped();
        let image = count(image, symmetry.points(size, dead));
        for color in Color::ALL {
            let territory = score.territory[color];
            assert!(territory.is_subset(&(area[color] - score.stones[color])));
            assert_eq!(score.items[color].territory, territory.len());
            assert_eq!(score.items[color].prisoners, (dead & board.stones(!color)).len());
            assert_eq!(image.territory[!color], symmetry.points(size, territory));
        }
    });
}

#[test]
fn a_stone_thrown_into_a_false_eye_costs_the_point_that_captures_it_too() {
    check(
        "OOOXXXXXXX
           O.X%.XbXbX",
    );
}
