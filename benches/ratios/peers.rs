//! The calls that the libraries share, each made in its library's fastest way.

use std::hint::black_box;

use board_game::board::{Board as _, BoardMoves as _};
use board_game::games::go as bg;
use go_rules::{Board, Color, Game, Move, Rules, Size};
use internal_iterator::InternalIterator;

pub trait Referee: Clone {
    const NAME: &str;
    type Move: Copy;

    /// An empty board, if the library has this size.
    fn start(size: Size) -> Option<Self>;
    fn convert(mv: Move) -> Self::Move;
    /// Plays a move if it is legal, and says whether it was.
    fn play(&mut self, mv: Self::Move) -> bool;
    fn allows(&self, mv: Self::Move) -> bool;
    /// Finds every legal move.
    fn list_moves(&self);
    /// Black's area minus White's.
    fn area_lead(&self) -> i64;
}

/// A [`Board`] with the turn that the other libraries keep.
#[derive(Clone)]
pub struct OurBoard(pub Board, pub Color);

impl Referee for OurBoard {
    const NAME: &str = "go-rules";
    type Move = Move;

    fn start(size: Size) -> Option<Self> {
        Some(Self(Board::new(size), Color::Black))
    }

    fn convert(mv: Move) -> Move {
        mv
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> bool {
        let color = self.1;
        self.1 = !color;
        self.0.play(color, mv).is_ok()
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        self.0.check(self.1, mv).is_ok()
    }

    fn list_moves(&self) {
        black_box(&self.0.legal_moves(self.1));
    }

    fn area_lead(&self) -> i64 {
        let area = self.0.area();
        area.black.len() as i64 - area.white.len() as i64
    }
}

impl Referee for Game {
    const NAME: &str = "go-rules";
    type Move = Move;

    fn start(size: Size) -> Option<Self> {
        Some(Self::new(size, Rules::CHINESE))
    }

    fn convert(mv: Move) -> Move {
        mv
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> bool {
        self.play(mv).is_ok()
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        self.is_legal(mv)
    }

    fn list_moves(&self) {
        black_box(&self.legal_moves());
    }

    fn area_lead(&self) -> i64 {
        let items = self.score_as_it_stands().items;
        (items.black.stones + items.black.territory) as i64
            - (items.white.stones + items.white.territory) as i64
    }
}

pub type GoGameBoard = go_game_board::Board;

impl Referee for GoGameBoard {
    const NAME: &str = "go_game_board";
    type Move = go_game_board::Vertex;

    fn start(size: Size) -> Option<Self> {
        let fits = size.width().max(size.height()) <= go_game_board::MAX_BOARD_SIZE;
        fits.then(|| Self::with_size(size.width(), size.height()))
    }

    fn convert(mv: Move) -> Self::Move {
        mv.point().map_or(Self::Move::pass(), |point| {
            Self::Move::from_coords(point.row() as isize, point.column() as isize)
        })
    }

    #[inline(always)]
    fn play(&mut self, mv: Self::Move) -> bool {
        let player = self.act_player();
        let legal = self.is_legal(player, mv);
        if legal {
            self.play_legal(player, mv);
        }
        legal
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        self.is_legal(self.act_player(), mv)
    }

    fn list_moves(&self) {
        let empty = (0..self.empty_vertex_count()).map(|index| self.empty_vertex(index));
        black_box(empty.filter(|&vertex| self.is_legal(self.act_player(), vertex)).count());
    }

    fn area_lead(&self) -> i64 {
        unreachable!("it counts only stones and one-point eyes, so it is no peer for area")
    }
}

pub type BoardGame = bg::GoBoard;

impl Referee for BoardGame {
    const NAME: &str = "board-game";
    type Move = bg::Move;

    fn start(size: Size) -> Option<Self> {
        let square = size.width() == size.height();
        square.then(|| Self::new(size.width() as u8, bg::Komi::zero(), bg::Rules::cgos()))
    }

    fn convert(mv: Move) -> bg::Move {
        mv.point().map_or(bg::Move::Pass, |point| {
            bg::Move::Place(bg::Tile::new(point.column() as u8, point.row() as u8))
        })
    }

    #[inline(always)]
    fn play(&mut self, mv: bg::Move) -> bool {
        board_game::board::Board::play(self, mv).is_ok()
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        self.is_available_move(mv).unwrap_or(false)
    }

    fn list_moves(&self) {
        black_box((!self.is_done()).then(|| self.available_moves().unwrap().count()));
    }

    fn area_lead(&self) -> i64 {
        let score = self.current_score();
        i64::from(score.a) - i64::from(score.b)
    }
}

/// `WORDS` is the number of 64-bit words that the board's points need.
pub type SpookyGo<const WORDS: usize> = spooky_go::game::Game<WORDS>;

impl<const WORDS: usize> Referee for SpookyGo<WORDS> {
    const NAME: &str = "spooky_go";
    type Move = spooky_go::r#move::Move;

    fn start(size: Size) -> Option<Self> {
        let (width, height) = (size.width() as u8, size.height() as u8);
        let fits = size.point_count().div_ceil(64) == WORDS
            && [width, height].iter().all(|side| (4..=32).contains(side));
        fits.then(|| Self::with_options(width, height, 0.0, 0, u16::MAX, true))
    }

    fn convert(mv: Move) -> Self::Move {
        mv.point()
            .map_or(Self::Move::pass(), |p| Self::Move::place(p.column() as u8, p.row() as u8))
    }

    #[inline(always)]
    fn play(&mut self, mv: Self::Move) -> bool {
        self.make_move(&mv)
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        self.is_legal_move(&mv)
    }

    fn list_moves(&self) {
        black_box(self.legal_moves());
    }

    fn area_lead(&self) -> i64 {
        let (black, white) = self.score();
        (black - white) as i64
    }
}

pub type Goban = goban::rules::game::Game;

impl Referee for Goban {
    const NAME: &str = "goban";
    type Move = goban::rules::Move;

    fn start(size: Size) -> Option<Self> {
        let fits = size.width() == size.height() && size.width() <= 19;
        let size = goban::rules::GobanSizes::Custom(size.height(), size.width());
        fits.then(|| Self::new(size, goban::rules::Rule { komi: 0.0, ..goban::rules::CHINESE }))
    }

    fn convert(mv: Move) -> Self::Move {
        mv.point().map_or(Self::Move::Pass, |p| Self::Move::Play(p.row() as u8, p.column() as u8))
    }

    #[inline(always)]
    fn play(&mut self, mv: Self::Move) -> bool {
        self.try_play(mv).is_ok()
    }

    #[inline(always)]
    fn allows(&self, mv: Self::Move) -> bool {
        match mv {
            Self::Move::Play(row, column) => self.check_point((row, column)).is_none(),
            _ => true,
        }
    }

    fn list_moves(&self) {
        black_box(self.legals().count());
    }

    fn area_lead(&self) -> i64 {
        let (black, white) = self.calculate_score();
        (black - white) as i64
    }
}
