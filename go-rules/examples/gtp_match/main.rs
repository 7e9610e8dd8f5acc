//! Referees a match between two GTP engines, and writes each game as SGF.

mod engine;
mod referee;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use engine::Engine;
use go_rules::{ByColor, Game, HalfPoints, Rules, Size};

const USAGE: &str = "\
usage: gtp_match [OPTIONS] 'BLACK ENGINE' 'WHITE ENGINE'

Each engine is a command line, split at spaces, in which {game} stands for the game's number.

  --games 1          how many games to play
  --size 19          the side of the board
  --rules chinese    the rules; tell the engines the same ones
  --komi 7.5         the komi, if not that of the rules
  --seconds 60       how long an engine may take over any answer
  --out .            the folder for game-1.sgf and the rest, which are never overwritten";

struct Match {
    games: usize,
    size: Size,
    rules: Rules,
    patience: Duration,
    folder: PathBuf,
    commands: ByColor<String>,
}

fn main() -> ExitCode {
    match Match::from_arguments().and_then(|games| games.play()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

impl Match {
    fn from_arguments() -> Result<Self, Box<dyn Error>> {
        let mut arguments = pico_args::Arguments::from_env();
        let rules: Rules = arguments.opt_value_from_str("--rules")?.unwrap_or_default();
        let komi: Option<HalfPoints> = arguments.opt_value_from_str("--komi")?;
        let games = Self {
            games: arguments.opt_value_from_str("--games")?.unwrap_or(1),
            size: Size::square(arguments.opt_value_from_str("--size")?.unwrap_or(19))?,
            rules: komi.map_or(rules, |komi| rules.with_komi(komi)),
            patience: Duration::try_from_secs_f64(
                arguments.opt_value_from_str("--seconds")?.unwrap_or(60.0),
            )?,
            folder: arguments.opt_value_from_str("--out")?.unwrap_or(".".into()),
            commands: ByColor {
                black: arguments.free_from_str().map_err(|_| USAGE)?,
                white: arguments.free_from_str().map_err(|_| USAGE)?,
            },
        };
        if arguments.finish().is_empty() { Ok(games) } else { Err(USAGE.into()) }
    }

    fn play(&self) -> Result<(), Box<dyn Error>> {
        fs::create_dir_all(&self.folder)?;
        for number in 1..=self.games {
            let start = |command: &str| {
                let command = command.replace("{game}", &number.to_string());
                let words: Vec<String> = command.split_whitespace().map(String::from).collect();
                Engine::start(&words, self.patience).map_err(|error| format!("{command}: {error}"))
            };
            let mut engines = ByColor {
                black: start(&self.commands.black)?,
                white: start(&self.commands.white)?,
            };
            let path = self.folder.join(format!("game-{number}.sgf"));
            let mut file =
                File::create_new(&path).map_err(|error| format!("{}: {error}", path.display()))?;

            let mut game = Game::new(self.size, self.rules);
            let account = referee::referee(&mut game, &mut engines)?;
            let mut record = game.to_record()?;
            record
                .root_mut()
                .set("PB", &self.commands.black)?
                .set("PW", &self.commands.white)?
                .set("GC", &account)?;
            file.write_all(&record.to_bytes())?;
            let outcome = game.outcome().ok_or("the game did not finish")?;
            println!("game {number}: {outcome} after {} moves; {account}", game.move_count());
        }
        Ok(())
    }
}
