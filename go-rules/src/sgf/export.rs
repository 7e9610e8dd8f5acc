//! A game as SGF.

use alloc::format;
use alloc::string::String;
use core::fmt::{Display, Write};

use super::name::Name;
use super::points::letters;
use super::replay::dead_within;
use super::writer::LINE_LENGTH;
use super::{Record, SgfError, private};
use crate::board::Board;
use crate::game::{Event, Game, Leniency};
use crate::grid::{ByColor, Color, Move, Point, PointSet, Size};
use crate::rules::{Preset, Rules};

impl Game {
    /// The game as SGF, which [`Record::replay`] turns back into an equal game.
    ///
    /// Only a finished game gets a result, and only a counted one gets territory marks.
    ///
    /// ```
    /// use go_rules::{Color, Game, Rules, Size, sgf};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.play("E5".parse()?)?;
    /// game.resign(Color::White)?;
    /// let text = game.to_sgf();
    /// assert!(text.ends_with("RU[Japanese]KM[6.5]RE[B+R]\n;B[ee])\n"));
    /// assert_eq!(sgf::parse(text)?.replay()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        let size = self.size();
        let mut export = Export { out: header(size), size, line_start: 0 };
        export.out.reserve(7 * self.move_count() + 128);
        export.root(self);
        export.events(self);
        export.out + ")\n"
    }

    /// [`to_sgf`](Self::to_sgf) as a record, to which names and comments can be added.
    ///
    /// # Errors
    /// If the text would be longer than [`MAX_BYTES`](super::MAX_BYTES).
    pub fn to_record(&self) -> Result<Record, SgfError> {
        super::parse(self.to_sgf())
    }
}

/// The start of a file, as far as the board's size.
pub(super) fn header(size: Size) -> String {
    let (width, height) = (size.width(), size.height());
    let size = if width == height { format!("{width}") } else { format!("{width}:{height}") };
    format!("(;GM[1]FF[4]CA[UTF-8]AP[go-rules:{}]SZ[{size}]", env!("CARGO_PKG_VERSION"))
}

struct Export {
    out: String,
    size: Size,
    line_start: usize,
}

impl Export {
    fn root(&mut self, game: &Game) {
        let rules = game.rules();
        self.property(private::VERSION, [private::CURRENT_VERSION]);
        self.property(Name::RU, [standard_name(rules.preset())]);
        let options = private::options(rules).into_iter();
        let changed = options.zip(private::options(Rules::from(rules.preset())));
        let changed = changed.filter(|(ours, preset)| ours != preset);
        self.property(
            private::OPTIONS,
            changed.map(|((name, value), _)| format!("{name}:{value}")),
        );
        self.property(Name::KM, [rules.komi()]);
        match game.handicap() {
            0 => {}
            1 => self.property(private::HANDICAP, [1]),
            stones => self.property(Name::HA, [stones]),
        }
        self.property(Name::RE, game.outcome());
        let (start, to_move) = game.start();
        if to_move == Color::White || !start.occupied().is_empty() {
            self.setup(&Board::new(self.size), &start, to_move);
        }
    }

    fn events(&mut self, game: &Game) {
        let is_counted = game.outcome().is_some_and(|outcome| outcome.margin().is_some());
        // Setups are written as changes, so the position before each is needed.
        let (mut positions, mut unread) = (game.positions(), 0);
        let mut events = game.events().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::Move { color, mv, leniency } => {
                    self.played(color, mv, leniency);
                    unread += 1;
                }
                Event::Setup { board, to_move } => {
                    let before = positions.nth(core::mem::take(&mut unread)).unwrap_or(*board);
                    self.node();
                    self.setup(&before, &board, to_move);
                }
                Event::Marks { .. } if is_counted && events.peek().is_none() => {}
                Event::Marks { dead, accepted } => {
                    self.points_or_none(private::DEAD, *dead);
                    let colors = Color::ALL.into_iter().filter(|&color| accepted[color]);
                    self.property(private::ACCEPTED, colors.map(Color::letter));
                }
                Event::Resume(to_move) => {
                    self.node();
                    self.property(private::RESUME, [to_move.letter()]);
                }
                Event::End(_) => {}
            }
        }
        if is_counted && let Ok(score) = game.score() {
            self.points_or_none(Name::TB, score.territory.black);
            self.points_or_none(Name::TW, score.territory.white);
            // Dead stones in seki, or on neutral ground, are in nobody's territory.
            if dead_within(game.board(), score.territory) != score.dead {
                self.points_or_none(private::DEAD, score.dead);
            }
        }
    }

    fn played(&mut self, color: Color, mv: Move, leniency: Leniency) {
        self.node();
        self.out.push(color.letter());
        self.point(mv.point());
        if leniency == Leniency::Forced {
            self.property(Name::KO, [""]);
        }
    }

    fn setup(&mut self, before: &Board, after: &Board, to_move: Color) {
        let added = ByColor::from_fn(|color| after.stones(color) - before.stones(color));
        self.points(Name::AB, added.black);
        self.points(Name::AW, added.white);
        self.points(Name::AE, before.occupied() - after.occupied());
        self.property(Name::PL, [to_move.letter()]);
        if let Some((point, color)) = after.ko() {
            let [x, y] = letters(point, self.size).map(char::from);
            self.property(private::KO_BAN, [format!("{x}{y}:{}", color.letter())]);
        }
    }

    #[inline]
    fn node(&mut self) {
        if self.line_start == 0 || self.out.len() - self.line_start >= LINE_LENGTH {
            self.out.push('\n');
            self.line_start = self.out.len();
        }
        self.out.push(';');
    }

    /// Writes a property, unless it has no values. None of them may need escaping.
    fn property(&mut self, name: Name, values: impl IntoIterator<Item: Display>) {
        let mut name = name.as_str(&[]);
        for value in values {
            // Writing to a string cannot fail.
            _ = write!(self.out, "{}[{value}]", core::mem::take(&mut name));
        }
    }

    fn points(&mut self, name: Name, points: PointSet) {
        if !points.is_empty() {
            self.points_or_none(name, points);
        }
    }

    /// Writes a list of points, which is `[]` if it is empty.
    fn points_or_none(&mut self, name: Name, points: PointSet) {
        self.out.push_str(name.as_str(&[]));
        let mut points = points.iter();
        self.point(points.next());
        points.for_each(|point| self.point(Some(point)));
    }

    #[inline]
    fn point(&mut self, point: Option<Point>) {
        self.out.push('[');
        if let Some(point) = point {
            self.out.extend(letters(point, self.size).map(char::from));
        }
        self.out.push(']');
    }
}

fn standard_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Chinese => "Chinese",
        Preset::Japanese => "Japanese",
        Preset::Korean => "Korean",
        Preset::Aga => "AGA",
        Preset::NewZealand => "NZ",
        Preset::TrompTaylor => "Tromp-Taylor",
    }
}
