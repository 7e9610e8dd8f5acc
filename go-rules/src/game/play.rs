//! Judging and playing moves, superko included.

use super::marks::Marks;
use super::{Game, GameError, Leniency};
use crate::board::{Board, Effect, IllegalMove, Nearby, Stone};
use crate::grid::{Color, Move, Point, PointSet};
use crate::rules::KoRule;

impl Game {
    /// Plays a move for the player whose turn it is, and returns the stones that left the board.
    ///
    /// # Errors
    /// If the move is illegal.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<PointSet, IllegalMove> {
        match (self.play_nearby(mv), mv) {
            (Nearby::QUIET, _) => Ok(PointSet::EMPTY),
            (Nearby::UNSETTLED, _) | (_, Move::Pass) => {
                self.play_leniently(self.to_move(), mv, Leniency::Strict)
            }
            (nearby, Move::Play(point)) => Ok(nearby.captured_set(point)),
        }
    }

    /// Plays a move if its surroundings show it to be legal and no earlier hash comes back.
    #[inline]
    fn play_nearby(&mut self, mv: Move) -> Nearby {
        match mv {
            Move::Play(point) if self.is_in_play() && !self.may_repeat(point) => {
                self.history.push_nearby(self.to_move(), point)
            }
            _ => Nearby::UNSETTLED,
        }
    }

    /// As [`Game::play`], for a server that knows who sent the move.
    ///
    /// # Errors
    /// If the move is illegal, or it is the other player's turn.
    #[inline]
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<PointSet, IllegalMove> {
        self.play_with(color, mv, Leniency::Strict)
    }

    /// As [`Game::play_as`], overlooking the faults that game records have.
    ///
    /// ```
    /// use go_rules::{Color, Game, Leniency};
    ///
    /// let mut game = Game::default();
    /// assert!(game.play_as(Color::White, "D4".parse()?).is_err());
    /// game.play_with(Color::White, "D4".parse()?, Leniency::OutOfTurn)?;
    /// assert_eq!(game.to_move(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move has a fault that this leniency does not cover.
    #[inline]
    pub fn play_with(
        &mut self,
        color: Color,
        mv: Move,
        leniency: Leniency,
    ) -> Result<PointSet, IllegalMove> {
        if color == self.to_move()
            && let Ok(removed) = self.play(mv)
        {
            return Ok(removed);
        }
        self.play_leniently(color, mv, leniency)
    }

    #[inline(never)]
    fn play_leniently(
        &mut self,
        color: Color,
        mv: Move,
        allowed: Leniency,
    ) -> Result<PointSet, IllegalMove> {
        let mut needed = Leniency::Strict;
        if let Err(fault) = self.check_turn(color, mv) {
            if self.is_closed() || allowed < Leniency::OutOfTurn {
                return Err(fault);
            }
            needed = Leniency::OutOfTurn;
        }
        let Move::Play(point) = mv else {
            self.history.push_pass(color, needed);
            if self.history.turn().stops_play() {
                self.marks.push(Marks::default());
            }
            return Ok(PointSet::EMPTY);
        };
        let effect = self.board().effect(color, point)?;
        if let Err(fault) = self.judge(&effect) {
            if allowed < Leniency::Forced {
                return Err(fault);
            }
            needed = Leniency::Forced;
        }
        self.history.push_effect(&effect, needed);
        Ok(effect.removed)
    }

    /// Says whether [`Game::play`] would accept a move, without playing it.
    ///
    /// # Errors
    /// If the move is illegal.
    #[inline(always)]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_turn(self.to_move(), mv)?;
        let Move::Play(point) = mv else { return Ok(()) };
        self.board().check_empty(point)?;
        if self.board().has_open_side(point) && !self.may_repeat(point) {
            Ok(())
        } else {
            self.check_closely(point)
        }
    }

    #[inline(never)]
    fn check_closely(&self, point: Point) -> Result<(), IllegalMove> {
        let (board, color) = (self.board(), self.to_move());
        if board.check_nearby(color, point).transpose()?.is_none() || self.may_repeat(point) {
            self.judge(&board.effect(color, point)?)?;
        }
        Ok(())
    }

    /// Whether [`Game::play`] would accept a move.
    #[inline(always)]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.check(mv).is_ok()
    }

    /// The points where the player to move may play, superko included. A pass is legal too, except
    /// when the game is not in play and this set is empty for that reason.
    #[inline]
    pub fn legal_moves(&self) -> PointSet {
        let color = self.to_move();
        if !self.is_in_play() {
            PointSet::EMPTY
        } else if self.rules.suicide() {
            self.legal_moves_allowing_suicide(color)
        } else {
            self.legal_moves_without_suicide(color)
        }
    }

    #[inline(always)]
    fn legal_moves_without_suicide(&self, color: Color) -> PointSet {
        if self.has_superko() & self.history.filter().may_repeat(color) {
            self.legal_moves_that_may_repeat(color)
        } else {
            self.board().legal_moves(color)
        }
    }

    /// The board's legal moves, with the few that could repeat a position checked one by one.
    fn legal_moves_that_may_repeat(&self, color: Color) -> PointSet {
        let (board, filter) = (self.board(), self.history.filter());
        let [legal, suspects] = &mut board.legal_and_capturing(color, filter.vacated(color));
        if filter.may_repeat_quietly(color) {
            for point in *legal & *filter.vacated(color) {
                if self.history.may_hold(board.zobrist() ^ Stone::new(color, point).key()) {
                    suspects.insert(point);
                }
            }
        }
        if !suspects.is_empty() {
            for point in suspects.iter() {
                if self.hash_may_come_back(point) && !self.is_legal(point.into()) {
                    legal.remove(point);
                }
            }
        }
        *legal
    }

    fn legal_moves_allowing_suicide(&self, color: Color) -> PointSet {
        let mut legal = self.legal_moves_without_suicide(color);
        let others = self.board().beside_own_stones(color) - legal;
        legal.extend(others.iter().filter(|&point| self.is_legal(point.into())));
        legal
    }

    /// Replaces the position in mid-game, as a record's setup stones do. Nothing is captured, and
    /// the new position joins the history. After two passes, play resumes.
    ///
    /// # Errors
    /// If the board is of another size, or the players have ended the game.
    pub fn set_up(&mut self, board: Board, to_move: Color) -> Result<(), GameError> {
        if self.is_closed() {
            return Err(GameError::Finished);
        }
        if board.size() != self.size() {
            return Err(GameError::WrongSize { size: board.size(), expected: self.size() });
        }
        self.history.push_setup(&board, to_move);
        Ok(())
    }

    #[inline]
    fn check_turn(&self, color: Color, mv: Move) -> Result<(), IllegalMove> {
        if !self.is_in_play() {
            Err(IllegalMove::NotInPlay(mv))
        } else if color != self.to_move() {
            Err(IllegalMove::WrongTurn { mv, to_move: self.to_move() })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn has_superko(&self) -> bool {
        self.rules.ko() != KoRule::Simple
    }

    /// Whether a move that is no suicide may bring back an earlier position, going by its hash.
    #[inline(always)]
    fn may_repeat(&self, point: Point) -> bool {
        self.has_superko() & self.history.filter().may_repeat_at(self.to_move(), point)
            && self.hash_may_come_back(point)
    }

    #[inline(never)]
    fn hash_may_come_back(&self, point: Point) -> bool {
        self.history.may_hold(self.board().zobrist_after(self.to_move(), point.into()))
    }

    /// Applies the rules of suicide, ko and superko.
    #[inline]
    fn judge(&self, effect: &Effect) -> Result<(), IllegalMove> {
        let (board, color, point) = (self.board(), effect.stone.color(), effect.stone.point());
        board.judge(effect, self.rules.suicide())?;
        let revisits = self.history.filter().may_repeat_at(color, point);
        if !(self.has_superko() & (revisits | effect.is_suicide())) {
            return Ok(());
        }
        let position = || {
            let mut next = *board;
            next.apply(effect);
            next
        };
        match self.history.find(board.hash_with(effect), !color, usize::MAX, position) {
            Some(repeats) => Err(IllegalMove::Superko { point, repeats }),
            None => Ok(()),
        }
    }
}
