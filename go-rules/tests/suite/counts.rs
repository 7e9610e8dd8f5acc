//! Published counts that only a correct referee reproduces.
//!
//! Legal positions and complete games are from Tromp and Farnebäck, "Combinatorics of Go". The
//! numbers of move sequences were computed with the crate board-game 0.8.2.

use go_rules::{Board, Game, Move, Phase, PointSet, Rules, Size};

use crate::support::on_every_backend;

/// How many colourings of the remaining points leave every group a liberty.
fn legal_positions(size: Size, remaining: PointSet, black: PointSet, white: PointSet) -> u64 {
    let Some(point) = remaining.first().map(PointSet::from) else {
        return Board::from_stones(size, black, white).is_ok().into();
    };
    [(black, white), (black | point, white), (black, white | point)]
        .map(|(black, white)| legal_positions(size, remaining - point, black, white))
        .iter()
        .sum()
}

fn check_legal_positions(width: usize, height: usize, expected: u64) {
    for size in [Size::new(width, height).unwrap(), Size::new(height, width).unwrap()] {
        let found = legal_positions(size, size.points(), PointSet::EMPTY, PointSet::EMPTY);
        assert_eq!(found, expected, "{size}");
    }
}

/// The sum of `count` over the games one move on.
fn after_each_move(game: &mut Game, mut count: impl FnMut(&mut Game) -> u64) -> u64 {
    let moves = game.legal_moves().iter().map(Move::Play).chain([Move::Pass]);
    moves.fold(0, |total, mv| {
        game.play(mv).unwrap();
        let games = count(game);
        game.undo();
        total + games
    })
}

fn complete_games(game: &mut Game) -> u64 {
    if game.phase() == Phase::Playing { after_each_move(game, complete_games) } else { 1 }
}

fn sequences(game: &mut Game, depth: usize) -> u64 {
    match (game.phase(), depth) {
        (Phase::Playing, 1) => game.legal_moves().len() as u64 + 1,
        (Phase::Playing, _) => after_each_move(game, |game| sequences(game, depth - 1)),
        _ => 0,
    }
}

fn check_sequences(most: u64) {
    let table: [(usize, bool, &[u64]); 4] = [
        (3, false, &[10, 91, 738, 5281, 33384, 179712, 842696, 3271208, 11279096]),
        (3, true, &[10, 91, 738, 5281, 33384, 180768, 857576, 3474312, 12912040]),
        (5, false, &[26, 651, 15650, 361041, 7984104]),
        (19, false, &[362, 130683, 47046242]),
    ];
    for (side, suicide, counts) in table {
        let mut game = Game::new(Size::square(side).unwrap(), Rules::CHINESE.with_suicide(suicide));
        for (depth, &count) in (1..).zip(counts).filter(|&(_, &count)| count <= most || side > 3) {
            assert_eq!(sequences(&mut game, depth), count, "side {side}, depth {depth}");
        }
    }
}

#[test]
fn legal_positions_up_to_3x4() {
    on_every_backend(|| {
        for (length, count) in (1..).zip([1, 5, 15, 41, 113, 313]) {
            check_legal_positions(1, length, count);
        }
        for (width, height, count) in [(2, 2, 57), (2, 3, 489), (2, 4, 4125), (3, 3, 12675)] {
            check_legal_positions(width, height, count);
        }
    });
    check_legal_positions(3, 4, 321_689);
}

#[test]
#[ignore = "slow: `make conformance` runs it"]
fn legal_positions_of_4x4() {
    let size = Size::square(4).unwrap();
    assert_eq!(legal_positions(size, size.points(), PointSet::EMPTY, PointSet::EMPTY), 24_318_165);
}

#[test]
fn complete_games_on_a_line() {
    on_every_backend(|| {
        for (length, count) in (1..).zip([1, 9, 907]) {
            let mut game = Game::new(Size::new(1, length).unwrap(), Rules::TROMP_TAYLOR);
            assert_eq!(complete_games(&mut game), count);
        }
    });
}

#[test]
fn move_sequences() {
    on_every_backend(|| check_sequences(1_000_000));
}

#[test]
#[ignore = "slow: `make conformance` runs it"]
fn move_sequences_to_the_full_depth() {
    on_every_backend(|| check_sequences(u64::MAX));
}
