//! As many playouts at once as a vector has bits.

use core::ops::Range;

use super::boards::{Boards, Marks};
use super::dice::LaneDice;
use super::numbers::{Lanes, Numbers};
use super::results::{Playouts, move_limit};
use super::single::{Playout, unfiltered_tries};
use crate::board::Board;
use crate::grid::{Color, Size};
use crate::kernel::{Operation, Plane, dispatch};

/// Keeps a step out of its caller, because compile time grows faster than a function's length.
macro_rules! apart {
    ($step:expr) => {
        L::apart(
            #[inline(always)]
            || $step,
        )
    };
}

/// Adds playouts to the results while there are enough to be worth a batch, and returns the rest.
pub(super) fn play(
    board: &Board,
    to_move: Color,
    indices: Range<usize>,
    seed: u64,
    results: &mut Playouts,
) -> Range<usize> {
    let size = board.size();
    if size.width().min(size.height()) < 2 || indices.len() < fewest_lanes(size) {
        return indices;
    }
    dispatch(0, Play { board, to_move, indices, seed, results })
}

/// A try costs a batch the same however few games it has left. Fewer than this are faster alone.
fn fewest_lanes(size: Size) -> usize {
    4 + size.point_count() / 20
}

struct Play<'a> {
    board: &'a Board,
    to_move: Color,
    indices: Range<usize>,
    seed: u64,
    results: &'a mut Playouts,
}

impl Operation for Play<'_> {
    type Output = Range<usize>;

    const ONE_VECTOR: bool = true;

    #[inline(always)]
    fn run<L: Plane>(self) -> Range<usize> {
        let Self { board, to_move, mut indices, seed, results } = self;
        let (size, fewest) = (board.size(), fewest_lanes(board.size()));
        let mut boards = Boards::<L>::new(size);
        while indices.len() >= fewest {
            let count = indices.len().min(L::COUNT);
            let mut batch = Batch::new(&mut boards, board, to_move, indices.start, count, seed);
            // No game makes more moves than tries, so none goes past the limit here.
            for _ in 0..move_limit(size) {
                batch.try_moves();
                if batch.playing.len() < fewest {
                    break;
                }
            }
            apart!(batch.finish(count, results));
            indices.start += count;
        }
        indices
    }
}

/// A [`Playout`] in each lane.
struct Batch<'a, L> {
    boards: &'a mut Boards<L>,
    size: Size,
    first_to_move: Color,
    dice: LaneDice<L>,
    unfiltered: usize,
    /// The last stone played, where it captured exactly one.
    ko: Marks<L>,
    placed: Marks<L>,
    moves: Numbers<L, 11>,
    /// The lanes whose last move was a pass.
    passed: L,
    playing: L,
}

impl<'a, L: Lanes> Batch<'a, L> {
    /// The `count` playouts from index `first` on.
    #[inline(always)]
    fn new(
        boards: &'a mut Boards<L>,
        board: &Board,
        to_move: Color,
        first: usize,
        count: usize,
        seed: u64,
    ) -> Self {
        boards.reset(board, to_move);
        let ban = board.ko().filter(|&(_, color)| color == to_move);
        let ko = ban.and_then(|(point, _)| board.effect(to_move, point).ok()?.removed.first());
        Self {
            boards,
            size: board.size(),
            first_to_move: to_move,
            dice: apart!(LaneDice::new(seed, first)),
            unfiltered: unfiltered_tries(board),
            ko: Marks::splat(ko),
            placed: Marks::splat(None),
            moves: Numbers::zero(),
            passed: L::empty(),
            playing: L::leading(count),
        }
    }

    /// [`Playout::try_move`] in every lane that is playing.
    #[inline(always)]
    fn try_moves(&mut self) {
        let filter = self.unfiltered == 0;
        self.unfiltered = self.unfiltered.saturating_sub(1);
        let count = match filter {
            true => apart!(self.boards.find_choices::<true>()),
            false => apart!(self.boards.find_choices::<false>()),
        };
        let (rank, drawn) = apart!(self.dice.below(&count));
        apart!(self.boards.choose(drawn & self.playing, rank, &mut self.placed));
        match filter {
            true => apart!(self.boards.breathe::<true>(&self.placed)),
            false => apart!(self.boards.breathe::<false>(&self.placed)),
        }
        apart!(self.boards.spread());
        let verdict = apart!(self.boards.judge(&self.ko));

        let played = (drawn & self.playing) - verdict.illegal;
        let passes = { count }.subtract(&Numbers([self.playing]));
        let moved = played | passes;
        apart!(self.boards.settle(&self.placed, moved));
        self.ko.update(self.size, moved, played & verdict.captured_one, &self.placed);
        self.moves.add(&Numbers([moved]));
        self.playing = self.playing - (passes & self.passed);
        self.passed = (self.passed - played) | passes;
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Playout {
        let moves = self.moves.get(lane) as usize;
        let to_move = Color::ALL[(self.first_to_move as usize + moves) % 2];
        let (board, struck) = apart!(self.boards.get(lane, to_move));
        let retake = apart!(self.ko.get(lane)).map(|stone| board.liberties(stone));
        let ban = retake.filter(|liberties| liberties.len() == 1).and_then(|point| point.first());
        Playout {
            board: board.with_ko(ban.map(|point| (point, to_move))).unwrap_or(board),
            to_move,
            struck,
            dice: apart!(self.dice.get(lane)),
            unfiltered: self.unfiltered,
            moves,
            passes: usize::from(self.passed.has(lane)) + usize::from(!self.playing.has(lane)),
        }
    }

    /// Adds the first `count` lanes to the results, playing out one by one those not yet over.
    #[inline(always)]
    fn finish(self, count: usize, results: &mut Playouts) {
        let over = L::leading(count) - self.playing;
        let black_to_move = match self.first_to_move {
            Color::Black => L::every() - self.moves.0[0],
            Color::White => self.moves.0[0],
        };
        let black = apart!(self.boards.count_black(over, black_to_move, &mut results.owned));
        results.moves += self.moves.total(over);
        for lane in 0..count {
            if over.has(lane) {
                results.margins[2 * black.get(lane) as usize] += 1;
            } else {
                self.get(lane).finish(results);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::kernel::Backend;

    /// Plays a batch beside a [`Playout`] for each lane, and compares them after every try.
    struct Lockstep(Board, Color);

    impl Operation for Lockstep {
        type Output = ();

        const ONE_VECTOR: bool = true;

        #[inline(always)]
        fn run<L: Plane>(self) {
            let Self(board, to_move) = self;
            let (first, seed) = (1000, board.zobrist());
            let mut boards = Boards::<L>::new(board.size());
            let mut batch = Batch::new(&mut boards, &board, to_move, first, L::COUNT, seed);
            let mut singles: Vec<_> = (0..L::COUNT)
                .map(|lane| Playout::new(&board, to_move, first + lane, seed))
                .collect();
            for _ in 0..move_limit(board.size()) {
                batch.try_moves();
                for (lane, single) in singles.iter_mut().enumerate() {
                    if single.passes < 2 {
                        single.try_move();
                        assert_eq!(batch.get(lane), *single, "lane {lane} from\n{board}");
                    }
                }
            }
        }
    }

    /// The last position with a ko ban in a few random games, and whose turn it is.
    fn ko_position(start: Board) -> Option<(Board, Color)> {
        (0..20).find_map(|index| {
            let (mut board, mut color, mut found) = (start, Color::Black, None);
            for mv in start.playout_moves(color, index, 0) {
                board.play(color, mv).unwrap();
                color = !color;
                found = board.ko().map(|_| (board, color)).or(found);
            }
            found
        })
    }

    #[test]
    fn every_lane_follows_a_board_move_for_move() {
        let empty = |(width, height)| Board::new(Size::new(width, height).unwrap());
        let mut starts =
            [(2, 2), (3, 2), (2, 25), (25, 3), (9, 9)].map(|s| (empty(s), Color::Black)).to_vec();
        for sides in [(4, 3), (5, 5), (7, 12), (19, 19)] {
            let (board, banned) = ko_position(empty(sides)).unwrap();
            starts.extend([(board, banned), (board, !banned)]);
        }
        for backend in Backend::available() {
            backend.force().unwrap();
            starts.iter().for_each(|&(board, color)| dispatch(0, Lockstep(board, color)));
        }
    }
}
