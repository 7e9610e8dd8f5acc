//! The serde formats and the hashes, which every later release must still read.

use std::fmt::Debug;

use go_rules::{Board, Color, Event, Game, Leniency, Phase, PointSet, Rules, Size};
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{boards, for_all, games, play, points, sizes};

const PINNED_JSON: &str = include_str!("../data/game-v1.json");
const PINNED_COMPACT: &[u8] = include_bytes!("../data/game-v1.postcard");

/// The value after a trip through JSON, and after one through a format with no names in it.
fn copies<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> [T; 2] {
    let copies: [T; 2] = [
        serde_json::from_slice(&serde_json::to_vec(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ];
    copies.iter().for_each(|copy| assert_eq!(copy, value));
    copies
}

#[test]
fn every_game_comes_back_equal_and_stays_so_under_undo() {
    for_all(400, prop_oneof![9 => games(4), 1 => games(25)], |mut game| {
        let mut loaded = copies(&game);
        copies(&(game.rules(), game.phase(), game.outcome(), game.score_as_it_stands()));
        for copy in &loaded {
            assert_eq!(serde_json::to_value(copy).unwrap(), serde_json::to_value(&game).unwrap());
        }
        while let Some(event) = game.undo() {
            for copy in &mut loaded {
                assert_eq!(copy.undo().as_ref(), Some(&event));
                assert_eq!((copy.phase(), copy.dead_stones()), (game.phase(), game.dead_stones()));
            }
        }
    });
}

#[test]
fn boards_come_back_with_their_ko() {
    for_all(200, boards(sizes(25)), |board| {
        copies(&(board, board.size(), board.area()));
    });
}

/// A game with an event of every kind.
fn pinned_game() -> Game {
    let start: Board = ".XO..\nX.XO.\n.XO..".parse().unwrap();
    let start = start.with_ko(Some(("B2".parse().unwrap(), Color::White))).unwrap();
    let rules = Rules::JAPANESE.with_suicide(true).with_komi("-2.5".parse().unwrap());
    let mut game = Game::from_handicap_board(start, Color::White, rules, 2).unwrap();
    game.play_with(Color::White, "B2".parse().unwrap(), Leniency::Forced).unwrap();
    game.play_with(Color::White, "E1".parse().unwrap(), Leniency::OutOfTurn).unwrap();
    game.set_up(game.board().without(points("A2")), Color::White).unwrap();
    play(&mut game, "A2 pass pass");
    game.set_dead(points("B1 B3")).unwrap();
    game.accept(Color::White).unwrap();
    game.resume(Color::Black).unwrap();
    game.time_out(Color::Black).unwrap();
    game
}

#[test]
fn version_1_is_read_and_written_as_pinned() {
    let game = pinned_game();
    assert_eq!(serde_json::from_str::<Game>(PINNED_JSON).unwrap(), game);
    assert_eq!(postcard::from_bytes::<Game>(PINNED_COMPACT).unwrap(), game);
    assert_eq!(json!(game), serde_json::from_str::<Value>(PINNED_JSON).unwrap());
    assert_eq!(postcard::to_allocvec(&game).unwrap(), PINNED_COMPACT);
}

#[test]
fn loading_never_suggests_marks_again() {
    let board = ".X.XO.\nXXXX..".parse().unwrap();
    let mut game = Game::from_board(board, Color::Black, Rules::CHINESE);
    play(&mut game, "pass pass");
    let mut stored = json!(game);
    assert_eq!(stored["events"][2]["marks"]["dead"], json!(game.dead_stones()));

    // What another release suggested stands, however odd.
    let odd = board.stones(Color::Black);
    stored["events"][2]["marks"]["dead"] = json!(odd);
    let loaded: Game = serde_json::from_value(stored).unwrap();
    assert_eq!((loaded.phase(), loaded.dead_stones()), (Phase::Marking, odd));
}

#[test]
fn an_impossible_game_is_refused_with_its_cause() {
    for (path, value, cause) in [
        ("/version", json!(2), "format version 2"),
        ("/handicap", json!(15), "handicap of 15"),
        ("/rules/komi", json!("6.4"), "\"6.4\""),
        ("/rules/ko", json!("natural"), "\"natural\""),
        ("/start/rows", json!(["XO", "OO"]), "has no liberty"),
        ("/start/rows", json!(["X.", "."]), "line 2"),
        ("/start/rows", json!([]), "no rows"),
        ("/start/ko", json!(["A1", "white"]), "no ko to retake at A1"),
        ("/events/0", json!({"move": ["white", "B2"]}), "event 1: B2 is illegal: it retakes"),
        ("/events/0", json!({"forced_move": ["white", "C2"]}), "occupied"),
        ("/events/0", json!({"forced_move": ["white", "F1"]}), "off the board"),
        ("/events/0", json!({"resume": "black"}), "the game is playing"),
        ("/events/0", json!({"end": "B+R"}), "event 2"),
        ("/events/0", json!({"dance": "black"}), "unknown variant"),
        ("/events/1", json!({"move": ["white", "E1"]}), "black's turn"),
        ("/events/2/setup/board/rows", json!(["..."]), "3x1"),
        ("/events/6/marks/dead", json!(["E3"]), "no stone on E3"),
        ("/events/6/marks/dead", json!(["A2"]), "B2 is left out"),
        ("/events/6/marks/accepted/black", json!(true), "event 8"),
        ("/events/6/marks/accepted", json!({"black": true, "whlte": true}), "unknown field"),
        ("/events/8/end", json!("B+3.5"), "only a count"),
    ] {
        let mut stored: Value = serde_json::from_str(PINNED_JSON).unwrap();
        *stored.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Game>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}

#[test]
fn a_file_cut_short_is_refused() {
    for end in 0..PINNED_COMPACT.len() {
        assert!(postcard::from_bytes::<Game>(&PINNED_COMPACT[..end]).is_err());
    }
}

#[test]
fn shuffled_events_load_only_if_they_can_be_played() {
    for_all(300, (games(3), any::<[Index; 2]>()), |(game, [first, second])| {
        let mut events: Vec<Event> = game.events().collect();
        if let len @ 1.. = events.len() {
            events.swap(first.index(len), second.index(len));
        }
        let mut stored = json!(game);
        stored["events"] = json!(events);
        let mut expected = game;
        while expected.undo().is_some() {}
        let played = events.into_iter().try_for_each(|event| expected.apply(event));
        assert_eq!(serde_json::from_value::<Game>(stored).ok(), played.ok().map(|()| expected));
    });
}

#[test]
fn small_values_are_stored_as_they_print() {
    let values = (Color::White, Size::new(9, 13).unwrap(), points("T19 A1"), PointSet::EMPTY);
    assert_eq!(json!(values), json!(["white", "9x13", ["A1", "T19"], []]));
}

#[test]
fn a_score_comes_back_only_if_it_adds_up() {
    for_all(60, games(6), |game| {
        let score = game.score_with_dead(game.board().stones(Color::White));
        assert_eq!(serde_json::from_value::<go_rules::Score>(json!(score)).unwrap(), score);
    });
    let board = "X . O .".parse().unwrap();
    let score = Game::from_board(board, Color::Black, Default::default()).score_as_it_stands();
    for (path, value, cause) in [
        ("/black", json!("999"), "totals"),
        ("/items/white/territory", json!(2), "totals"),
        ("/dead", json!(["Z25"]), "each point"),
        ("/neutral", json!([]), "each point"),
        ("/neutral", json!(["A1", "B1"]), "each point"),
    ] {
        let mut stored = json!(score);
        *stored.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<go_rules::Score>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
