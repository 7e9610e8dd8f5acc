//! One game behind plain numeric functions. Any refusal traps, which fails the test.

use std::cell::RefCell;

use go_rules::{Color, Game, Move, Rules, Size};

thread_local!(static GAME: RefCell<Game> = RefCell::default());

fn to_move(game: &Game, action: usize) -> Move {
    game.size().move_at(action).unwrap()
}

// SAFETY: these names are the module's only exports, so none clashes with another.
#[unsafe(no_mangle)]
extern "C" fn start(side: usize) {
    GAME.set(Game::new(Size::square(side).unwrap(), Rules::CHINESE));
}

#[unsafe(no_mangle)]
extern "C" fn play(action: usize) -> bool {
    GAME.with_borrow_mut(|game| game.play(to_move(game, action)).is_ok())
}

/// Marks a point's group as asked, and says whether that changed the marks.
#[unsafe(no_mangle)]
extern "C" fn mark(action: usize, dead: bool) -> bool {
    GAME.with_borrow_mut(|game| {
        let point = to_move(game, action).point().unwrap();
        let differs = game.dead_stones().contains(point) != dead;
        if differs {
            game.toggle_dead(point).unwrap();
        }
        differs
    })
}

/// Accepts the marks for both players, and returns Black's lead.
#[unsafe(no_mangle)]
extern "C" fn finish() -> f64 {
    GAME.with_borrow_mut(|game| {
        Color::ALL.into_iter().try_for_each(|color| game.accept(color)).unwrap();
        let score = game.score().unwrap();
        (score.black - score.white).to_f64()
    })
}
