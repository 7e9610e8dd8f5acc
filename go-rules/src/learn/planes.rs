//! AlphaGo Zero's input planes.

use alloc::vec;
use alloc::vec::Vec;

use super::ArrayError;
use super::error::check_length;
use super::recent::{POSITIONS, Recent};
use crate::board::Board;
use crate::game::{Game, Moment};
use crate::grid::{Color, Move};

/// The number of planes in [`Game::planes`].
pub const PLANES: usize = 2 * POSITIONS + 1;

impl Game {
    /// AlphaGo Zero's 17 planes, flattened from `[17, height, width]`.
    ///
    /// They are the mover's stones and the opponent's, in pairs for the last 8 of
    /// [`Game::positions`], newest first and zero before the start; then ones if Black is to move.
    ///
    /// ```
    /// use go_rules::{Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::new(3, 1)?, Rules::CHINESE);
    /// game.play("B1".parse()?)?;
    /// assert_eq!(game.planes()[..6], [0, 0, 0, 0, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn planes(&self) -> Vec<u8> {
        planes(&self.now(), self.to_move())
    }

    /// [`Game::planes`], into a buffer.
    ///
    /// # Errors
    /// If the buffer's length is not [`PLANES`] times the number of points.
    pub fn write_planes(&self, planes: &mut [u8]) -> Result<(), ArrayError> {
        write(&self.now(), self.to_move(), planes)
    }

    /// Each move of the game, passes included, with the position that it was played in.
    pub fn samples(&self) -> impl Iterator<Item = Sample<'_>> {
        self.moments_before_moves().map(|(before, color, mv)| Sample { color, mv, before })
    }
}

/// A move and the position before it: one example to train on. See [`Game::samples`].
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    /// Who played.
    pub color: Color,
    /// What they played.
    pub mv: Move,
    before: Moment<'a>,
}

impl Sample<'_> {
    /// The position before the move.
    pub fn board(&self) -> &Board {
        self.before.board()
    }

    /// [`Game::planes`] before the move, as its player saw them.
    pub fn planes(&self) -> Vec<u8> {
        planes(&self.before, self.color)
    }

    /// [`Sample::planes`], into a buffer.
    ///
    /// # Errors
    /// As [`Game::write_planes`].
    pub fn write_planes(&self, planes: &mut [u8]) -> Result<(), ArrayError> {
        write(&self.before, self.color, planes)
    }
}

fn planes(moment: &Moment, mover: Color) -> Vec<u8> {
    let mut planes = vec![0; PLANES * moment.board().size().point_count()];
    Recent::at(moment).write(mover, &mut planes);
    planes
}

fn write(moment: &Moment, mover: Color, planes: &mut [u8]) -> Result<(), ArrayError> {
    check_length("planes", planes.len(), PLANES * moment.board().size().point_count())?;
    Recent::at(moment).write(mover, planes);
    Ok(())
}
