//! What rules, scores and refusals say.

use std::collections::HashSet;

use go_rules::{
    Board, Color, Compensation, Counting, Game, HalfPoints, KoRule, Point, PointSet, Rules, Size,
};

use crate::support::{play, points};

#[test]
fn rules_print_what_differs_from_their_preset() {
    let changed = Rules::AGA
        .with_ko(KoRule::Simple)
        .with_suicide(true)
        .with_counting(Counting::Territory)
        .with_marking(false)
        .with_compensation(Compensation::All)
        .with_komi(HalfPoints::whole(-3));
    assert_eq!(Rules::AGA.to_string(), "aga");
    assert_eq!(
        changed.to_string(),
        "aga, simple ko, suicide, territory counting, no marking, compensation n, komi -3"
    );
    let distinct = HashSet::from([Rules::JAPANESE, Rules::KOREAN, Rules::AGA, changed]);
    assert_eq!(distinct.len(), 3);
}

#[test]
fn a_score_prints_the_lines_that_its_rules_count() {
    let table = |rules| {
        let board = ". X O . .".parse().unwrap();
        let game = Game::from_handicap_board(board, Color::White, rules, 2).unwrap();
        game.score_as_it_stands().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        table(Rules::CHINESE),
        "Black White stones 1 1 territory 1 2 compensation 0 2 komi 0 0.5 total 2 5.5"
    );
    assert_eq!(
        table(Rules::NEW_ZEALAND.with_counting(Counting::Territory)),
        "Black White territory 0 0 prisoners 0 0 komi 0 0.5 total 0 0.5"
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let size = Size::square(3).unwrap();
    let stones = |black, white| Board::from_stones(size, points(black), points(white));
    let handicap = |stones| Game::with_free_handicap(size, Rules::CHINESE, points(stones));
    let mut game = Game::new(size, Rules::CHINESE);
    let out_of_turn = game.play_as(Color::White, "A1".parse().unwrap()).unwrap_err();
    assert_eq!(out_of_turn.reason(), "wrong_turn");
    let uncounted = game.score().unwrap_err();
    play(&mut game, "B2 pass pass");
    let unseen = game.accept_marks(Color::Black, points("A1")).unwrap_err();
    for (message, cause) in [
        (stones("D1", "").unwrap_err().to_string(), "D1 is off the 3x3 board"),
        (stones("", "A4").unwrap_err().to_string(), "A4 is off the 3x3 board"),
        (stones("A1 B1", "B1").unwrap_err().to_string(), "B1 is both black and white"),
        (handicap("A1 D1").unwrap_err().to_string(), "D1 is off the board"),
        (handicap("A1").unwrap_err().to_string(), "a handicap of 1 has no stone"),
        (Point::new(25, 0).unwrap_err().to_string(), "from 0 to 24"),
        (Size::new(0, 9).unwrap_err().to_string(), "0x9 is not a board size"),
        ("X ? O".parse::<Board>().unwrap_err().to_string(), "'?' is not X, O or ."),
        (uncounted.to_string(), "in play"),
        (unseen.to_string(), "the marks have changed"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
    let even = Game::with_free_handicap(size, Rules::CHINESE, PointSet::EMPTY);
    assert_eq!(even, Ok(Game::new(size, Rules::CHINESE)));
}
