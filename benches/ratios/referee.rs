//! Playing, listing moves, counting and copying.

use std::hint::black_box;

use go_rules::Game;

use crate::games::Games;
use crate::inputs::endless;
use crate::peers::{BoardGame, GoGameBoard, OurBoard, Referee, SpookyGo};
use crate::table::{Side, Table, side};

pub fn rows(table: &mut Table) {
    let games = &Games::selfplay();
    let mut row = |work, target, ours: Option<Side<'static>>, peer| {
        table.compare(work, Some(target), ours.unwrap(), peer);
    };
    row(
        "`Board`: replay, a move",
        8.0,
        replay::<OurBoard, false>(games),
        replay::<GoGameBoard, false>(games),
    );
    row(
        "`Game`: replay with superko and undo, a move",
        5.0,
        replay::<Game, false>(games),
        replay::<BoardGame, false>(games),
    );
    row(
        "`Game`: legal moves with superko, then play",
        20.0,
        replay::<Game, true>(games),
        replay::<GoGameBoard, true>(games),
    );
    row("Area of a final position", 40.0, area::<OurBoard>(games), area::<SpookyGo<6>>(games));
    row("Clone a finished `Game`", 2.0, clone::<Game>(games), clone::<BoardGame>(games));

    let (long, short) = (endless(1, 1_000_000), endless(200, 5000));
    let short = replay::<Game, false>(&short).map(|side| side.named("our own games of 5,000"));
    table.compare(
        "A game of a million moves, a move",
        None,
        replay::<Game, false>(&long).unwrap(),
        short,
    );
}

pub fn converted<R: Referee>(games: &Games) -> Vec<Vec<R::Move>> {
    games.moves.iter().map(|moves| moves.iter().map(|&mv| R::convert(mv)).collect()).collect()
}

/// Plays every game from a copy of the empty board, with `LIST` finding the legal moves each turn.
pub fn replay<R: Referee + 'static, const LIST: bool>(games: &Games) -> Option<Side<'static>> {
    let (start, moves) = (R::start(games.size)?, converted::<R>(games));
    Some(side(R::NAME, games.move_count(), move || {
        let mut accepted = 0;
        for moves in &moves {
            let mut referee = start.clone();
            for &mv in moves {
                if LIST {
                    referee.list_moves();
                }
                accepted += u64::from(referee.play(mv));
            }
            black_box(&referee);
        }
        accepted
    }))
}

/// Asks one question of each game's last position, and sums the answers.
pub fn at_the_end<R: Referee + 'static>(
    games: &Games,
    question: impl Fn(&R) -> u64 + 'static,
) -> Option<Side<'static>> {
    let start = R::start(games.size)?;
    let finish = |moves: Vec<R::Move>| {
        let mut referee = start.clone();
        moves.into_iter().all(|mv| referee.play(mv)).then_some(referee)
    };
    let ends: Vec<R> = converted::<R>(games).into_iter().map(finish).collect::<Option<_>>()?;
    Some(side(R::NAME, ends.len(), move || {
        ends.iter().fold(0, |sum: u64, end| sum.wrapping_add(question(black_box(end))))
    }))
}

pub fn area<R: Referee + 'static>(games: &Games) -> Option<Side<'static>> {
    at_the_end(games, |end: &R| end.area_lead() as u64)
}

pub fn clone<R: Referee + 'static>(games: &Games) -> Option<Side<'static>> {
    at_the_end(games, |end: &R| {
        black_box(&end.clone());
        1
    })
}
