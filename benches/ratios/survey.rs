//! Every kind of call on every kind of input, beside the fastest peer that can make it.

use std::fmt::Write;
use std::hint::black_box;

use board_game::board::BoardSymmetry;
use board_game::games::go as bg;
use board_game::symmetry::D4Symmetry;
use go_rules::{Backend, Board, Color, Game, Move, Point, Rules, Symmetry, sgf};

use crate::games::Games;
use crate::peers::{BoardGame, GoGameBoard, Goban, OurBoard, Referee, SpookyGo};
use crate::referee::{area, at_the_end, clone, converted, replay};
use crate::table::{Side, duration, round, save, side};

/// Our side first, then the peers'. A library that cannot play the games gives `None`.
type Sides = Vec<Option<Side<'static>>>;

/// Evaluates an expression with `R` standing for each library in turn.
macro_rules! each {
    ($($library:ty),*; spooky => $side:expr) => {
        each!($($library,)* SpookyGo<2>, SpookyGo<6>, SpookyGo<10> => $side)
    };
    ($($library:ty),* => $side:expr) => {
        vec![$({
            type R = $library;
            $side
        }),*]
    };
}

/// Times an expression on each game's last position, for a library of that type.
macro_rules! ask {
    ($games:expr, |$end:ident: $library:ty| $answer:expr) => {
        at_the_end($games, move |$end: &$library| {
            black_box(&$answer);
            1
        })
    };
}

/// As `ask`, with an argument worked out beforehand.
fn prepared<T: 'static, A>(
    name: &'static str,
    games: &Games,
    prepare: impl Fn(Game) -> T,
    call: impl Fn(&mut T) -> A + 'static,
) -> Option<Side<'static>> {
    let mut arguments: Vec<T> = games.finished().into_iter().map(prepare).collect();
    Some(side(name, arguments.len(), move || {
        arguments.iter_mut().for_each(|argument| _ = black_box(&call(black_box(argument))));
        arguments.len() as u64
    }))
}

fn new<R: Referee + 'static>(games: &Games) -> Option<Side<'static>> {
    let size = games.size;
    ask!(games, |_end: R| R::start(black_box(size)))
}

fn check_every_point<R: Referee + 'static>(games: &Games) -> Option<Side<'static>> {
    R::start(games.size)?;
    let moves: Vec<R::Move> =
        games.size.points().iter().map(|point| R::convert(point.into())).collect();
    at_the_end(games, move |end: &R| {
        black_box(moves.iter().filter(|&&mv| end.allows(mv)).count());
        1
    })
}

fn play_and_undo<R: Referee + 'static>(
    games: &Games,
    undo: fn(&mut R) -> bool,
) -> Option<Side<'static>> {
    let (mut referee, moves) = (R::start(games.size)?, converted::<R>(games));
    Some(side(R::NAME, games.move_count(), move || {
        let mut undone = 0;
        for moves in &moves {
            moves.iter().for_each(|&mv| _ = referee.play(mv));
            undone += moves.iter().filter(|_| undo(&mut referee)).count() as u64;
        }
        undone
    }))
}

fn spooky_planes<const WORDS: usize>(games: &Games) -> Option<Side<'static>> {
    let start = SpookyGo::<WORDS>::start(games.size)?;
    let prepare = |game: Game| {
        let mut peer = start.clone();
        game.moves().for_each(|mv| _ = peer.play(SpookyGo::<WORDS>::convert(mv)));
        peer
    };
    prepared("spooky_go", games, prepare, spooky_go::encode::encode_spatial_game_planes)
}

fn fen(game: Game) -> String {
    format!("{} b 0", game.board().rows().join("/").replace('X', "b").replace('O', "w"))
}

fn a_stone(game: &Game) -> Point {
    game.moves().rev().find_map(Move::point).unwrap_or(Point::new(0, 0).unwrap())
}

fn calls(games: &Games) -> Vec<(&'static str, Sides)> {
    let size = games.size;
    let is_square = size.width() == size.height();
    macro_rules! ours {
        (|$game:ident| $answer:expr) => {
            vec![ask!(games, |$game: Game| $answer)]
        };
        (|$game:ident| $answer:expr, $($peer:expr),*) => {
            vec![ask!(games, |$game: Game| $answer), $($peer),*]
        };
    }
    macro_rules! at_a_stone {
        (|$board:ident, $point:ident| $answer:expr) => {
            vec![prepared(
                "go-rules",
                games,
                |g| (*g.board(), a_stone(&g)),
                move |&mut ($board, $point)| $answer,
            )]
        };
    }
    let text = |write: fn(Game) -> String, read: fn(&mut String) -> bool| {
        prepared("go-rules", games, write, move |text| assert!(read(text)))
    };
    let (black, japanese) = (Color::Black, Rules::JAPANESE);
    vec![
        ("`Board::new`", each!(OurBoard, GoGameBoard, BoardGame, Goban => new::<R>(games))),
        ("`Game::new`", each!(Game, BoardGame, Goban; spooky => new::<R>(games))),
        (
            "`Board::play`",
            each!(OurBoard, GoGameBoard, BoardGame, Goban; spooky => replay::<R, false>(games)),
        ),
        ("`Game::play`", each!(Game, BoardGame, Goban; spooky => replay::<R, false>(games))),
        (
            "`play` and `undo`",
            vec![
                play_and_undo(games, |game: &mut Game| game.undo().is_some()),
                play_and_undo(games, SpookyGo::<2>::unmake_move),
                play_and_undo(games, SpookyGo::<6>::unmake_move),
                play_and_undo(games, SpookyGo::<10>::unmake_move),
            ],
        ),
        (
            "`Board::legal_moves`",
            each!(OurBoard, GoGameBoard, BoardGame; spooky => ask!(games, |end: R| end.list_moves())),
        ),
        (
            "`Game::legal_moves`",
            each!(Game, BoardGame, Goban; spooky => ask!(games, |end: R| end.list_moves())),
        ),
        (
            "`Board::check`, every point",
            each!(OurBoard, GoGameBoard, BoardGame; spooky => check_every_point::<R>(games)),
        ),
        (
            "`Game::check`, every point",
            each!(Game, BoardGame, Goban; spooky => check_every_point::<R>(games)),
        ),
        ("`Board::area`", each!(OurBoard, BoardGame; spooky => area::<R>(games))),
        ("`score_as_it_stands`", each!(Game, BoardGame, Goban; spooky => area::<R>(games))),
        (
            "the same by territory",
            vec![
                prepared(
                    "go-rules",
                    games,
                    |g| Game::from_board(*g.board(), black, japanese),
                    |g| g.score_as_it_stands(),
                ),
                ask!(games, |end: Goban| end.calculate_score()),
            ],
        ),
        ("`Board` copy", each!(OurBoard, GoGameBoard, BoardGame => clone::<R>(games))),
        ("`Game::clone`", each!(Game, BoardGame, Goban; spooky => clone::<R>(games))),
        (
            "`transformed`",
            ours!(
                |game| game.board().transformed(black_box(Symmetry::Rotate90)),
                ask!(games, |end: BoardGame| end.map(D4Symmetry::new(true, true, false)))
            ),
        ),
        (
            "print a diagram",
            ours!(
                |game| game.board().to_string(),
                ask!(games, |end: BoardGame| end.to_fen()),
                ask!(games, |end: Goban| end.goban().pretty_string())
            ),
        ),
        (
            "parse a diagram",
            vec![
                text(|game| game.board().rows().join("\n"), |text| text.parse::<Board>().is_ok()),
                prepared("board-game", games, fen, |fen| {
                    BoardGame::from_fen(fen, bg::Rules::cgos()).unwrap()
                })
                .filter(|_| is_square),
            ],
        ),
        (
            "`to_array`",
            ours!(|game| game.board().to_array(), ask!(games, |end: Goban| end.goban().to_vec())),
        ),
        (
            "`planes`",
            ours!(
                |game| game.planes(),
                spooky_planes::<2>(games),
                spooky_planes::<6>(games),
                spooky_planes::<10>(games)
            ),
        ),
        ("`group`", at_a_stone!(|board, point| board.group(point))),
        ("`groups`", ours!(|game| game.board().groups().count())),
        ("`liberty_counts`", ours!(|game| game.board().liberty_counts())),
        ("`in_atari`", ours!(|game| game.board().in_atari(black))),
        ("`eyes`", ours!(|game| game.board().eyes(black))),
        ("`self_ataris`", ours!(|game| game.board().self_ataris(black))),
        ("`ladder`", at_a_stone!(|board, point| board.ladder(point, black, 1000))),
        ("`pass_alive`", ours!(|game| game.pass_alive(black))),
        ("`pass_alive_territory`", ours!(|game| game.pass_alive_territory(black))),
        ("`canonical_hash`", ours!(|game| game.board().canonical_hash())),
        ("`has_seen`", ours!(|game| game.has_seen(game.board(), black))),
        ("`moves`", ours!(|game| game.moves().count())),
        ("`to_svg`", ours!(|game| game.to_svg())),
        ("`to_sgf`", ours!(|game| game.to_sgf())),
        (
            "parse and replay SGF",
            vec![text(|game| game.to_sgf(), |text| sgf::parse(&*text).unwrap().replay().is_ok())],
        ),
        ("store as JSON", ours!(|game| serde_json::to_string(game))),
        (
            "load from JSON",
            vec![text(
                |game| serde_json::to_string(&game).unwrap(),
                |text| serde_json::from_str::<Game>(text).is_ok(),
            )],
        ),
    ]
}

/// One row for each call and one column for each input. `filter` picks rows by part of their name.
pub fn write(filter: &str) {
    let inputs = crate::inputs::all();
    crate::inputs::save(&inputs);
    let best = Backend::active();
    let mut rows: Vec<(&str, String, Option<f64>)> = Vec::new();
    for (input, games) in &inputs {
        eprintln!("timing the calls on {input}");
        let calls = calls(games).into_iter().filter(|(name, _)| name.contains(filter));
        for (index, (name, sides)) in calls.enumerate() {
            if index == rows.len() {
                rows.push((name, String::new(), None));
            }
            let (_, cells, worst_portable) = &mut rows[index];
            let mut sides = sides.into_iter().flatten();
            let mut ours = sides.next().unwrap();
            let Some((time, digest)) = ours.best_of_a_few() else {
                cells.push_str(" |");
                continue;
            };
            // A peer whose answers differ has refused a legal move, or counts another way.
            let peer = sides
                .filter_map(|mut peer| peer.best_of_a_few().filter(|&(_, answer)| answer == digest))
                .map(|(time, _)| time)
                .min_by(f64::total_cmp);
            let ratio = peer.map_or(String::new(), |peer| format!(", **{}×**", round(peer / time)));
            write!(cells, " {}{ratio} |", duration(time)).unwrap();

            Backend::Portable.force().unwrap();
            let portable = peer.and_then(|peer| Some(peer / ours.best_of_a_few()?.0));
            *worst_portable = worst_portable.iter().copied().chain(portable).min_by(f64::total_cmp);
            best.force().unwrap();
        }
    }

    let names: String = inputs.iter().map(|(name, _)| format!(" {name} |")).collect();
    let mut table =
        format!("| Call |{names} portable, worst |\n|{}\n", "---|".repeat(inputs.len() + 2));
    for (name, cells, portable) in &rows {
        let portable = portable.map_or(String::new(), |ratio| format!("{}×", round(ratio)));
        writeln!(table, "| {name} |{cells} {portable} |").unwrap();
    }
    save("survey", &table);
}
