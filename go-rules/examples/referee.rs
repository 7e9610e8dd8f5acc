//! Referees a game, and prints the final board, the dead stones and the itemised score.
//!
//! With no argument it plays a stored game. Given paths, it replays those SGF files. Given `-`, it
//! reads the [`COMMANDS`] from standard input.

use std::error::Error;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use go_rules::sgf::{self, ReplayOptions};
use go_rules::{Color, Game, Phase, PointSet, Rules, Score, Size};

const COMMANDS: &str = "\
D4, pass          moves, any number to a line; `black D4` checks whose turn it is
toggle C3         flips a group between dead and alive
accept [COLOUR]   accepts the marks for one player, or both
resume [COLOUR]   goes back to play
resign [COLOUR]   resigns for that player, or the one to move
undo, show        takes back the last action; prints the game so far
size 9, rules japanese, komi 6.5, handicap 2    before the first move";

/// A 9×9 self-play game.
const STORED_GAME: &str = "size 9
    F5 D5 E7 D7 D8 E6 F6 E8 F7 C8 D4 C4 D3 C3 E5 D6 C2 B2 D2 F8 G8 H8 F9 D9 G7 G3 H4 F2 H3 E4 E3
    G4 G5 H2 F4 H5 H6 J3 J5 B1 C1 E9 G9 pass F3 pass G2 pass H9 pass pass
    accept";

type Attempt = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let mut faults = 0;
    let mut note = |place: &str, outcome: Attempt| {
        if let Err(error) = outcome {
            eprintln!("{place}: {error}");
            faults += 1;
        }
    };
    if arguments.is_empty() {
        referee(STORED_GAME.lines().map(|line| Ok(line.into())), &mut note);
    }
    for argument in &arguments {
        let text = |line: Vec<u8>| String::from_utf8_lossy(&line).into_owned();
        match &*argument.to_string_lossy() {
            "-" => referee(io::stdin().lock().split(b'\n').map(|line| line.map(text)), &mut note),
            "-h" | "--help" => println!("usage: referee [- | FILE.sgf ...]\n\n{COMMANDS}"),
            name => note(name, replay(argument)),
        }
    }
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A refused command is reported, the rest of its line is dropped, and the game goes on.
fn referee(lines: impl Iterator<Item = io::Result<String>>, mut note: impl FnMut(&str, Attempt)) {
    let mut referee = Referee::default();
    for (number, line) in (1..).zip(lines) {
        match line {
            Ok(line) => note(&format!("line {number}"), referee.obey(&line.to_lowercase())),
            Err(error) => return note(&format!("line {number}"), Err(error.into())),
        }
    }
    report(&referee.game);
}

#[derive(Default)]
struct Referee {
    game: Game,
    /// The rules as asked for, before a handicap has lowered the komi.
    rules: Rules,
}

impl Referee {
    fn obey(&mut self, line: &str) -> Attempt {
        let line = line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}');
        let mut words =
            line.split_whitespace().map(|word| word.trim_end_matches([',', ';'])).peekable();
        while let Some(word) = words.next() {
            let (was_playing, game) = (self.game.phase() == Phase::Playing, &mut self.game);
            let mut color = || words.next_if(|word| word.parse::<Color>().is_ok())?.parse().ok();
            match word {
                "accept" => color()
                    .map_or(Color::ALL.to_vec(), |color| vec![color])
                    .into_iter()
                    .try_for_each(|color| game.accept(color))?,
                "resume" => game.resume(color().unwrap_or(game.to_move()))?,
                "resign" => game.resign(color().unwrap_or(game.to_move()))?,
                "undo" => drop(game.undo().ok_or("there is nothing to undo")?),
                "show" => report(game),
                "toggle" => game.toggle_dead(words.next().unwrap_or_default().parse()?)?,
                "size" | "rules" | "komi" | "handicap" => {
                    self.restart(word, words.next().unwrap_or_default())?;
                }
                _ => drop(match word.parse() {
                    Ok(color) => game.play_as(color, words.next().unwrap_or_default().parse()?)?,
                    Err(_) => game.play(word.parse()?)?,
                }),
            }
            if word == "toggle" || was_playing && self.game.phase() == Phase::Marking {
                eprintln!("Marked dead: {}", list(self.game.dead_stones()));
            }
        }
        Ok(())
    }

    fn restart(&mut self, setting: &str, value: &str) -> Attempt {
        if self.game.move_count() > 0 {
            return Err(format!("the {setting} must be set before the first move").into());
        }
        let (mut size, mut rules, mut handicap) =
            (self.game.size(), self.rules, self.game.handicap());
        match setting {
            "size" => size = value.parse::<Size>()?,
            "komi" => rules = rules.with_komi(value.parse()?),
            "handicap" => {
                handicap = value.parse().map_err(|_| format!("{value:?} is not a handicap"))?
            }
            _ => {
                let named: Rules = value.parse()?;
                rules = rules.given_komi().map_or(named, |komi| named.with_komi(komi));
            }
        }
        *self = Self { game: Game::with_handicap(size, rules, handicap)?, rules };
        Ok(())
    }
}

fn replay(path: &Path) -> Attempt {
    for record in sgf::read_all(path)? {
        let (game, count) = (record.replay()?, record.count(ReplayOptions::default())?);
        println!("{}: {} moves\n\n{}\n", path.display(), game.move_count(), game.board());
        print_score(&count.score);
        println!("Count: {count}");
        println!("Recorded result: {}\n", record.result().as_deref().unwrap_or("none"));
    }
    Ok(())
}

fn report(game: &Game) {
    println!("{}\n", game.board());
    let score = game.score().inspect(print_score);
    match (game.outcome(), score) {
        (Some(outcome), _) => println!("Result: {outcome}"),
        (None, Ok(score)) => println!("Not yet accepted: {}", score.outcome()),
        (None, Err(_)) => {
            println!("In play after {} moves: {} to move", game.move_count(), game.to_move())
        }
    }
}

fn print_score(score: &Score) {
    println!("Dead stones: {}\n\n{score}\n", list(score.dead));
}

fn list(points: PointSet) -> String {
    if points.is_empty() { "none".into() } else { points.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(script: &str) -> Referee {
        let mut referee = Referee::default();
        script.lines().for_each(|line| referee.obey(&line.to_lowercase()).unwrap());
        referee
    }

    #[test]
    fn the_stored_game_reaches_its_recorded_result() {
        let game = after(STORED_GAME).game;
        assert_eq!(game.dead_stones().to_string(), "F2 H2 J3 H8");
        assert_eq!(game.outcome().unwrap().to_string(), "B+5.5");
    }

    #[test]
    fn commands_change_the_marks_and_the_settings() {
        let script = "komi 2\nsize 7 rules AGA handicap 2\nW D4, pass pass # done\nresume black
                      pass pass accept B undo pass";
        let mut referee = after(script);
        referee.game.set_dead(PointSet::EMPTY).unwrap();
        referee.obey("toggle d4 accept white accept black").unwrap();
        assert_eq!(referee.game.outcome().unwrap().to_string(), "B+46");
    }

    #[test]
    fn refusals_name_their_cause() {
        let mut referee = after("D4");
        let mut refusal = |line| referee.obey(line).unwrap_err().to_string();
        assert_eq!(refusal("d4"), "D4 is illegal: the point is occupied");
        assert_eq!(refusal("black e5"), "E5 is illegal: it is white's turn");
        assert_eq!(refusal("size 9"), "the size must be set before the first move");
        assert!(refusal("i9").starts_with("\"i9\" is not a move"));
    }
}
