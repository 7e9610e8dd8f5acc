//! The games that are timed.

use go_rules::{Game, Move, Rules, Size};

/// Games on one board, with Black first and the colours alternating.
pub struct Games {
    pub size: Size,
    pub moves: Vec<Vec<Move>>,
}

impl Games {
    /// 200 self-play games on 19×19, or those of the file named by `GO_RULES_GAMES`.
    pub fn selfplay() -> Self {
        let text = match std::env::var_os("GO_RULES_GAMES") {
            Some(path) => std::fs::read_to_string(path).unwrap(),
            None => include_str!("../data/selfplay-19x19.txt").to_owned(),
        };
        let parse = |line: &str| line.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
        Self { size: Size::default(), moves: text.lines().map(parse).collect() }
    }

    pub fn move_count(&self) -> usize {
        self.moves.iter().map(Vec::len).sum()
    }

    /// Each game, played to its last move.
    pub fn finished(&self) -> Vec<Game> {
        let play = |moves: &Vec<Move>| {
            let mut game = Game::new(self.size, Rules::CHINESE);
            for &mv in moves {
                game.play(mv).unwrap();
            }
            game
        };
        self.moves.iter().map(play).collect()
    }
}
