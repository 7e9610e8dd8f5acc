//! Drives a `Game` and the naive referee with the same calls, and compares all that they say.
//!
//! A script is plain bytes, so that proptest and the fuzz targets share it.

use go_rules::{
    Board, ByColor, Color, Compensation, Counting, Event, Game, GameError, HalfPoints, KoRule,
    Leniency, Move, Outcome, Phase, Point, PointSet, Preset, Rules, Score, Size,
};

use super::naive::{Position, Referee, State, stone_number, zobrist_key};

/// One call: a byte that picks it, and two for its argument.
pub type Call = [u8; 3];

/// The call that plays the action in its argument, which is little-endian.
pub const PLAY_ACTION: u8 = 0;
/// Calls up to this one play strictly by the rules.
pub const LAST_PLAY: u8 = 179;
pub const UNDO: u8 = 180;
pub const RESUME: u8 = 226;
/// Calls from this one on compare everything.
pub const INSPECT: u8 = 252;

/// Rules with every option drawn from these bits. Zero is the default rules.
pub fn rules(bits: u16) -> Rules {
    let bits = usize::from(bits);
    let preset = Rules::from(Preset::ALL[bits % 6]);
    if bits & 8 == 0 {
        return preset;
    }
    preset
        .with_ko([KoRule::Positional, KoRule::Situational, KoRule::Simple][(bits >> 4) % 3])
        .with_suicide(bits & 64 != 0)
        .with_counting([Counting::Area, Counting::Territory][bits >> 7 & 1])
        .with_marking(bits >> 8 & 7 != 0)
        .with_compensation(
            [Compensation::None, Compensation::AllButOne, Compensation::All][bits % 3],
        )
        .with_komi(HalfPoints::from_halves((bits >> 11) as i32 - 10))
}

/// Compares everything that a board says about itself with the model.
pub fn check_board(board: &Board) {
    let state = State::new(board, Color::Black);
    let position = &state.position;
    assert_eq!(board.zobrist(), position.zobrist(), "{board:?}");
    assert_eq!(board.empty_points(), position.select(|at| position.cells[at].is_none()));
    assert_eq!(board.occupied(), board.size().points() - board.empty_points());
    let mut all_groups = Vec::new();
    for color in Color::ALL {
        let case = || format!("{color} on {board:?}");
        assert_eq!(board.stones(color), position.stones(color), "{}", case());
        assert_eq!(board.area()[color], position.area(color), "{}", case());
        assert_eq!(board.eyes(color), position.eyes(color, true), "{}", case());
        assert_eq!(board.false_eyes(color), position.eyes(color, false), "{}", case());

        let mut in_atari = PointSet::EMPTY;
        for group in position.groups(color) {
            let point = position.point(group[group.len() / 2]);
            let (liberties, stones) = (position.liberties(&group), position.set(group));
            let found = board.group(point).unwrap();
            assert_eq!((found.color, found.stones, found.liberties), (color, stones, liberties));
            assert_eq!(
                (board.liberties(point), found.in_atari()),
                (liberties, liberties.len() == 1)
            );
            assert!(!liberties.is_empty(), "{}", case());
            in_atari.extend(stones.iter().filter(|_| liberties.len() == 1));
            all_groups.push(found);
        }
        assert_eq!(board.in_atari(color), in_atari, "{}", case());

        let ko = board.ko().map_or(0, |(at, banned)| zobrist_key(2048 + stone_number(banned, at)));
        let turn = if color == Color::White { zobrist_key(4096) } else { 0 };
        assert_eq!(board.situation_hash(color), position.zobrist() ^ ko ^ turn);
        check_moves(board, &state, color);
    }
    all_groups.sort_by_key(|group| group.stones.first());
    assert!(board.groups().eq(all_groups), "{board:?}");
}

/// Every point of the board, and some beyond its edges.
fn points_to_try(size: Size) -> PointSet {
    let (width, height) = (size.width(), size.height());
    let beyond = [(width, 0), (0, height), (width, height - 1), (width - 1, height), (24, 24)];
    size.points() | beyond.iter().filter_map(|&(x, y)| Point::new(x, y).ok()).collect()
}

fn check_moves(board: &Board, state: &State, color: Color) {
    let stones = ByColor::from_fn(|color| state.position.stones(color));
    let legal = [board.legal_moves(color), board.legal_moves_allowing_suicide(color)];
    assert!((legal[0] | legal[1]).is_subset(&board.size().points()));
    for (point, suicide) in points_to_try(board.size()).iter().flat_map(|p| [(p, false), (p, true)])
    {
        let case = || format!("{color} {point}, suicide {suicide}, on {board:?}");
        let (placement, mv) = (state.place(color, point, suicide), point.into());
        let expected = match &placement {
            Ok(placement) => placement.fault.map_or(Ok(placement.removed), Err),
            Err(fault) => Err(*fault),
        };
        let mut next = *board;
        let played = match suicide {
            true => next.play_allowing_suicide(color, mv),
            false => next.play(color, mv),
        };
        assert_eq!(played, expected, "{}", case());
        assert_eq!(legal[usize::from(suicide)].contains(point), expected.is_ok(), "{}", case());
        assert!(suicide || board.check(color, mv) == expected.map(drop), "{}", case());
        assert!(expected.is_ok() || next == *board, "{}", case());

        let Ok(placement) = placement else {
            assert_eq!(board.zobrist_after(color, mv), board.zobrist(), "{}", case());
            continue;
        };
        let hash = match placement.removed.is_empty() {
            true => board.zobrist() ^ zobrist_key(stone_number(color, point)),
            false => placement.position.zobrist(),
        };
        assert_eq!(board.zobrist_after(color, mv), hash, "{}", case());
        if expected.is_ok() {
            let own = (stones[color] | point.into()) - placement.removed;
            let enemy = stones[!color] - placement.removed;
            assert_eq!((next.stones(color), next.stones(!color)), (own, enemy), "{}", case());
            assert_eq!((next.ko(), next.zobrist()), (placement.ko, hash), "{}", case());
        }
    }
}

/// A game and its model.
pub struct Lockstep {
    pub game: Game,
    pub model: Referee,
}

/// Makes one call on both, which must answer alike.
macro_rules! both {
    ($self:ident.$method:ident($($argument:expr),*)) => {
        both!($self, $method($($argument),*), $method($($argument),*))
    };
    ($self:ident, $method:ident($($argument:expr),*), $naive:ident($($naive_argument:expr),*)) => {{
        let expected = $self.model.$naive($($naive_argument),*);
        let found = $self.game.$method($($argument),*);
        assert_eq!(found, expected, "{} left {:?}", stringify!($method), $self.game);
    }};
}

impl Lockstep {
    /// `game` must be at its start.
    pub fn new(game: Game) -> Self {
        Self { model: Referee::new(game.board(), game.to_move(), game.rules()), game }
    }

    /// Makes the call, and compares what is cheap to compare.
    pub fn call(&mut self, [kind, low, high]: Call) {
        let number = usize::from(u16::from_le_bytes([low, high]));
        let (size, to_move) = (self.game.size(), self.model.now().to_move);
        let (color, winner) = (Color::ALL[number % 2], Color::ALL[1 - number % 2]);
        let pick = |points: PointSet| points.iter().nth(number / 8 % points.len().max(1));
        let any_point = pick(points_to_try(size)).unwrap();
        let board = *self.game.board();
        let stone = pick(board.occupied()).unwrap_or(any_point);
        let play = |point: Option<Point>| point.map_or(Move::Pass, Move::Play);
        let vacancy = play(pick(board.empty_points()));
        match kind {
            0..=LAST_PLAY => {
                let mv = match kind {
                    0..=9 => size.move_at(number % (size.point_count() + 1)).unwrap(),
                    10..=14 => any_point.into(),
                    15..=29 => Move::Pass,
                    // Taking stones in atari, and then taking back, is what makes repetitions.
                    30..=69 => pick(board.in_atari(!to_move))
                        .map_or(vacancy, |stone| play(board.liberties(stone).first())),
                    70..=109 => vacancy,
                    _ => play(pick(
                        board.legal_moves_allowing_suicide(to_move) - board.eyes(to_move),
                    )),
                };
                both!(self, play(mv), play(to_move, mv, Leniency::Strict));
            }
            UNDO..=204 => both!(self.undo()),
            205..=207 => {
                both!(self, play_as(color, vacancy), play(color, vacancy, Leniency::Strict))
            }
            208..=219 => {
                let leniency = [Leniency::OutOfTurn, Leniency::Forced][usize::from(kind % 2)];
                let mv = if number & 6 == 0 { Move::Pass } else { vacancy };
                both!(self, play_with(color, mv, leniency), play(color, mv, leniency));
            }
            220..=223 => {
                let old = &self.model.states[number / 8 % self.model.states.len()];
                let old = old.position.board().with_ko(old.ko).unwrap();
                let board = match kind {
                    220 => old,
                    221 => old.with_colors_swapped(),
                    222 => board.without(stone.into()),
                    _ => Board::new(Size::new(1 + number % 2, size.height()).unwrap()),
                };
                both!(self.set_up(board, color));
            }
            224..=233 => both!(self.resume(color)),
            234..=237 => both!(self.toggle_dead(stone)),
            238 => both!(self.toggle_dead(any_point)),
            239 => both!(self.set_dead(PointSet::from_iter([stone, any_point]))),
            240 => both!(self.set_dead(board.stones(color))),
            241..=246 => both!(self, accept(color), accept(color, None)),
            247..=248 => {
                let seen = if kind == 247 { self.model.dead_stones() } else { stone.into() };
                both!(self, accept_marks(color, seen), accept(color, Some(seen)));
            }
            249 => match number / 2 % 4 {
                0 => both!(self, resign(color), end(Outcome::Resignation { winner })),
                1 => both!(self, time_out(color), end(Outcome::Time { winner })),
                2 => both!(self, forfeit(color), end(Outcome::Forfeit { winner })),
                _ => both!(self, end_without_result(), end(Outcome::NoResult)),
            },
            250..=251 => self.game = self.game.clone(),
            INSPECT.. => self.inspect(),
        }
        self.compare_states();
    }

    fn compare_states(&self) {
        let (game, now) = (&self.game, self.model.now());
        assert_eq!((&Position::of(game.board()), game.board().ko()), (&now.position, now.ko));
        assert_eq!((game.phase(), game.to_move()), (self.model.phase(), now.to_move), "{game:?}");
        assert_eq!((game.passes(), game.move_count()), (now.passes, now.moves), "{game:?}");
        for color in Color::ALL {
            assert_eq!(game.captures(color), now.captures[color], "{game:?}");
            assert_eq!(game.accepted(color), self.model.has_marks() && now.accepted[color]);
        }
        let earlier = &self.model.states[..self.model.states.len() - 1];
        let repeated = matches!(now.event, Some(Event::Move { mv: Move::Play(_), .. }))
            && self.model.find(earlier, &now.position, now.to_move).is_some();
        assert_eq!(game.is_repetition(), repeated, "{game:?}");
        if game.size().point_count() <= 16 {
            self.compare_legal_moves();
        }
    }

    fn compare_legal_moves(&self) {
        let (game, mut legal) = (&self.game, PointSet::EMPTY);
        for mv in points_to_try(game.size()).iter().map(Move::Play).chain([Move::Pass]) {
            let expected = self.model.judge(game.to_move(), mv, Leniency::Strict).map(drop);
            assert_eq!(game.check(mv), expected, "{game:?}");
            assert_eq!(game.is_legal(mv), expected.is_ok(), "{mv} in {game:?}");
            legal.extend(mv.point().filter(|_| expected.is_ok()));
        }
        assert_eq!(game.legal_moves(), legal, "{game:?}");
    }

    /// Compares everything.
    pub fn inspect(&mut self) {
        check_board(self.game.board());
        self.compare_legal_moves();
        self.compare_histories();
        self.compare_endings();
    }

    fn compare_histories(&self) {
        let (game, states) = (&self.game, &self.model.states);
        let turns = states.iter().filter_map(|state| match state.event {
            Some(Event::Move { color, mv, .. }) => Some((color, mv)),
            _ => None,
        });
        assert!(game.turns().eq(turns.clone()) && game.moves().eq(turns.clone().map(|t| t.1)));
        assert_eq!(game.last_move(), turns.clone().next_back());

        let boards: Vec<Board> = game.positions().collect();
        let listed = states.iter().filter(|state| !matches!(state.event, Some(Event::Resume(_))));
        assert_eq!(boards.len(), listed.clone().count());
        assert_eq!(game.start(), (boards[0], states[0].to_move));
        // Samples keep a long game's check linear. The last position is always among them.
        let samples = boards.iter().rev().zip(listed.rev()).step_by(boards.len() / 24 + 1);
        for (board, state) in samples {
            assert_eq!((&Position::of(board), board.ko()), (&state.position, state.ko));
            for (board, color) in [*board, board.with_colors_swapped()]
                .iter()
                .flat_map(|board| Color::ALL.map(|color| (board, color)))
            {
                let seen = self.model.find(states, &Position::of(board), color).is_some();
                assert_eq!(game.has_seen(board, color), seen, "{board:?} in {game:?}");
            }
        }

        let (start, to_move) = game.start();
        let mut copy =
            Game::from_handicap_board(start, to_move, game.rules(), game.handicap()).unwrap();
        game.events().for_each(|event| copy.apply(event).unwrap());
        assert_eq!(copy, *game);
    }

    fn compare_endings(&mut self) {
        let dead = self.model.dead_stones();
        assert_eq!(self.game.dead_stones(), dead);
        self.compare_score(&self.game.score_as_it_stands(), PointSet::EMPTY);
        let mut outcome = self.model.ending;
        if self.model.now().passes < 2 || outcome.is_some() {
            assert_eq!(self.game.score(), Err(GameError::NotCounted));
        } else {
            let score = self.game.score().unwrap();
            self.compare_score(&score, dead);
            let margin = (score.black - score.white).abs();
            let winner = if score.black > score.white { Color::Black } else { Color::White };
            let even = score.black == score.white;
            outcome = Some(if even { Outcome::Draw } else { Outcome::Points { winner, margin } });
        }
        assert_eq!(self.game.outcome(), outcome.filter(|_| self.model.phase() == Phase::Finished));
    }

    fn compare_score(&self, score: &Score, dead: PointSet) {
        let (now, rules) = (self.model.now(), self.model.rules);
        let mut cleared = now.position.clone();
        dead.iter().for_each(|point| cleared.cells[now.position.index(point).unwrap()] = None);
        let stones = if self.game.handicap() > 1 { self.game.handicap() } else { 0 };
        let compensation = match rules.compensation() {
            Compensation::All => stones,
            Compensation::AllButOne => stones.saturating_sub(1),
            _ => 0,
        };
        let extra = rules.komi() + HalfPoints::whole(compensation as i32);
        for (color, total) in [(Color::Black, score.black), (Color::White, score.white - extra)] {
            let (area, living) = (cleared.area(color), cleared.stones(color));
            let points = if rules.counting() == Counting::Area {
                assert_eq!(score.territory[color], area - living);
                area.len()
            } else {
                assert!(score.territory[color].is_subset(&(area - living)));
                let prisoners = now.captures[color] + (dead & now.position.stones(!color)).len();
                score.territory[color].len() + prisoners
            };
            assert_eq!((total, score.stones[color]), (HalfPoints::whole(points as i32), living));
        }
        assert_eq!(score.dead, dead);
        assert_eq!(score.neutral, cleared.select(|at| score.owner(cleared.point(at)).is_none()));
    }
}
