//! The rules once more, as plainly as they can be written: an array of cells and a list of whole
//! positions. It borrows the crate's vocabulary, and none of its logic.
//!
//! The fuzz targets include this file too.

use std::collections::HashSet;

use go_rules::{
    Board, ByColor, Color, Event, GameError, IllegalMove, KoRule, Leniency, Move, Outcome, Phase,
    Point, PointSet, Rules, Size,
};

type Cell = Option<Color>;

/// Stones on a grid. A cell's index is `row * width + column`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub size: Size,
    pub cells: Vec<Cell>,
}

impl Position {
    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.width() * size.height()] }
    }

    pub fn of(board: &Board) -> Self {
        let mut position = Self::empty(board.size());
        position.cells = position.all().map(|at| board.get(position.point(at))).collect();
        position
    }

    pub fn board(&self) -> Board {
        Board::from_stones(self.size, self.stones(Color::Black), self.stones(Color::White)).unwrap()
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    pub fn point(&self, at: usize) -> Point {
        Point::new(at % self.size.width(), at / self.size.width()).unwrap()
    }

    pub fn index(&self, point: Point) -> Option<usize> {
        (point.column() < self.size.width() && point.row() < self.size.height())
            .then(|| point.row() * self.size.width() + point.column())
    }

    pub fn set(&self, cells: impl IntoIterator<Item = usize>) -> PointSet {
        cells.into_iter().map(|at| self.point(at)).collect()
    }

    pub fn select(&self, wanted: impl Fn(usize) -> bool) -> PointSet {
        self.set(self.all().filter(|&at| wanted(at)))
    }

    pub fn stones(&self, color: Color) -> PointSet {
        self.select(|at| self.cells[at] == Some(color))
    }

    fn offsets(
        &self,
        at: usize,
        offsets: [(isize, isize); 4],
    ) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.size.width(), self.size.height());
        let (column, row) = (at % width, at / width);
        offsets.into_iter().filter_map(move |(right, up)| {
            let (column, row) = (column.checked_add_signed(right)?, row.checked_add_signed(up)?);
            (column < width && row < height).then_some(row * width + column)
        })
    }

    pub fn neighbors(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.offsets(at, [(1, 0), (-1, 0), (0, 1), (0, -1)])
    }

    /// The cells joined to `start` through those that are `inside`.
    fn component(&self, start: usize, inside: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut found, mut seen, mut next) = (vec![start], [false; 625], 0);
        seen[start] = true;
        while let Some(&at) = found.get(next) {
            for neighbor in self.neighbors(at) {
                if !seen[neighbor] && inside(neighbor) {
                    seen[neighbor] = true;
                    found.push(neighbor);
                }
            }
            next += 1;
        }
        found
    }

    /// The connected parts of the cells that are `inside`.
    pub fn components(&self, inside: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let (mut parts, mut seen) = (Vec::new(), [false; 625]);
        for at in self.all().filter(|&at| inside(at)) {
            if !seen[at] {
                let part = self.component(at, &inside);
                part.iter().for_each(|&at| seen[at] = true);
                parts.push(part);
            }
        }
        parts
    }

    pub fn group(&self, at: usize) -> Vec<usize> {
        self.component(at, |other| self.cells[other] == self.cells[at])
    }

    pub fn groups(&self, color: Color) -> Vec<Vec<usize>> {
        self.components(|at| self.cells[at] == Some(color))
    }

    /// Whether a cell beside one of these holds `content`.
    fn touches(&self, cells: &[usize], content: Cell) -> bool {
        cells.iter().any(|&at| self.neighbors(at).any(|other| self.cells[other] == content))
    }

    pub fn liberties(&self, group: &[usize]) -> PointSet {
        let around = group.iter().flat_map(|&at| self.neighbors(at));
        self.set(around.filter(|&at| self.cells[at].is_none()))
    }

    /// Takes off the group on this cell if it has no liberty, and returns what was taken.
    pub fn clear_if_smothered(&mut self, at: usize) -> Vec<usize> {
        if self.cells[at].is_none() || self.touches(&[at], None) {
            return Vec::new();
        }
        let group = self.group(at);
        if self.touches(&group, None) {
            return Vec::new();
        }
        group.iter().for_each(|&at| self.cells[at] = None);
        group
    }

    /// The position after a stone on an empty cell, legal or not, and the stones that left.
    pub fn place(&self, color: Color, at: usize) -> (Self, Vec<usize>) {
        let (mut next, mut removed) = (self.clone(), Vec::new());
        next.cells[at] = Some(color);
        for neighbor in self.neighbors(at).filter(|&other| self.cells[other] == Some(!color)) {
            removed.extend(next.clear_if_smothered(neighbor));
        }
        removed.extend(next.clear_if_smothered(at));
        (next, removed)
    }

    pub fn area(&self, color: Color) -> PointSet {
        let mut regions = self.components(|at| self.cells[at].is_none());
        regions.retain(|part| self.touches(part, Some(color)) && !self.touches(part, Some(!color)));
        self.stones(color) | self.set(regions.concat())
    }

    /// The one-point eyes that are real, or those that are false.
    pub fn eyes(&self, color: Color, real: bool) -> PointSet {
        self.select(|at| {
            let diagonals = || self.offsets(at, [(1, 1), (1, -1), (-1, 1), (-1, -1)]);
            let enemies = diagonals().filter(|&other| self.cells[other] == Some(!color)).count();
            self.cells[at].is_none()
                && self.cells.len() > 1
                && self.neighbors(at).all(|other| self.cells[other] == Some(color))
                && real == (enemies <= usize::from(diagonals().count() == 4))
        })
    }

    /// Benson's algorithm, as his paper states it.
    pub fn pass_alive(&self, color: Color, suicide: bool) -> PointSet {
        let around = |cells: &[usize]| self.set(cells.iter().flat_map(|&at| self.neighbors(at)));
        let vacant = self.select(|at| suicide || self.cells[at].is_none());
        let sets = |parts: Vec<Vec<usize>>| -> Vec<(PointSet, PointSet)> {
            parts.iter().map(|part| (self.set(part.iter().copied()), around(part))).collect()
        };
        let mut groups = sets(self.groups(color));
        let mut regions = sets(self.components(|at| self.cells[at] != Some(color)));
        loop {
            let before = groups.len();
            groups.retain(|(_, around)| {
                let vital = |region: PointSet| (region & vacant).is_subset(around);
                regions.iter().filter(|(region, _)| vital(*region)).count() >= 2
            });
            let alive: PointSet = groups.iter().flat_map(|(stones, _)| stones).collect();
            if groups.len() == before {
                return alive;
            }
            let lost = self.stones(color) - alive;
            regions.retain(|(_, around)| around.is_disjoint(&lost));
        }
    }

    /// The regions between pass-alive stones with at most one cell where the opponent could have
    /// an eye.
    pub fn pass_alive_territory(&self, color: Color, suicide: bool) -> PointSet {
        let alive = self.pass_alive(color, suicide);
        let is_alive = |at| alive.contains(self.point(at));
        let may_be_eye = |&&at: &&usize| {
            (suicide || self.cells[at] != Some(!color)) && !self.neighbors(at).any(is_alive)
        };
        let mut regions = self.components(|at| !is_alive(at));
        regions.retain(|part| !alive.is_empty() && part.iter().filter(may_be_eye).count() < 2);
        self.set(regions.concat())
    }

    /// Every position that this colour can reach while the other only passes.
    pub fn reachable(&self, color: Color, suicide: bool) -> HashSet<Self> {
        let (mut seen, mut open) = (HashSet::from([self.clone()]), vec![self.clone()]);
        while let Some(position) = open.pop() {
            for at in position.all().filter(|&at| position.cells[at].is_none()) {
                let (next, _) = position.place(color, at);
                if (suicide || next.cells[at].is_some()) && seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        seen
    }

    /// The hash as docs/storage.md defines it.
    pub fn zobrist(&self) -> u64 {
        let key = |at| Some(zobrist_key(stone_number(self.cells[at]?, self.point(at))));
        self.all().filter_map(key).fold(0, |hash, key| hash ^ key)
    }
}

pub fn stone_number(color: Color, point: Point) -> usize {
    1024 * usize::from(color == Color::White) + 32 * point.row() + point.column()
}

/// An output of SplitMix64 from seed 0, counting from 0.
pub fn zobrist_key(number: usize) -> u64 {
    let state = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(number as u64 + 1);
    [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)]
        .into_iter()
        .fold(state, |bits, (shift, factor)| (bits ^ (bits >> shift)).wrapping_mul(factor))
}

/// Everything about a game at one moment.
#[derive(Clone, Debug)]
pub struct State {
    pub position: Position,
    pub ko: Option<(Point, Color)>,
    pub to_move: Color,
    pub passes: usize,
    pub moves: usize,
    pub captures: ByColor<usize>,
    /// `None` while the marks are the suggestion.
    pub dead: Option<PointSet>,
    pub accepted: ByColor<bool>,
    /// What led here: `None` at the start.
    pub event: Option<Event>,
}

impl State {
    pub fn new(board: &Board, to_move: Color) -> Self {
        Self {
            position: Position::of(board),
            ko: board.ko(),
            to_move,
            passes: 0,
            moves: 0,
            captures: ByColor::default(),
            dead: None,
            accepted: ByColor::default(),
            event: None,
        }
    }

    /// The next state, before the event has had its effect.
    fn followed_by(&self, event: Event, to_move: Color) -> Self {
        let (dead, accepted) = Default::default();
        Self { ko: None, to_move, passes: 0, dead, accepted, event: Some(event), ..self.clone() }
    }

    /// Whether the event changed the stones, or set them up.
    fn made_its_position(&self) -> bool {
        !matches!(self.event, Some(Event::Resume(_) | Event::Move { mv: Move::Pass, .. }))
    }
}

/// What a stone would do, and the rule of a lone board that it would break.
pub struct Placement {
    pub position: Position,
    pub removed: PointSet,
    pub ko: Option<(Point, Color)>,
    pub fault: Option<IllegalMove>,
}

impl State {
    pub fn place(
        &self,
        color: Color,
        point: Point,
        suicide: bool,
    ) -> Result<Placement, IllegalMove> {
        let at = self.position.index(point).ok_or(IllegalMove::OffBoard(point))?;
        if self.position.cells[at].is_some() {
            return Err(IllegalMove::Occupied(point));
        }
        let (position, removed) = self.position.place(color, at);
        let fault = if removed.contains(&at) && (!suicide || removed.len() == 1) {
            Some(IllegalMove::Suicide(point))
        } else {
            (self.ko == Some((point, color))).then_some(IllegalMove::Ko(point))
        };
        // A ko is a capture that the reply could simply take back.
        let ko = match removed[..] {
            [taken] if taken != at && position.place(!color, taken).0 == self.position => {
                Some((position.point(taken), !color))
            }
            _ => None,
        };
        Ok(Placement { removed: position.set(removed), position, ko, fault })
    }
}

/// A game as the list of all its states.
#[derive(Clone, Debug)]
pub struct Referee {
    pub rules: Rules,
    pub states: Vec<State>,
    pub ending: Option<Outcome>,
}

impl Referee {
    pub fn new(board: &Board, to_move: Color, rules: Rules) -> Self {
        Self { rules, states: vec![State::new(board, to_move)], ending: None }
    }

    pub fn now(&self) -> &State {
        self.states.last().unwrap()
    }

    fn is_closed(&self) -> bool {
        self.ending.is_some() || self.now().accepted == ByColor { black: true, white: true }
    }

    pub fn phase(&self) -> Phase {
        match (self.is_closed(), self.now().passes) {
            (false, ..2) => Phase::Playing,
            (false, _) if self.rules.marking() => Phase::Marking,
            _ => Phase::Finished,
        }
    }

    /// The latest of these states with these stones and, if it matters, this player to move.
    pub fn find<'a>(
        &self,
        states: &'a [State],
        stones: &Position,
        to_move: Color,
    ) -> Option<&'a State> {
        states.iter().rev().filter(|state| state.position == *stones).find(|state| {
            match self.rules.ko() {
                KoRule::Positional => state.made_its_position(),
                _ => state.to_move == to_move,
            }
        })
    }

    /// The state after a move, and the stones that it removes.
    pub fn judge(
        &self,
        color: Color,
        mv: Move,
        allowed: Leniency,
    ) -> Result<(State, PointSet), IllegalMove> {
        let now = self.now();
        let mut leniency = Leniency::Strict;
        let mut overlook = |fault, needed| {
            leniency = needed;
            if allowed >= needed && !self.is_closed() { Ok(()) } else { Err(fault) }
        };
        if self.phase() != Phase::Playing {
            overlook(IllegalMove::NotInPlay(mv), Leniency::OutOfTurn)?;
        } else if color != now.to_move {
            overlook(IllegalMove::WrongTurn { mv, to_move: now.to_move }, Leniency::OutOfTurn)?;
        }
        let placement = mv.point().map(|point| now.place(color, point, self.rules.suicide()));
        let placement = placement.transpose()?;
        if let (Some(point), Some(Placement { position, fault, .. })) = (mv.point(), &placement) {
            let superko = self
                .find(&self.states, position, !color)
                .filter(|_| self.rules.ko() != KoRule::Simple)
                .map(|state| IllegalMove::Superko { point, repeats: state.moves });
            fault.or(superko).map_or(Ok(()), |fault| overlook(fault, Leniency::Forced))?;
        }

        let mut next = now.followed_by(Event::Move { color, mv, leniency }, !color);
        next.moves += 1;
        let Some(Placement { position, removed, ko, .. }) = placement else {
            next.passes = 2.min(now.passes + 1);
            return Ok((next, PointSet::EMPTY));
        };
        let suicide = mv.point().is_some_and(|point| removed.contains(point));
        next.captures[if suicide { !color } else { color }] += removed.len();
        Ok((State { position, ko, ..next }, removed))
    }

    pub fn play(
        &mut self,
        color: Color,
        mv: Move,
        allowed: Leniency,
    ) -> Result<PointSet, IllegalMove> {
        let (next, removed) = self.judge(color, mv, allowed)?;
        self.states.push(next);
        Ok(removed)
    }

    pub fn set_up(&mut self, board: Board, to_move: Color) -> Result<(), GameError> {
        let expected = self.now().position.size;
        if self.is_closed() {
            return Err(GameError::Finished);
        } else if board.size() != expected {
            return Err(GameError::WrongSize { size: board.size(), expected });
        }
        let next =
            self.now().followed_by(Event::Setup { board: Box::new(board), to_move }, to_move);
        self.states.push(State { position: Position::of(&board), ko: board.ko(), ..next });
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Event> {
        match self.ending.take() {
            Some(outcome) => Some(Event::End(outcome)),
            None => self.states.pop_if(|state| state.event.is_some())?.event,
        }
    }

    pub fn end(&mut self, outcome: Outcome) -> Result<(), GameError> {
        if self.phase() == Phase::Finished {
            return Err(GameError::Finished);
        }
        self.ending = Some(outcome);
        Ok(())
    }

    /// Whether the marks and acceptances are on show.
    pub fn has_marks(&self) -> bool {
        self.now().passes == 2 && self.rules.marking() && self.ending.is_none()
    }

    /// The suggestion is a judgement and not a rule, so it alone is taken from the crate.
    pub fn dead_stones(&mut self) -> PointSet {
        if !self.has_marks() {
            return PointSet::EMPTY;
        }
        let State { dead, position, to_move, .. } = self.states.last_mut().unwrap();
        *dead.get_or_insert_with(|| position.board().suggest_dead(*to_move))
    }

    fn marking(&mut self) -> Result<&mut State, GameError> {
        match self.phase() {
            Phase::Marking => Ok(self.states.last_mut().unwrap()),
            phase => Err(GameError::NotMarking(phase)),
        }
    }

    pub fn set_dead(&mut self, dead: PointSet) -> Result<(), GameError> {
        let state = self.marking()?;
        let position = &state.position;
        let stone = |point| position.index(point).filter(|&at| position.cells[at].is_some());
        let mut whole = PointSet::EMPTY;
        for point in dead {
            let at = stone(point).ok_or(GameError::NoStone(point))?;
            if !whole.contains(point) {
                whole |= position.set(position.group(at));
            }
        }
        if let Some(point) = whole.iter().find(|&point| !dead.contains(point)) {
            return Err(GameError::PartOfGroup(point));
        }
        (state.dead, state.accepted) = (Some(dead), ByColor::default());
        Ok(())
    }

    pub fn toggle_dead(&mut self, point: Point) -> Result<(), GameError> {
        let position = &self.marking()?.position;
        let at = position.index(point).filter(|&at| position.cells[at].is_some());
        let group = position.set(position.group(at.ok_or(GameError::NoStone(point))?));
        let dead = self.dead_stones() ^ group;
        self.set_dead(dead)
    }

    /// `seen` is the marks that the player was shown, if that is to be checked.
    pub fn accept(&mut self, color: Color, seen: Option<PointSet>) -> Result<(), GameError> {
        self.marking()?;
        if seen.is_some_and(|seen| seen != self.dead_stones()) {
            return Err(GameError::MarksChanged);
        }
        self.marking()?.accepted[color] = true;
        Ok(())
    }

    pub fn resume(&mut self, to_move: Color) -> Result<(), GameError> {
        let next = self.marking()?.followed_by(Event::Resume(to_move), to_move);
        self.states.push(next);
        Ok(())
    }
}
