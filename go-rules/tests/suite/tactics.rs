//! Previews, self-atari and ladders, against the naive model.

use go_rules::{Board, Color, Ladder, LadderStatus, Move, Point, PointSet, Size};

use crate::naive::State;
use crate::support::{boards, colors, for_all_on_every_backend, points, sizes};

#[test]
fn previews_agree_with_playing_the_move() {
    for_all_on_every_backend(60, (boards(sizes(25)), colors()), |(board, color)| {
        let state = State::new(&board, color);
        let mut self_ataris = PointSet::EMPTY;
        for point in board.size().points() | points("Z25") {
            let expected = state.place(color, point, false).and_then(|placed| {
                let group = placed.position.group(placed.position.index(point).unwrap());
                let liberties = placed.position.liberties(&group);
                let ko = placed.ko.map(|(point, _)| point);
                let answer = (placed.removed, placed.position.set(group), liberties, ko);
                placed.fault.map_or(Ok(answer), Err)
            });
            let preview = board.preview(color, point);
            assert_eq!(preview.map(|p| (p.captured, p.stones, p.liberties, p.ko)), expected);
            let self_atari = expected.is_ok_and(|(_, _, liberties, _)| liberties.len() == 1);
            assert_eq!(board.is_self_atari(color, point), self_atari);
            self_ataris.extend(self_atari.then_some(point));
        }
        assert_eq!(board.self_ataris(color), self_ataris);
    });
}

/// A search with no shortcuts: both sides try every move.
struct Chase {
    target: usize,
    defender: Color,
    path: Vec<State>,
}

impl Chase {
    fn liberties(&self, state: &State) -> PointSet {
        match state.position.cells[self.target] {
            Some(_) => state.position.liberties(&state.position.group(self.target)),
            None => PointSet::EMPTY,
        }
    }

    /// Whether the group is caught after this move, or `None` if the move is not allowed.
    fn caught_after(&mut self, state: &State, mv: Move) -> Option<bool> {
        let mut next = State { to_move: !state.to_move, ko: None, ..state.clone() };
        if let Move::Play(point) = mv {
            let placed = state.place(state.to_move, point, false).ok()?;
            placed.fault.is_none().then_some(())?;
            (next.position, next.ko) = (placed.position, placed.ko);
        }
        if state.to_move != self.defender {
            self.liberties(state).contains(mv.point()?).then_some(())?;
            match self.liberties(&next).len() {
                0 => return Some(true),
                1 => (),
                _ => return None,
            }
        }
        let key = |state: &State| (state.position.clone(), state.ko, state.to_move);
        if self.path.iter().any(|earlier| key(earlier) == key(&next)) {
            return Some(false);
        }
        self.path.push(next.clone());
        let caught = self.caught(&next);
        self.path.pop();
        Some(caught)
    }

    fn caught(&mut self, state: &State) -> bool {
        let defending = state.to_move == self.defender;
        let moves = state.position.size.points().iter().map(Move::Play).chain([Move::Pass]);
        let mut results = moves.filter_map(|mv| self.caught_after(state, mv));
        if defending { results.all(|caught| caught) } else { results.any(|caught| caught) }
    }
}

fn assert_line_captures(mut board: Board, target: Point, mut color: Color, line: &[Move]) {
    for &mv in line {
        assert!(board.get(target).is_some());
        board.play(color, mv).unwrap();
        color = !color;
    }
    assert_eq!(board.get(target), None);
}

#[test]
fn ladders_agree_with_a_search_of_every_move() {
    for_all_on_every_backend(150, (boards(sizes(6)), colors()), |(board, to_move)| {
        let state = State::new(&board, to_move);
        for group in board.groups() {
            let point = group.stones.first().unwrap();
            let target = state.position.index(point).unwrap();
            let mut chase = Chase { target, defender: group.color, path: Vec::new() };
            let defending = to_move == group.color;
            let caught = chase.caught(&state);
            let safe = defending && chase.caught_after(&state, Move::Pass) == Some(false);
            let works = |&point: &Point| {
                !safe && chase.caught_after(&state, point.into()) == Some(!defending)
            };
            let moves: PointSet = board.size().points().iter().filter(works).collect();

            let ladder = board.ladder(point, to_move, Ladder::DEFAULT_BUDGET).unwrap();
            let status = if caught { LadderStatus::Caught } else { LadderStatus::Escapes };
            assert_eq!((ladder.status, ladder.moves), (status, moves), "{point}\n{board}");
            assert_eq!(ladder.line.is_empty(), !caught);
            if caught {
                assert_line_captures(board, point, to_move, &ladder.line);
            }

            assert_eq!(board.ladder(point, to_move, ladder.nodes).as_ref(), Some(&ladder));
            if let Some(budget) = ladder.nodes.checked_sub(1) {
                let cut = board.ladder(point, to_move, budget).unwrap();
                assert_eq!((cut.status, cut.nodes), (LadderStatus::Unknown, budget));
                assert!(cut.moves.is_empty() && cut.line.is_empty());
            }
        }
    });
}

#[test]
fn a_ladder_crosses_the_largest_board_unless_it_is_broken() {
    let (size, target) = (Size::square(25).unwrap(), "C3".parse().unwrap());
    let read = |white, to_move| {
        let board = Board::from_stones(size, points("B3 C2 D2"), points(white)).unwrap();
        (board, board.ladder(target, to_move, Ladder::DEFAULT_BUDGET).unwrap())
    };
    let (board, ladder) = read("C3", Color::Black);
    assert_eq!((ladder.status, ladder.moves), (LadderStatus::Caught, points("C4")));
    assert!(ladder.line.len() > 80);
    assert_line_captures(board, target, Color::Black, &ladder.line);
    assert_eq!(read("C3 W22", Color::Black).1.status, LadderStatus::Escapes);

    let breakers = read("C3", Color::White).1;
    assert_eq!(breakers.status, LadderStatus::Escapes);
    assert!(points("C4 D3 W22").is_subset(&breakers.moves));
    assert!(points("C22 W3").is_disjoint(&breakers.moves));
    assert_eq!(board.ladder("K10".parse().unwrap(), Color::Black, 1), None);
}
