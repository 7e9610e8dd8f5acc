//! A diagram is refused, or gives a sound board that has its every stone and prints back to itself.
#![no_main]

use go_rules::{Board, Color, Game, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = match text.parse::<Board>() {
        Ok(board) => board,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(board.to_string().parse(), Ok(board));
    assert_eq!(board.rows().join("\n").parse(), Ok(board));
    assert!(board.groups().all(|group| !group.liberties.is_empty()));
    assert_eq!(text.matches(['.', '+']).count(), board.empty_points().len());

    // Whatever the marks, no point is counted twice.
    let dead = board.in_atari(Color::Black) | board.in_atari(Color::White);
    let score = Game::from_board(board, Color::Black, Rules::JAPANESE).score_with_dead(dead);
    let owned = Color::ALL.map(|color| score.stones[color].len() + score.territory[color].len());
    assert_eq!(owned[0] + owned[1] + score.neutral.len(), board.size().point_count());
});
