//! Setup stones, and the position and handicap that a line of play starts with.

use super::line::Line;
use super::name::Name;
use super::points::{is_move, mover, parse_point};
use super::record::{Record, Value};
use super::{Node, SgfError, SgfErrorKind, private};
use crate::board::{Board, BoardError};
use crate::game::Game;
use crate::grid::{ByColor, Color, Move, PointSet, Size};
use crate::rules::{Rules, fixed_handicap};

/// A position that setup properties are building. It need be possible only once they are done.
pub(super) struct Setup<'a> {
    record: &'a Record,
    size: Size,
    stones: ByColor<PointSet>,
    /// The latest of each, to point at in an error.
    last_stone: Option<&'a Value>,
    ko_ban: Option<&'a Value>,
    pub(super) to_move: Option<Color>,
}

impl<'a> Setup<'a> {
    pub(super) fn on(board: &Board, record: &'a Record) -> Self {
        let stones = ByColor::from_fn(|color| board.stones(color));
        Self { record, size: board.size(), stones, last_stone: None, ko_ban: None, to_move: None }
    }

    pub(super) fn apply(&mut self, node: Node<'a>) -> Result<(), SgfError> {
        let mut added = ByColor::<PointSet>::default();
        for values in node.entries().chunk_by(|a, b| a.name == b.name) {
            let value = &values[0];
            let color = match value.name {
                Name::AB => Some(Color::Black),
                Name::AW => Some(Color::White),
                Name::AE => None,
                Name::PL => {
                    self.to_move = parse_color(self.record.raw(value));
                    continue;
                }
                private::KO_BAN => {
                    self.ko_ban = Some(value);
                    continue;
                }
                _ => continue,
            };
            let points = self.record.points_of(values, self.size)?;
            self.stones = ByColor::from_fn(|color| self.stones[color] - points);
            if !points.is_empty() {
                self.last_stone = Some(value);
            }
            if let Some(color) = color {
                added[color] |= points;
                self.stones[color] |= points;
            }
        }
        match self.last_stone.and_then(|value| Some((value, (added.black & added.white).first()?)))
        {
            Some((value, point)) => Err(self.refusal(value, BoardError::BothColors(point))),
            None => Ok(()),
        }
    }

    fn is_needed(&self) -> bool {
        self.last_stone.is_some()
    }

    /// The position, with no ko ban but one that was set up.
    pub(super) fn board(&self) -> Result<Board, SgfError> {
        let Some(last) = self.ko_ban.or(self.last_stone) else {
            return Ok(Board::from_valid_stones(self.size, self.stones));
        };
        let ban = self.ko_ban.and_then(|value| {
            let (point, color) = self.record.raw(value).split_at_checked(2)?;
            parse_point(point, self.size).ok().zip(parse_color(color.strip_prefix(b":")?))
        });
        Board::from_stones(self.size, self.stones.black, self.stones.white)
            .and_then(|board| board.with_ko(ban))
            .map_err(|error| self.refusal(last, error))
    }

    fn refusal(&self, value: &Value, error: BoardError) -> SgfError {
        self.record.error_at(value, SgfErrorKind::ImpossibleSetup(error))
    }
}

/// A colour as `PL` gives it; the oldest files use 1 and 2.
pub(super) fn parse_color(text: &[u8]) -> Option<Color> {
    match text.trim_ascii() {
        b"1" => Some(Color::Black),
        b"2" => Some(Color::White),
        name => str::from_utf8(name).ok()?.parse().ok(),
    }
}

#[inline]
pub(super) fn is_stone(value: &Value) -> bool {
    matches!(value.name, Name::AB | Name::AW | Name::AE)
}

impl Line<'_, '_> {
    /// The game before its first move, and how many nodes' setup that took in.
    ///
    /// No node after `last` is taken in.
    pub(super) fn start(self, rules: Rules, last: u32) -> Result<(Game, usize), SgfError> {
        let empty = Board::new(self.size()?);
        let is_exact = private::is_exact(self.record);
        let mut setup = Setup::on(&empty, self.record);
        let (mut taken, mut is_past_last) = (0, false);
        let (mut first_mover, mut has_stones) = (None, false);
        for node in self.nodes() {
            if !is_past_last {
                setup.apply(node)?;
                taken += 1;
            }
            if is_exact {
                break;
            }
            is_past_last |= node.index == last;
            has_stones |= node.entries().iter().any(|it| is_stone(it) && !self.record.is_blank(it));
            first_mover = node.entries().iter().find(|value| is_move(value)).map(mover);
            if first_mover.is_some() {
                break;
            }
        }

        let mut board = if setup.is_needed() { setup.board()? } else { empty };
        let mut to_move = first_mover.or(setup.to_move);
        let mut handicap = self.handicap().unwrap_or(0);
        let refusal = |error| {
            let kind = SgfErrorKind::ImpossibleHandicap(error);
            match self.find(Name::HA) {
                Some(value) => self.record.error_at(value, kind),
                None => kind.into(),
            }
        };
        if handicap > 1 && !is_exact {
            if !has_stones && to_move == Some(Color::White) {
                let stones = fixed_handicap(board.size(), handicap).map_err(refusal)?;
                board = Board::from_valid_stones(
                    board.size(),
                    ByColor { black: stones, white: PointSet::EMPTY },
                );
            } else if board.stones(Color::White).is_empty() && has_stones == setup.is_needed() {
                handicap = self.stones_given(&board, handicap);
            }
            if has_stones {
                to_move.get_or_insert(Color::White);
            }
        }
        let game =
            Game::from_handicap_board(board, to_move.unwrap_or(Color::Black), rules, handicap);
        Ok((game.map_err(refusal)?, taken))
    }

    /// The handicap that Black really had: the stones set up or, where those are too few, also
    /// the ones played before White's first.
    fn stones_given(self, board: &Board, stated: usize) -> usize {
        let mut given = board.occupied().len();
        for value in self.nodes().flat_map(|node| node.entries()).filter(|value| is_move(value)) {
            let is_pass = matches!(self.record.move_of(value, board.size()), Ok(Move::Pass));
            if given >= stated || mover(value) == Color::White && !is_pass {
                break;
            }
            given += usize::from(!is_pass);
        }
        given
    }
}
