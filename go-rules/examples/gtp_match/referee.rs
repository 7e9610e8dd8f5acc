//! One game between two engines.

use std::error::Error;

use go_rules::{ByColor, Color, Game, Phase, PointSet};

use crate::engine::Engine;

/// The engine to blame, and why.
type Offence = (Color, String);

/// Plays a new game to its end, and returns a line on how that came about.
pub fn referee(game: &mut Game, engines: &mut ByColor<Engine>) -> Result<String, Box<dyn Error>> {
    if let Err((color, cause)) = play(game, engines) {
        game.forfeit(color)?;
        return Ok(format!("{color} forfeits: {cause}"));
    }
    Ok(match game.phase() {
        Phase::Playing => {
            game.end_without_result()?;
            "the game repeated itself or reached the move limit".into()
        }
        Phase::Marking => settle(game, engines)?,
        Phase::Finished => "no dead stones to settle".into(),
    })
}

fn play(game: &mut Game, engines: &mut ByColor<Engine>) -> Result<(), Offence> {
    let mut ask = |color, command: &str| {
        engines[color].ask(command).map_err(|fault| (color, format!("{command}: {fault}")))
    };
    for color in Color::ALL {
        ask(color, &format!("boardsize {}", game.size().width()))?;
        ask(color, "clear_board")?;
        ask(color, &format!("komi {}", game.rules().komi()))?;
    }
    let move_limit = 4 * game.size().point_count();
    while game.phase() == Phase::Playing && !game.is_repetition() && game.move_count() < move_limit
    {
        let color = game.to_move();
        let blame = |error: &dyn Error| (color, error.to_string());
        let answer = ask(color, &format!("genmove {color}"))?;
        if answer.eq_ignore_ascii_case("resign") {
            return game.resign(color).map_err(|error| blame(&error));
        }
        let mv = answer.parse().map_err(|error| blame(&error))?;
        game.play(mv).map_err(|error| blame(&error))?;
        // After the last pass the game stands, whatever becomes of the other engine.
        let relayed = ask(!color, &format!("play {color} {mv}"));
        if game.phase() == Phase::Playing {
            relayed?;
        }
    }
    Ok(())
}

/// The engines' dead stones stand if they agree. Otherwise the suggestion decides.
fn settle(game: &mut Game, engines: &mut ByColor<Engine>) -> Result<String, Box<dyn Error>> {
    let suggested = game.dead_stones();
    let claims = ByColor::from_fn(|color| {
        let list = engines[color].ask("final_status_list dead").ok()?;
        list.split_whitespace().map(|point| point.parse().ok()).collect::<Option<PointSet>>()
    });
    let agreed =
        claims.black.filter(|&dead| claims.white == Some(dead) && game.set_dead(dead).is_ok());
    game.accept(Color::Black)?;
    game.accept(Color::White)?;

    let marks = match agreed {
        Some(dead) if dead == suggested => {
            "the engines agree with the suggested dead stones".into()
        }
        Some(dead) => format!("the engines overrule the suggestion at {}", dead ^ suggested),
        None => "the engines agree on no whole groups, so the suggested dead stones stand".into(),
    };
    let counts =
        ByColor::from_fn(|color| engines[color].ask("final_score").unwrap_or("nothing".into()));
    Ok(format!("{marks}; they count {} and {}", counts.black, counts.white))
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use go_rules::{Rules, Size};

    use super::*;

    /// A shell script that plays these moves, and names these stones dead.
    fn engine(moves: &str, dead: &str) -> Engine {
        let script = format!(
            r"set -- {moves}
            while read -r command _; do
              case $command:$1 in
                genmove:hang) read -r _ ;;
                genmove:die) exit ;;
                genmove:babble) echo hello ;;
                genmove:*) printf '= %s\r\n\r\n' $1; shift ;;
                final_status_list:*) printf '= {dead}\n\n' ;;
                final_score:*) printf '? unknown command\n\n' ;;
                *) printf '=\n\n' ;;
              esac
            done"
        );
        Engine::start(&["sh".into(), "-c".into(), script], Duration::from_secs(3)).unwrap()
    }

    fn result(black: Engine, white: Engine) -> String {
        let mut game = Game::new(Size::square(5).unwrap(), Rules::CHINESE);
        let account = referee(&mut game, &mut ByColor { black, white }).unwrap();
        format!("{}: {account}", game.outcome().unwrap())
    }

    #[test]
    fn an_engine_that_misbehaves_forfeits() {
        for (white, expected) in [
            ("hang", "B+F: white forfeits: genmove white: no answer in time"),
            ("die", "B+F: white forfeits: genmove white: the engine stopped"),
            ("babble", "B+F: white forfeits: genmove white: \"hello\" is not a GTP response"),
            ("C3", "B+F: white forfeits: C3 is illegal: the point is occupied"),
            ("nowhere", "B+F: white forfeits: \"nowhere\" is not a move"),
            ("Resign", "B+R"),
        ] {
            let result = result(engine("C3", ""), engine(white, ""));
            assert!(result.starts_with(expected), "{result}");
        }
    }

    #[test]
    fn agreed_dead_stones_stand_and_others_do_not() {
        let play = |black, white| result(engine("C3 pass", black), engine("A1 pass", white));
        assert!(play("C3", "c3").starts_with("W+32.5"));
        assert!(play("A1", "A1").starts_with("B+17.5"));
        assert!(play("C3", "A1").contains("the suggested dead stones stand"));
        assert!(play("E5", "E5").contains("the suggested dead stones stand"));
    }
}
