//! Moves that break the rules.

use alloc::vec::Vec;
use core::fmt;

use crate::board::IllegalMove;
use crate::game::{Event, Game, Leniency};
use crate::grid::Color;

/// An illegal move: one that stopped a replay, or that a lenient replay let pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Violation {
    /// The move's number, from 1, passes included.
    pub move_number: usize,
    /// Who played it.
    pub color: Color,
    /// The point, and the rule that it broke.
    pub fault: IllegalMove,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {} {}", self.move_number, self.color, self.fault)
    }
}

impl Game {
    /// The moves that were played in spite of ko, superko or suicide, in order.
    ///
    /// See [`ReplayOptions`](super::ReplayOptions) for an example.
    pub fn violations(&self) -> Vec<Violation> {
        let mut violations = Vec::new();
        let mut game = self.clone();
        while let Some(event) = game.undo() {
            if let Event::Move { color, mv, leniency: Leniency::Forced } = event {
                let move_number = game.move_count() + 1;
                match game.play_with(color, mv, Leniency::OutOfTurn) {
                    Err(fault) => violations.push(Violation { move_number, color, fault }),
                    Ok(_) => _ = game.undo(),
                }
            }
        }
        violations.reverse();
        violations
    }
}
