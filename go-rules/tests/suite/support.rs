//! What the suite's modules share: backends, seeded runs, random boards and games, and case files.

use std::sync::{Mutex, PoisonError};

use go_rules::{Backend, Board, Color, Game, Move, PointSet, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::lockstep::{self, Call};
use crate::naive::Position;

/// Runs a test on each backend of this CPU. Forcing one is process-wide, so no other code may.
pub fn on_every_backend(mut test: impl FnMut()) {
    static FORCING: Mutex<()> = Mutex::new(());
    let _guard = FORCING.lock().unwrap_or_else(PoisonError::into_inner);
    // The best goes last, and so stays in use.
    for backend in Backend::available().collect::<Vec<_>>().into_iter().rev() {
        backend.force().unwrap();
        println!("on {backend}");
        test();
    }
}

/// Tests seeded cases. `GO_RULES_SEED` picks others, and `GO_RULES_EFFORT` multiplies their number.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let setting = |name| std::env::var(name).map_or(1, |value| value.parse::<u32>().unwrap());
    let config = Config {
        cases: cases * setting("GO_RULES_EFFORT"),
        rng_seed: RngSeed::Fixed(setting("GO_RULES_SEED").into()),
        failure_persistence: None,
        ..Config::default()
    };
    let verdict = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}

/// [`for_all`] on every backend.
pub fn for_all_on_every_backend<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    on_every_backend(|| for_all(cases, &strategy, &test));
}

pub fn sizes(longest_side: usize) -> impl Strategy<Value = Size> + Clone {
    (1..=longest_side, 1..=longest_side)
        .prop_map(|(width, height)| Size::new(width, height).unwrap())
}

pub fn colors() -> impl Strategy<Value = Color> {
    any::<bool>().prop_map(|white| Color::ALL[usize::from(white)])
}

/// Boards from nearly empty to nearly full, some with long snakes, some with a ko ban.
pub fn boards(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Board> {
    let emptiness = prop_oneof![0..40_u8, 0..120_u8, any::<u8>()];
    (sizes, emptiness, any::<u8>(), 0..8, vec(any::<[u8; 3]>(), 625)).prop_map(
        |(size, emptiness, blackness, style, noise)| {
            let mut position = Position::empty(size);
            for at in position.all() {
                let (point, [empty, black, stray]) = (position.point(at), noise[at]);
                let (column, row) = (point.column(), point.row());
                let random = Color::ALL[usize::from(black >= blackness)];
                position.cells[at] = match style {
                    0 if stray > 1 => snake(column, row, size.width(), empty < emptiness / 8),
                    1 if stray > 1 => snake(row, column, size.height(), empty < emptiness / 8),
                    2 if stray > 3 => snake(row, column, size.height(), true),
                    _ if empty < emptiness => None,
                    3 | 4 if stray > 40 => Some(Color::ALL[(column / 5 + row / 4) % 2]),
                    _ => Some(random),
                };
            }
            // Taking out one stone, and not its group, leaves the board crowded.
            for at in position.all().map(|at| (at + usize::from(blackness)) % size.point_count()) {
                if !position.clone().clear_if_smothered(at).is_empty() {
                    position.cells[at] = None;
                }
            }
            let board = position.board();
            let bans =
                size.points().iter().flat_map(|point| Color::ALL.map(|color| (point, color)));
            let mut banned = bans.filter_map(|ban| board.with_ko(Some(ban)).ok());
            banned.nth(usize::from(blackness % 3)).unwrap_or(board)
        },
    )
}

/// A cell of a black chain that winds over the whole board, with White or a gap between its coils.
fn snake(along: usize, across: usize, length: usize, gap: bool) -> Option<Color> {
    let bend = if across % 4 == 1 { length - 1 } else { 0 };
    match across.is_multiple_of(2) || along == bend {
        true => Some(Color::Black),
        false => (!gap).then_some(Color::White),
    }
}

/// Games at their start, with any rules: even, with a handicap, or from a position.
pub fn new_games(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Game> {
    (boards(sizes), colors(), any::<u16>(), 0..3, 0..5_usize).prop_map(
        |(board, to_move, bits, kind, handicap)| {
            let (size, rules) = (board.size(), lockstep::rules(bits));
            match kind {
                0 => Game::with_handicap(size, rules, handicap).ok(),
                1 => Game::from_handicap_board(board, to_move, rules, handicap).ok(),
                _ => None,
            }
            .unwrap_or_else(|| Game::new(size, rules))
        },
    )
}

pub fn scripts(longest: usize) -> impl Strategy<Value = Vec<Call>> {
    vec(any::<Call>(), 0..=longest)
}

/// Games that any calls have been made on.
pub fn games(longest_side: usize) -> impl Strategy<Value = Game> {
    (new_games(sizes(longest_side)), scripts(80)).prop_map(|(game, script)| {
        let mut pair = lockstep::Lockstep::new(game);
        script.into_iter().for_each(|call| pair.call(call));
        pair.game
    })
}

/// The lines of a file in tests/data.
pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(value: &Value) -> T {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned).parse().unwrap()
}

pub fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(value: &Value) -> Vec<T> {
    value.as_array().unwrap().iter().map(parsed).collect()
}

pub fn point_list(value: &Value) -> PointSet {
    list(value).into_iter().collect()
}

pub fn diagram(rows: &Value) -> Board {
    list::<String>(rows).join("\n").parse().unwrap()
}

/// The points named in a text, with spaces between.
pub fn points(names: &str) -> PointSet {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// Plays the moves named in a text, with spaces between.
pub fn play(game: &mut Game, moves: &str) {
    for mv in moves.split_whitespace() {
        game.play(mv.parse::<Move>().unwrap()).unwrap();
    }
}
