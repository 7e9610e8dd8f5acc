//! Whole games against the naive referee.

use go_rules::{
    Board, Color, Event, Game, IllegalMove, KoRule, Move, Phase, PointSet, Rules, Size,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::lockstep::{Call, INSPECT, LAST_PLAY, Lockstep, PLAY_ACTION, RESUME, UNDO, rules};
use crate::support::{
    cases, for_all, for_all_on_every_backend, games, new_games, on_every_backend, parsed, play,
    scripts, sizes,
};

fn run((game, script): (Game, Vec<Call>)) {
    let mut pair = Lockstep::new(game);
    script.into_iter().for_each(|call| pair.call(call));
    pair.inspect();
}

#[test]
fn tiny_games_agree_with_the_model() {
    for_all_on_every_backend(300, (new_games(sizes(3)), scripts(200)), run);
}

#[test]
fn small_games_agree_with_the_model() {
    for_all_on_every_backend(100, (new_games(sizes(7)), scripts(300)), run);
}

#[test]
fn games_of_any_size_agree_with_the_model() {
    for_all_on_every_backend(30, (new_games(sizes(25)), scripts(200)), run);
}

/// The history keeps a whole board every 512 steps, and grows its index there.
#[test]
fn long_games_agree_with_the_model_forwards_and_back() {
    let size = (2..=5_usize, 2..=4_usize).prop_map(|(x, y)| Size::new(x, y).unwrap());
    for_all(12, (size, any::<u16>(), vec(any::<Call>(), 4000)), |(size, bits, calls)| {
        let mut pair = Lockstep::new(Game::new(size, rules(bits).with_marking(true)));
        let mut calls = calls.into_iter().cycle();
        for target in [515, 508, 514, 511, 1030, 1020, 1026, 490, 600, 1] {
            while pair.model.states.len() != target {
                let [kind, low, high] = calls.next().unwrap();
                let kind = match pair.game.phase() {
                    _ if pair.model.states.len() > target => UNDO,
                    Phase::Playing => kind,
                    Phase::Marking => RESUME,
                    Phase::Finished => UNDO,
                };
                pair.call([kind, low, high]);
            }
            pair.inspect();
        }
    });
}

#[test]
fn self_play_agrees_with_the_model() {
    let games = cases("selfplay.jsonl");
    on_every_backend(|| {
        for case in games.iter().step_by(7) {
            let size: Size = parsed(&case["size"]);
            let mut pair = Lockstep::new(Game::new(size, Rules::CHINESE));
            for (number, mv) in parsed::<String>(&case["moves"]).split(' ').enumerate() {
                let [low, high, ..] = size.action(mv.parse().unwrap()).unwrap().to_le_bytes();
                pair.call([PLAY_ACTION, low, high]);
                if number % 50 == 49 {
                    pair.call([INSPECT, 0, 0]);
                }
            }
            assert_eq!(pair.game.phase(), Phase::Marking);
        }
    });
}

/// All that a caller can see of a game, apart from equality.
fn view(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let accepted = Color::ALL.map(|color| (game.accepted(color), game.captures(color)));
    let history = (game.positions().collect::<Vec<_>>(), game.turns().collect::<Vec<_>>());
    let ending = (game.phase(), game.dead_stones(), game.outcome(), game.score());
    (*game.board(), game.to_move(), game.legal_moves(), accepted, history, ending)
}

#[test]
fn undo_restores_everything_and_a_refused_call_changes_nothing() {
    for_all(150, (new_games(sizes(5)), scripts(100)), |(game, script)| {
        let mut pair = Lockstep::new(game);
        let depth = |pair: &Lockstep| pair.model.states.len() + pair.model.ending.iter().count();
        let marks = |pair: &Lockstep| (pair.model.now().dead, pair.model.now().accepted);
        for call in script {
            pair.model.dead_stones();
            let (before, old_depth, old_marks) = (pair.game.clone(), depth(&pair), marks(&pair));
            pair.call(call);
            let mut restored = pair.game.clone();
            if depth(&pair) > old_depth {
                assert_ne!(restored, before);
                let event = restored.undo().unwrap();
                let mut again = restored.clone();
                again.apply(event).unwrap();
                assert_eq!((view(&again), &again), (view(&pair.game), &pair.game));
            } else if depth(&pair) < old_depth || marks(&pair) != old_marks {
                assert_ne!(restored, before);
                continue;
            }
            assert_eq!((view(&restored), &restored), (view(&before), &before));
        }
    });
}

#[test]
fn the_scripts_reach_every_refusal() {
    let reasons = std::cell::RefCell::new(std::collections::BTreeSet::new());
    for_all(40, (new_games(sizes(3)), scripts(200)), |(game, script)| {
        let mut pair = Lockstep::new(game);
        for call in script.into_iter().filter(|&[kind, ..]| kind <= LAST_PLAY) {
            pair.call(call);
            let verdicts =
                Size::square(3).unwrap().points().iter().map(|p| pair.game.check(p.into()));
            reasons.borrow_mut().extend(verdicts.filter_map(|v| Some(v.err()?.reason())));
        }
    });
    let expected = ["ko", "not_in_play", "occupied", "off_board", "suicide", "superko"];
    assert!(reasons.take().into_iter().eq(expected));
}

#[test]
fn undo_gives_back_a_ko_ban_and_a_move_can_be_played_again() {
    let mut game =
        Game::from_board(".XO..\nXO.O.\n.XO..".parse().unwrap(), Color::Black, Rules::CHINESE);
    play(&mut game, "C2 E3");
    game.undo();
    let retake: Move = "B2".parse().unwrap();
    assert_eq!(game.check(retake), Err(IllegalMove::Ko(retake.point().unwrap())));
    game.undo();
    play(&mut game, "C2 E3 pass B2");
    assert_eq!((game.captures(Color::Black), game.captures(Color::White)), (1, 1));
}

/// Black stones whose keys cancel. Any 65 keys of 64 bits have such a subset.
fn stones_that_hash_to_zero(candidates: PointSet) -> PointSet {
    let mut basis: Vec<(u64, PointSet)> = Vec::new();
    for point in candidates {
        let mut row = (Board::default().zobrist_after(Color::Black, point.into()), point.into());
        for &(key, stones) in &basis {
            if row.0 ^ key < row.0 {
                row = (row.0 ^ key, row.1 ^ stones);
            }
        }
        if row.0 == 0 {
            return row.1;
        }
        basis.push(row);
    }
    panic!("the keys are independent");
}

#[test]
fn superko_is_decided_on_the_stones_when_whole_hashes_collide() {
    let size = Size::default();
    let stones = stones_that_hash_to_zero(size.points());
    let twin = Board::from_stones(size, stones, PointSet::EMPTY).unwrap();
    assert_eq!(twin.zobrist(), Board::new(size).zobrist());
    assert_ne!(twin, Board::new(size));

    let last = stones.first().unwrap();
    for ko in [KoRule::Positional, KoRule::Situational] {
        // Black has had more stones, on these very points, so no shortcut rules out a repetition.
        let crowded = stones | size.points().iter().skip(200).take(100).collect();
        let mut game = Game::from_board(Board::new(size), Color::White, Rules::CHINESE.with_ko(ko));
        let spare = crowded.iter().last().unwrap();
        let decoy = (stones - last.into()) | spare.into();
        for black in [crowded, decoy, stones - last.into()] {
            let board = Board::from_stones(size, black, PointSet::EMPTY).unwrap();
            game.set_up(board, Color::Black).unwrap();
        }
        assert!(!game.has_seen(&twin, Color::White));
        assert!(game.legal_moves().contains(last));
        game.play(last.into()).unwrap();
        assert!(*game.board() == twin && !game.is_repetition());

        // The true repetition is still found behind a newer position with the same hash.
        game.set_up(Board::new(size), Color::White).unwrap();
        game.set_up(twin.without(last.into()), Color::Black).unwrap();
        assert_eq!(game.play(last.into()), Err(IllegalMove::Superko { point: last, repeats: 1 }));
    }
}

#[test]
fn the_turns_are_the_moves_among_the_events_from_either_end() {
    for_all(100, games(5), |game| {
        let played = |event| match event {
            Event::Move { color, mv, .. } => Some((color, mv)),
            _ => None,
        };
        let expected: Vec<_> = game.events().filter_map(played).collect();
        let (mut ours, mut theirs) = (game.turns(), expected.into_iter());
        while theirs.len() > 0 {
            assert_eq!(ours.len(), theirs.len());
            assert_eq!((ours.next(), ours.next_back()), (theirs.next(), theirs.next_back()));
        }
        assert_eq!((ours.len(), ours.next()), (0, None));
    });
}
