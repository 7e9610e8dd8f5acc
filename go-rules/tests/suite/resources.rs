//! Memory, allocation and threads.

use std::hint::black_box;

use allocation_counter::measure;
use go_rules::{
    Backend, Board, BoardError, Color, Event, Game, GameError, Group, HalfPoints, HandicapError,
    IllegalMove, Move, Outcome, ParseError, Phase, Point, PointSet, Points, Rules, Score, Size,
};

use crate::naive::zobrist_key;
use crate::support::{cases, on_every_backend, parsed, play};

#[test]
fn a_board_is_small_and_never_allocates() {
    assert!(size_of::<Board>() <= 320);
    let case = cases("selfplay.jsonl").pop().unwrap();
    let mut game = Game::new(parsed(&case["size"]), Rules::default());
    play(&mut game, case["moves"].as_str().unwrap());
    let turns: Vec<_> = game.turns().collect();
    on_every_backend(|| {
        let mut board = Board::new(game.size());
        let allocations = measure(|| {
            for &(color, mv) in &turns {
                black_box((board.legal_moves(color), board.area(), board.check(!color, mv)).0);
                board.play(color, mv).unwrap();
                black_box((board.area(), board.play(color, mv).is_ok()));
            }
        });
        assert_eq!((allocations.count_total, &board), (0, game.board()));
    });
}

#[test]
fn public_types_cross_threads() {
    fn check<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    check::<(Board, Game, Rules, Score, Group, Event, Outcome, Phase, Backend)>();
    check::<(Color, Point, Move, Size, PointSet, Points, HalfPoints)>();
    check::<(IllegalMove, GameError, BoardError, HandicapError, ParseError)>();
}

#[test]
fn threads_that_race_to_see_the_suggestion_agree() {
    let case = &cases("selfplay.jsonl")[0];
    let mut game = Game::new(parsed(&case["size"]), Rules::default());
    play(&mut game, case["moves"].as_str().unwrap());
    let expected = game.board().suggest_dead(game.to_move());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(game.dead_stones(), expected));
        }
    });
}

/// A history that was searched from end to end would take hours over this.
#[test]
fn a_million_moves_take_memory_in_proportion_and_can_be_undone() {
    const MOVES: usize = 1_000_000;
    let start = Game::new(Size::square(9).unwrap(), Rules::CHINESE);
    let (mut game, mut early) = (start.clone(), Board::default());
    let memory = measure(|| {
        while game.move_count() < MOVES {
            // Filling their own eyes keeps the players capturing for ever.
            let empty = game.board().empty_points();
            let skip = zobrist_key(game.move_count()) as usize % empty.len();
            let mut moves = empty.iter().skip(skip).chain(empty).map(Move::Play);
            game.play(moves.find(|&mv| game.is_legal(mv)).unwrap_or(Move::Pass)).unwrap();
            if game.phase() == Phase::Marking {
                // Superko has left neither a move, so play goes on from a position that is new.
                let bits = zobrist_key(game.move_count());
                let chosen =
                    start.size().points().iter().zip(0..64).filter(|(_, n)| bits >> n & 1 == 1);
                let black = chosen.map(|(point, _)| point).collect();
                let board = Board::from_stones(start.size(), black, PointSet::EMPTY).unwrap();
                game.set_up(board, Color::White).unwrap();
            }
            if game.move_count() == 40 {
                early = *game.board();
            }
        }
    });
    assert!(memory.bytes_max < 64 * MOVES as u64, "{} bytes", memory.bytes_max);
    assert!(game.has_seen(&early, Color::Black));
    assert!(game.moves().filter(|&mv| mv == Move::Pass).count() < MOVES / 4);
    assert_eq!(game.positions().last(), Some(*game.board()));
    while game.undo().is_some() {}
    assert!(game == start && !game.has_seen(&early, Color::Black));
}

#[test]
fn a_ko_can_go_round_a_million_times_under_simple_ko() {
    let board = ".XO..\nXO.O.\n.XO..".parse().unwrap();
    let mut game = Game::from_board(board, Color::Black, Rules::JAPANESE);
    let cycle = ["C2", "pass", "pass", "B2", "pass", "pass"].map(|mv| mv.parse::<Move>().unwrap());
    for (number, &mv) in cycle.iter().cycle().take(1_000_000).enumerate() {
        game.play(mv).unwrap();
        assert_eq!(game.is_repetition(), number > 0 && mv != Move::Pass);
        if game.phase() == Phase::Marking {
            game.resume(game.to_move()).unwrap();
        }
    }
    assert_eq!(game.captures(Color::Black), 166_667);
}
