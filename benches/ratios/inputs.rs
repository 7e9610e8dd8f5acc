//! Games unlike those that the targets are measured on.

use fastrand::Rng;
use go_rules::{Color, Game, Move, Point, PointSet, Rules, Size};
use serde_json::json;

use crate::games::Games;
use crate::table::output_folder;

pub fn all() -> Vec<(&'static str, Games)> {
    let size = |width, height| Size::new(width, height).unwrap();
    let mut middle = Games::selfplay();
    middle.moves.truncate(40);
    middle.moves.iter_mut().for_each(|moves| moves.truncate(120));
    vec![
        ("empty", Games { size: Size::default(), moves: vec![vec![]] }),
        ("middle", middle),
        ("full", random(Size::default(), 20, 1000)),
        ("9×9", random(size(9, 9), 60, 1000)),
        ("25×25", random(size(25, 25), 10, 2000)),
        ("19×4", random(size(19, 4), 60, 1000)),
        ("snakes", snakes()),
        ("ko fight", ko_fight()),
        ("long", endless(1, 5000)),
    ]
}

/// Writes the inputs as `target/ratios/inputs.json`, for the Python survey.
pub fn save(inputs: &[(&str, Games)]) {
    let entry = |(name, Games { size, moves }): &(&str, Games)| {
        let actions = |moves: &Vec<Move>| Vec::from_iter(moves.iter().map(|&mv| size.action(mv)));
        json!([name, size.width(), size.height(), Vec::from_iter(moves.iter().map(actions))])
    };
    let text = json!(Vec::from_iter(inputs.iter().map(entry))).to_string();
    std::fs::write(output_folder().join("inputs.json"), text).unwrap();
}

fn games(size: Size, count: usize, mut next: impl FnMut(&Game) -> Option<Move>) -> Games {
    let mut play = |_| {
        let mut game = Game::new(size, Rules::CHINESE);
        while let Some(mv) = next(&game) {
            game.play(mv).unwrap();
        }
        game.moves().collect()
    };
    Games { size, moves: (0..count).map(&mut play).collect() }
}

/// A random one of the points, or else a pass, unless that would be the second.
fn random_move(game: &Game, points: PointSet, random: &mut Rng) -> Option<Move> {
    random.choice(points).map(Move::Play).or((game.passes() == 0).then_some(Move::Pass))
}

/// Random moves that fill no eye.
fn random(size: Size, count: usize, longest: usize) -> Games {
    let mut random = Rng::with_seed(1);
    games(size, count, |game| {
        let points = game.legal_moves() - game.board().eyes(game.to_move());
        random_move(game, points, &mut random).filter(|_| game.move_count() < longest)
    })
}

/// Random games of exactly this length, in which eyes are filled and whole boards are captured.
pub fn endless(count: usize, length: usize) -> Games {
    let mut random = Rng::with_seed(1);
    let mut play = |_| {
        let mut game = Game::default();
        while game.move_count() < length {
            match random_move(&game, game.legal_moves(), &mut random) {
                Some(mv) => _ = game.play(mv).unwrap(),
                // Superko can leave neither side a move. Another way is tried from further back.
                None => (0..1000).for_each(|_| _ = game.undo()),
            }
        }
        game.moves().collect()
    };
    Games { size: Size::default(), moves: (0..count).map(&mut play).collect() }
}

/// Two chains that spiral round each other, with their only liberties at the centre.
fn snakes() -> Games {
    let spiral = |start: (i32, i32), first_length: i32| {
        let (mut at, mut points) = (start, vec![start]);
        let lengths =
            [first_length].into_iter().chain((0..).map(move |leg| first_length - 2 * (leg / 2)));
        let directions = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().cycle();
        for (length, (right, up)) in lengths.take_while(|&length| length > 2).zip(directions) {
            points.extend((0..length).map(|_| {
                at = (at.0 + right, at.1 + up);
                at
            }));
        }
        points.into_iter().map(|(x, y)| Move::Play(Point::new(x as usize, y as usize).unwrap()))
    };
    let mut white = [Move::Play(Point::new(0, 1).unwrap())].into_iter().chain(spiral((1, 1), 16));
    let mut black = spiral((0, 0), 18);
    games(Size::default(), 1, |game| match game.to_move() {
        Color::Black => black.next(),
        Color::White => Some(white.next().unwrap_or(Move::Pass)),
    })
}

/// One ko, taken back and forth after every exchange elsewhere.
fn ko_fight() -> Games {
    let mut opening = "B3 C3 A2 D2 B1 C1 T1 B2".split(' ').map(|mv| mv.parse().unwrap());
    let ko = PointSet::from_iter(["B2", "C2"].map(|point| point.parse().unwrap()));
    let mut random = Rng::with_seed(1);
    games(Size::default(), 1, |game| {
        let legal = game.legal_moves();
        let elsewhere =
            || random.choice(legal.iter().filter(|point| point.row() > 4).collect::<Vec<_>>());
        let point = || (legal & ko).first().or_else(elsewhere);
        opening.next().or_else(|| point().map(Move::Play)).filter(|_| game.move_count() < 300)
    })
}
