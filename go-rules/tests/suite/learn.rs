//! Arrays, planes and batches against their definitions.

use go_rules::learn::{ArrayError, Batch, BatchError, PLANES};
use go_rules::{Board, Color, Counting, Event, Game, Move, Phase, Rules, Size, Symmetry};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::lockstep;
use crate::support::{boards, for_all, for_all_on_every_backend, games, play, sizes};

fn naive_planes(game: &Game, mover: Color) -> Vec<u8> {
    let positions: Vec<Board> = game.positions().collect();
    let mut planes = Vec::new();
    for age in 0..8 {
        let board = positions.iter().rev().nth(age).copied().unwrap_or(Board::new(game.size()));
        for color in [mover, !mover] {
            planes
                .extend(game.size().points().iter().map(|p| u8::from(board.get(p) == Some(color))));
        }
    }
    planes.resize(PLANES * game.size().point_count(), u8::from(mover == Color::Black));
    planes
}

fn naive_mask(game: &Game) -> Vec<bool> {
    (0..).map_while(|action| game.size().move_at(action)).map(|mv| game.is_legal(mv)).collect()
}

#[test]
fn planes_and_masks_match_their_definitions() {
    for_all_on_every_backend(60, prop_oneof![games(5), games(25)], |game| {
        let expected = naive_planes(&game, game.to_move());
        assert_eq!(game.planes(), expected);
        let mut dirty = vec![7; expected.len()];
        game.write_planes(&mut dirty).unwrap();
        assert_eq!(dirty, expected);
        assert!(game.write_planes(&mut dirty[1..]).is_err());

        assert_eq!(game.legal_mask(), naive_mask(&game));
        let mut dirty = vec![true; game.size().point_count() + 1];
        game.write_legal_mask(&mut dirty).unwrap();
        assert_eq!(dirty, naive_mask(&game));
        assert!(game.write_legal_mask(&mut dirty[1..]).is_err());

        let score = game.score_as_it_stands();
        let owners = game.size().points().iter().map(|p| score.owner(p).map_or(0, Color::sign));
        assert!(owners.eq(score.ownership()));
    });
}

#[test]
fn samples_show_the_position_before_each_move() {
    for_all(60, games(7), |mut game| {
        let samples: Vec<_> =
            game.samples().map(|s| (s.color, s.mv, *s.board(), s.planes())).collect();
        assert_eq!(samples.len(), game.move_count());
        for sample in samples.into_iter().rev() {
            let (color, mv) = loop {
                if let Event::Move { color, mv, .. } = game.undo().unwrap() {
                    break (color, mv);
                }
            };
            assert_eq!(sample, (color, mv, *game.board(), naive_planes(&game, color)));
        }
    });
}

#[test]
fn arrays_describe_the_board_and_turn_with_it() {
    for_all_on_every_backend(40, (boards(sizes(25)), 0..8_usize), |(board, symmetry)| {
        let (size, array, symmetry) = (board.size(), board.to_array(), Symmetry::ALL[symmetry]);
        let (counts, area, areas) = (board.liberty_counts(), board.area(), board.area_array());
        let mask = area.black.to_mask(size);
        for (action, point) in size.points().iter().enumerate() {
            assert_eq!(array[action], board.get(point).map_or(0, Color::sign));
            assert_eq!(usize::from(counts[action]), board.liberties(point).len());
            assert_eq!(mask[action], area.black.contains(point));
            assert_eq!(
                areas[action],
                i8::from(mask[action]) - i8::from(area.white.contains(point))
            );
        }
        assert_eq!(Board::from_array(size, &array), Ok(board.with_ko(None).unwrap()));

        let turned = board.transformed(symmetry);
        let (twice, turned_twice) = (array.repeat(2), turned.to_array().repeat(2));
        assert_eq!(symmetry.planes(size, &twice), Ok(turned_twice));
        let mask = |board| Game::from_board(board, Color::Black, Rules::CHINESE).legal_mask();
        assert_eq!(symmetry.policy(size, &mask(board)), Ok(mask(turned)));
    });
}

#[test]
fn bad_arrays_are_refused_with_their_cause() {
    let size = Size::new(2, 1).unwrap();
    let message = |array: &[i8]| Board::from_array(size, array).unwrap_err().to_string();
    assert_eq!(message(&[0]), "the board should have 2 elements, not 1");
    assert!(message(&[0, 2]).starts_with("2 at B1 is not"));
    assert_eq!(message(&[1, 1]), "the black group at A1 B1 has no liberty");
    assert!(matches!(Symmetry::FlipRows.policy(size, &[0; 4]), Err(ArrayError::Length { .. })));
}

#[test]
fn a_batch_is_that_many_games_through_resets() {
    let choices = vec(any::<[u16; 5]>(), 80);
    let strategy = (sizes(4), any::<u16>(), prop::option::of(1..30_usize), 0..7_usize, choices);
    for_all_on_every_backend(25, strategy, |(size, bits, limit, chunk, choices)| {
        let rules = lockstep::rules(bits).with_counting(Counting::Area);
        let mut batch = Batch::new(5, size, rules, limit).unwrap();
        let mut games = vec![Game::new(size, rules); 5];
        let mut step = batch.observe();
        for choices in choices {
            let choose = |(game, choice): (&Game, u16)| {
                let legal = game.legal_moves();
                let point = legal.iter().nth(usize::from(choice) % (legal.len() + 1));
                size.action(point.map_or(Move::Pass, Move::Play)).unwrap()
            };
            let actions: Vec<usize> = games.iter().zip(choices).map(choose).collect();
            let mut whole = batch.clone();
            let job = batch.prepare(Some(&actions), step.buffers()).unwrap();
            job.chunks(chunk).for_each(|part| part.run());
            assert_eq!(whole.step(&actions).unwrap(), step);
            assert_eq!(whole, batch);

            for (slot, game) in games.iter_mut().enumerate() {
                let mover = game.to_move();
                game.play(size.move_at(actions[slot]).unwrap()).unwrap();
                let ended = game.phase() != Phase::Playing;
                let cut = !ended && game.move_count() == limit.unwrap_or(2 * size.point_count());
                let outcome = ended.then(|| game.score_as_it_stands().outcome());
                let reward = match outcome.and_then(|outcome| outcome.winner()) {
                    Some(winner) if winner == mover => 1.0,
                    Some(_) => -1.0,
                    None => 0.0,
                };
                assert_eq!((step.terminated[slot], step.truncated[slot]), (ended, cut));
                assert_eq!((step.mover[slot], step.rewards[slot]), (mover.sign(), reward));
                if ended || cut {
                    let finished = batch.finished(slot).unwrap();
                    assert_eq!((finished.planes(), finished.outcome()), (game.planes(), outcome));
                    *game = Game::new(size, rules);
                }
                assert_eq!(batch.game(slot), Some(&*game));
                assert_eq!(step.to_move[slot], game.to_move().sign());
            }
            let planes = games.iter().flat_map(|game| naive_planes(game, game.to_move()));
            assert!(planes.eq(step.planes.iter().copied()));
            assert!(games.iter().flat_map(naive_mask).eq(step.legal_mask.iter().copied()));
        }
        #[cfg(feature = "serde")]
        assert_eq!(
            postcard::from_bytes(&postcard::to_allocvec(&batch).unwrap()),
            Ok(batch.clone())
        );
        batch.reset();
        assert_eq!(batch, Batch::new(5, size, rules, limit).unwrap());
    });
}

#[test]
fn a_refused_call_leaves_a_batch_unchanged() {
    let size = Size::square(5).unwrap();
    let mut batch = Batch::new(3, size, Rules::CHINESE, None).unwrap();
    let mut game = Game::new(size, Rules::CHINESE);
    play(&mut game, "A1");
    batch.set_game(2, game.clone()).unwrap();
    let before = batch.clone();

    let error = batch.step(&[0, 0, 0]).unwrap_err();
    assert_eq!(error.to_string(), "game 2: A1 is illegal: the point is occupied [occupied]");
    assert!(matches!(batch.step(&[0, 26, 1]), Err(BatchError::NoSuchAction { game: 1, .. })));
    assert!(matches!(batch.step(&[0, 0]), Err(BatchError::Array(_))));
    let mut small = Batch::new(2, size, Rules::CHINESE, None).unwrap().observe();
    assert!(matches!(batch.prepare(None, small.buffers()), Err(BatchError::Array(_))));
    assert_eq!(batch.set_game(3, game.clone()), Err(BatchError::NoSuchSlot(3)));
    assert!(matches!(batch.set_game(0, Game::default()), Err(BatchError::OtherGame { .. })));
    assert!(batch.set_game(0, Game::new(size, Rules::AGA)).is_err());
    play(&mut game, "pass pass");
    assert_eq!(batch.set_game(0, game), Err(BatchError::NotInPlay(Phase::Marking)));
    assert_eq!(batch, before);

    let new = |games, rules, limit| Batch::new(games, size, rules, limit).unwrap_err();
    assert_eq!(new(1, Rules::JAPANESE, None), BatchError::TerritoryRules);
    assert_eq!(new(1, Rules::CHINESE, Some(0)), BatchError::NoMoves);
    assert_eq!(new(0, Rules::CHINESE, None), BatchError::GameCount(0));
    assert_eq!(new(usize::MAX, Rules::CHINESE, None), BatchError::GameCount(usize::MAX));
}
