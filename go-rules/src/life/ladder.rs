//! Ladders: whether a group can be captured by a run of ataris.

use alloc::vec::Vec;

use crate::board::{Board, Planes, PointPlane};
use crate::grid::{Color, Move, Point, PointSet};
use crate::kernel::operation;

/// How a ladder ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LadderStatus {
    /// The attacker captures the group, whatever the defender does.
    Caught,
    /// Ataris alone do not capture the group.
    Escapes,
    /// The budget ran out.
    Unknown,
}

impl LadderStatus {
    /// `"caught"`, `"escapes"` or `"unknown"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Caught => "caught",
            Self::Escapes => "escapes",
            Self::Unknown => "unknown",
        }
    }
}

impl core::fmt::Display for LadderStatus {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}

/// A ladder read to its end, from [`Board::ladder`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ladder {
    /// Whether the group is caught.
    pub status: LadderStatus,
    /// Every first move that works for the side to move: those that catch the group, or those that
    /// save it. It is empty if none does, or if the defender needs no move.
    pub moves: PointSet,
    /// If the group is caught, one way that it goes, from the side to move up to the capture.
    pub line: Vec<Move>,
    /// How many moves were tried.
    pub nodes: usize,
}

impl Ladder {
    /// A budget that is enough to try every ladder breaker against a ladder across the board.
    pub const DEFAULT_BUDGET: usize = 100_000;
}

impl Board {
    /// Reads whether the group on this point is caught in a ladder, trying at most `budget` moves.
    /// It is `None` if there is no stone on the point.
    ///
    /// Each of the attacker's moves must take a liberty, and capture the group or leave it in
    /// atari. The defender may play anywhere. Suicide and retaking a ko at once are forbidden, and
    /// a chase that goes round in a circle is an escape.
    ///
    /// ```
    /// use go_rules::{Board, Color, Ladder, LadderStatus};
    ///
    /// let board: Board = ". . . . . .
    ///                     . . . . . .
    ///                     . . . . . .
    ///                     . . . . . .
    ///                     X O . . . .
    ///                     . X X . . .".parse()?;
    /// let ladder = board.ladder("B2".parse()?, Color::Black, Ladder::DEFAULT_BUDGET).unwrap();
    /// assert_eq!(ladder.status, LadderStatus::Caught);
    /// assert_eq!(ladder.moves.to_string(), "B3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ladder(&self, point: Point, to_move: Color, budget: usize) -> Option<Ladder> {
        let defender = self.get(point)?;
        let mut reader = Reader { target: point, defender, budget, path: Vec::new() };
        let (status, moves, mut line) = match reader.read_every_move(self, to_move) {
            Ok((moves, Some(line))) => (LadderStatus::Caught, moves, line),
            Ok((moves, None)) => (LadderStatus::Escapes, moves, Vec::new()),
            Err(OutOfBudget) => (LadderStatus::Unknown, PointSet::EMPTY, Vec::new()),
        };
        line.reverse();
        Some(Ladder { status, moves, line, nodes: budget - reader.budget })
    }
}

struct OutOfBudget;

/// The moves that lead to the capture, last first, or `None` if the group escapes.
type Capture = Option<Vec<Move>>;

/// A position on the way from the start to the one being read.
struct Node {
    board: Board,
    to_move: Color,
    /// The move that led here.
    last: Move,
    untried: PointSet,
    /// The best result so far for the side to move.
    capture: Capture,
}

struct Reader {
    target: Point,
    defender: Color,
    budget: usize,
    /// On the heap, because a ladder may wind over the whole board.
    path: Vec<Node>,
}

impl Reader {
    /// The moves that work for the side to move, and the result of the best.
    fn read_every_move(
        &mut self,
        board: &Board,
        to_move: Color,
    ) -> Result<(PointSet, Capture), OutOfBudget> {
        let liberties = board.liberties(self.target);
        let defending = to_move == self.defender;
        let mut best = None;
        let choices = match liberties.len() {
            3.. => PointSet::EMPTY,
            _ if !defending => liberties,
            count => {
                best = self.read(board, to_move, Move::Pass)?;
                match count {
                    _ if best.is_none() => PointSet::EMPTY,
                    1 => self.answers_to_atari(board, liberties),
                    _ => board.empty_points(),
                }
            }
        };

        let mut working = PointSet::EMPTY;
        for point in choices & board.legal_moves(to_move) {
            let capture = self.read(board, to_move, Move::Play(point))?;
            if capture.is_none() == defending {
                working.insert(point);
            }
            keep_better(&mut best, capture, defending);
        }
        Ok((working, best))
    }

    /// The result of a legal move, by depth-first search.
    fn read(&mut self, board: &Board, color: Color, mv: Move) -> Result<Capture, OutOfBudget> {
        self.enter(*board, color, mv)?;
        while let Some(node) = self.path.last_mut() {
            let succeeded = node.capture.is_none() == (node.to_move == self.defender);
            if !succeeded && let Some(point) = node.untried.first() {
                node.untried.remove(point);
                let (board, color) = (node.board, node.to_move);
                self.enter(board, color, Move::Play(point))?;
                continue;
            }
            let mut capture = node.capture.take();
            if let Some(line) = &mut capture {
                line.push(node.last);
            }
            self.path.pop();
            let Some(parent) = self.path.last_mut() else { return Ok(capture) };
            keep_better(&mut parent.capture, capture, parent.to_move == self.defender);
        }
        Ok(None)
    }

    /// Adds the position after a move to the path, unless the move is illegal.
    fn enter(&mut self, mut board: Board, color: Color, last: Move) -> Result<(), OutOfBudget> {
        self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
        let Ok(captured) = board.play(color, last) else { return Ok(()) };
        let to_move = !color;
        // Every circle has a capture in it, so there is no need to look after other moves.
        let circling = !captured.is_empty()
            && self.path.iter().any(|node| node.to_move == to_move && node.board == board);
        let liberties = board.liberties(self.target);
        let (untried, capture) = match (liberties.len(), to_move == self.defender) {
            _ if circling => (PointSet::EMPTY, None),
            (0, _) => (PointSet::EMPTY, Some(Vec::new())),
            (1, true) => {
                let giving_up = liberties.iter().map(Move::Play).chain([Move::Pass]).collect();
                (self.answers_to_atari(&board, liberties), Some(giving_up))
            }
            (1 | 2, false) => (liberties, None),
            _ => (PointSet::EMPTY, None),
        };
        self.path.push(Node { board, to_move, last, untried, capture });
        Ok(())
    }

    /// Running, and capturing a neighbour. After any other move the group is taken.
    fn answers_to_atari(&self, board: &Board, liberties: PointSet) -> PointSet {
        let weak = board.in_atari(!self.defender);
        if weak.is_empty() {
            return liberties;
        }
        liberties | counter_captures(board, self.defender, self.target, &weak)
    }
}

/// The attacker wants a capture, and soon. The defender wants none, or else a late one.
fn keep_better(best: &mut Capture, other: Capture, defending: bool) {
    let length = |capture: &Capture| capture.as_ref().map_or(usize::MAX, Vec::len);
    if (length(&other) > length(best)) == defending {
        *best = other;
    }
}

operation! {
    /// The liberties of the `weak` enemy groups that touch the target's group.
    fn counter_captures<'a, P>(board: &'a Board, color: Color, target: Point, weak: &'a PointSet)
    -> PointSet, rows board.size().height(), {
        let Planes { own, empty, .. } = Planes::<P>::of(board, color);
        let neighbors = P::point(target).flood(own).adjacent().flood(P::load(weak));
        (neighbors.adjacent() & empty).store()
    }
}
