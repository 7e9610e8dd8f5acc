//! The serde formats. Later releases must read them, so they are spelled out here, apart from the
//! types' fields. Loading goes through the same checks as the public constructors.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "learn")]
use crate::learn::{Batch, BatchError};
use crate::{
    Board, ByColor, Color, Compensation, Counting, Event, Game, HalfPoints, KoRule, Leniency, Move,
    Outcome, Point, PointSet, Preset, Rules, Score, Size, Tally,
};

/// Stores types as they print and parse.
macro_rules! stored_as_text {
    (|$value:ident, $serializer:ident| $write:expr; $($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $write
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parser(PhantomData))
            }
        }
    )*};
}

stored_as_text!(|value, to| to.serialize_str(value.name()); Color, Point, Move, Preset);
stored_as_text!(|value, to| to.collect_str(value); Size, HalfPoints, Outcome);
stored_as_text!(|value, to| to.collect_str(value); KoRule, Counting, Compensation);

/// Parses a string where it lies, since a game has two for every move.
struct Parser<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores a type as another, given the conversion each way.
macro_rules! stored_as {
    ($type:ty, $stored:ty, $save:expr, $load:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::serialize(&$save(self), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $load(<$stored>::deserialize(deserializer)?)
            }
        }
    };
}

stored_as!(PointSet, Vec<Point>, Vec::from_iter, |points| Ok(PointSet::from_iter(points)));
stored_as!(Board, StoredBoard, StoredBoard::new, StoredBoard::load);
stored_as!(Rules, StoredRules, StoredRules::new, |rules| Ok(StoredRules::load(rules)));
stored_as!(Event, StoredEvent, StoredEvent::new, |event| Ok(StoredEvent::load(event)));
stored_as!(Game, StoredGame, StoredGame::new, StoredGame::load);
stored_as!(Score, StoredScore, StoredScore::new, StoredScore::load);
stored_as!(Version, u32, |_| Version::NUMBER, Version::load);

/// The first field of a game, so that a newer format is refused before it is misread.
struct Version;

impl Version {
    const NUMBER: u32 = 1;

    fn load<E: Error>(number: u32) -> Result<Self, E> {
        if number == Self::NUMBER {
            return Ok(Self);
        }
        let known = Self::NUMBER;
        Err(E::custom(format_args!(
            "the game has format version {number}; this release reads {known}"
        )))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct StoredBoard {
    rows: Vec<String>,
    ko: Option<(Point, Color)>,
}

impl StoredBoard {
    fn new(board: &Board) -> Self {
        Self { rows: board.rows(), ko: board.ko() }
    }

    fn load<E: Error>(self) -> Result<Board, E> {
        let board = self.rows.join("\n").parse::<Board>();
        board.and_then(|board| board.with_ko(self.ko)).map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    preset: Preset,
    ko: KoRule,
    suicide: bool,
    counting: Counting,
    marking: bool,
    compensation: Compensation,
    /// `None` is the preset's komi, which a handicap lowers.
    komi: Option<HalfPoints>,
}

impl StoredRules {
    fn new(rules: &Rules) -> Self {
        Self {
            preset: rules.preset(),
            ko: rules.ko(),
            suicide: rules.suicide(),
            counting: rules.counting(),
            marking: rules.marking(),
            compensation: rules.compensation(),
            komi: rules.given_komi(),
        }
    }

    fn load(self) -> Rules {
        let rules = Rules::from(self.preset)
            .with_ko(self.ko)
            .with_suicide(self.suicide)
            .with_counting(self.counting)
            .with_marking(self.marking)
            .with_compensation(self.compensation);
        self.komi.map_or(rules, |komi| rules.with_komi(komi))
    }
}

/// Compact formats number the variants, so new ones go at the end.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Event", rename_all = "snake_case", deny_unknown_fields)]
enum StoredEvent {
    Move(Color, Move),
    MoveOutOfTurn(Color, Move),
    ForcedMove(Color, Move),
    Setup { board: Box<Board>, to_move: Color },
    Marks { dead: Box<PointSet>, accepted: ByColor<bool> },
    Resume(Color),
    End(Outcome),
}

impl StoredEvent {
    fn new(event: &Event) -> Self {
        match event.clone() {
            Event::Move { color, mv, leniency } => match leniency {
                Leniency::Strict => Self::Move(color, mv),
                Leniency::OutOfTurn => Self::MoveOutOfTurn(color, mv),
                Leniency::Forced => Self::ForcedMove(color, mv),
            },
            Event::Setup { board, to_move } => Self::Setup { board, to_move },
            Event::Marks { dead, accepted } => Self::Marks { dead, accepted },
            Event::Resume(color) => Self::Resume(color),
            Event::End(outcome) => Self::End(outcome),
        }
    }

    fn load(self) -> Event {
        match self {
            Self::Move(color, mv) => Event::Move { color, mv, leniency: Leniency::Strict },
            Self::MoveOutOfTurn(color, mv) => {
                Event::Move { color, mv, leniency: Leniency::OutOfTurn }
            }
            Self::ForcedMove(color, mv) => Event::Move { color, mv, leniency: Leniency::Forced },
            Self::Setup { board, to_move } => Event::Setup { board, to_move },
            Self::Marks { dead, accepted } => Event::Marks { dead, accepted },
            Self::Resume(color) => Event::Resume(color),
            Self::End(outcome) => Event::End(outcome),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    version: Version,
    rules: Rules,
    handicap: usize,
    start: Board,
    to_move: Color,
    events: Vec<Event>,
}

impl StoredGame {
    fn new(game: &Game) -> Self {
        let (start, to_move) = game.start();
        let (rules, handicap, events) = (game.rules(), game.handicap(), game.events().collect());
        Self { version: Version, rules, handicap, start, to_move, events }
    }

    fn load<E: Error>(self) -> Result<Game, E> {
        let mut game =
            Game::from_handicap_board(self.start, self.to_move, self.rules, self.handicap)
                .map_err(E::custom)?;
        for (number, event) in (1_usize..).zip(self.events) {
            game.apply(event)
                .map_err(|error| E::custom(format_args!("event {number}: {error}")))?;
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Score", deny_unknown_fields)]
struct StoredScore {
    black: HalfPoints,
    white: HalfPoints,
    items: ByColor<Tally>,
    size: Size,
    rules: Rules,
    stones: ByColor<PointSet>,
    territory: ByColor<PointSet>,
    dead: PointSet,
    neutral: PointSet,
}

impl StoredScore {
    fn new(score: &Score) -> Self {
        let Score { black, white, items, size, rules, stones, territory, dead, neutral } = *score;
        Self { black, white, items, size, rules, stones, territory, dead, neutral }
    }

    /// It is not counted again, so that a later release leaves an agreed score as it was.
    fn load<E: Error>(self) -> Result<Score, E> {
        let Self { black, white, items, size, rules, stones, territory, dead, neutral } = self;
        let parts = [stones.black, stones.white, territory.black, territory.white, neutral];
        let covered = parts.into_iter().fold(dead, |all, part| all | part);
        let lengths: usize = parts.iter().map(PointSet::len).sum();
        if (black, white) != (items.black.total(), items.white.total()) {
            Err(E::custom("the score's totals are not the sums of its items"))
        } else if covered != size.points() || lengths != size.point_count() {
            Err(E::custom("the score does not give each point of the board once"))
        } else {
            Ok(Score { black, white, items, size, rules, stones, territory, dead, neutral })
        }
    }
}

#[cfg(feature = "learn")]
stored_as!(Batch, StoredBatch, StoredBatch::new, |batch| {
    StoredBatch::load(batch).map_err(Error::custom)
});

#[cfg(feature = "learn")]
#[derive(Serialize, Deserialize)]
#[serde(rename = "Batch", deny_unknown_fields)]
struct StoredBatch {
    version: Version,
    size: Size,
    rules: Rules,
    max_moves: usize,
    /// Each slot's game, and the last that finished there.
    slots: Vec<(Game, Option<Game>)>,
}

#[cfg(feature = "learn")]
impl StoredBatch {
    fn new(batch: &Batch) -> Self {
        let slot = |slot| Some((batch.game(slot)?.clone(), batch.finished(slot).cloned()));
        let (size, rules, max_moves) = (batch.size(), batch.rules(), batch.max_moves());
        Self { version: Version, size, rules, max_moves, slots: (0..).map_while(slot).collect() }
    }

    fn load(self) -> Result<Batch, BatchError> {
        let mut batch = Batch::new(self.slots.len(), self.size, self.rules, Some(self.max_moves))?;
        for (slot, (game, finished)) in self.slots.into_iter().enumerate() {
            batch.set_game(slot, game)?;
            finished.map_or(Ok(()), |game| batch.set_finished(slot, game))?;
        }
        Ok(batch)
    }
}
