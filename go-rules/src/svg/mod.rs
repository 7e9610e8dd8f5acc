//! Pictures of boards and games.

use alloc::string::{String, ToString};
use core::fmt;

use crate::board::Board;
use crate::game::Game;
use crate::grid::{ByColor, COLUMN_LETTERS, Color, Point, PointSet, Size};
use crate::rules::fixed_handicap;

/// The distance between lines, and the space around the grid, in pixels.
const CELL: usize = 24;
const MARGIN: usize = 34;

impl Board {
    /// A picture with coordinates and star points, as an `<svg>` element that needs nothing else.
    pub fn to_svg(&self) -> String {
        Picture::of(self).to_string()
    }
}

impl Game {
    /// As [`Board::to_svg`], with the last move ringed. Once the game can be counted, dead stones
    /// are faded and small squares show the territory.
    ///
    /// ```
    /// let mut game = go_rules::Game::default();
    /// game.play("Q16".parse()?)?;
    /// assert!(game.to_svg().starts_with("<svg "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_svg(&self) -> String {
        let mut picture = Picture::of(self.board());
        picture.last_move = self.last_move().and_then(|(color, mv)| {
            mv.point().filter(|&point| self.board().get(point) == Some(color))
        });
        if let Ok(score) = self.score() {
            (picture.dead, picture.territory) = (score.dead, score.territory);
        }
        picture.to_string()
    }
}

struct Picture<'a> {
    board: &'a Board,
    last_move: Option<Point>,
    dead: PointSet,
    territory: ByColor<PointSet>,
}

impl<'a> Picture<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, last_move: None, dead: PointSet::EMPTY, territory: ByColor::default() }
    }

    fn place(&self, point: Point) -> (usize, usize) {
        let from_top = self.board.size().height() - 1 - point.row();
        (MARGIN + CELL * point.column(), MARGIN + CELL * from_top)
    }

    fn grid(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let (right, bottom) = self.place(Point::at(size.width() - 1, 0));
        let columns = || (MARGIN..).step_by(CELL).zip(&COLUMN_LETTERS[..size.width()]);
        let rows = || (MARGIN..).step_by(CELL).zip((1..=size.height()).rev());

        f.write_str(r##"<path class="grid" stroke="#3b2a12" stroke-linecap="square" d=""##)?;
        columns().try_for_each(|(x, _)| write!(f, "M{x} {MARGIN}V{bottom}"))?;
        rows().try_for_each(|(y, _)| write!(f, "M{MARGIN} {y}H{right}"))?;
        f.write_str(r##""/><g class="coordinates" fill="#3b2a12" font-family="sans-serif" "##)?;
        f.write_str(r#"font-size="11" text-anchor="middle">"#)?;
        for (x, &letter) in columns() {
            for y in [MARGIN - 18, bottom + 26] {
                write!(f, r#"<text x="{x}" y="{y}">{}</text>"#, char::from(letter))?;
            }
        }
        for (y, number) in rows() {
            for x in [MARGIN - 22, right + 22] {
                write!(f, r#"<text x="{x}" y="{}">{number}</text>"#, y + 4)?;
            }
        }
        f.write_str("</g>")?;
        self.circles(f, r##"class="stars" fill="#3b2a12""##, 3, star_points(size))
    }

    fn circles(
        &self,
        f: &mut fmt::Formatter<'_>,
        attributes: impl fmt::Display,
        radius: usize,
        points: PointSet,
    ) -> fmt::Result {
        self.group(f, attributes, points, |f, x, y| {
            write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)
        })
    }

    fn group(
        &self,
        f: &mut fmt::Formatter<'_>,
        attributes: impl fmt::Display,
        points: PointSet,
        shape: impl Fn(&mut fmt::Formatter<'_>, usize, usize) -> fmt::Result,
    ) -> fmt::Result {
        if points.is_empty() {
            return Ok(());
        }
        write!(f, "<g {attributes}>")?;
        points.iter().map(|point| self.place(point)).try_for_each(|(x, y)| shape(f, x, y))?;
        f.write_str("</g>")
    }
}

const fn paint(color: Color) -> &'static str {
    match color {
        Color::Black => "#161616",
        Color::White => "#fafafa",
    }
}

/// Nine on odd boards from 15×15 up, and otherwise the corners and any centre.
fn star_points(size: Size) -> PointSet {
    let most = if size.width().min(size.height()) >= 15 { 9 } else { 5 };
    fixed_handicap(size, most).or(fixed_handicap(size, 4)).unwrap_or_default()
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let [width, height] =
            [size.width(), size.height()].map(|side| 2 * MARGIN + CELL * (side - 1));
        write!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="A {size} Go board"><rect width="{width}" height="{height}" fill="#dcb35c"/>"##
        )?;
        self.grid(f)?;
        for color in Color::ALL {
            let (stones, paint) = (self.board.stones(color), paint(color));
            let look = format_args!(r##"fill="{paint}" stroke="#161616""##);
            self.circles(f, format_args!(r#"class="{color}" {look}"#), 11, stones - self.dead)?;
            let dead = format_args!(r#"class="dead {color}" opacity="0.45" {look}"#);
            self.circles(f, dead, 11, stones & self.dead)?;
        }
        if let Some(point) = self.last_move
            && let Some(color) = self.board.get(point)
        {
            let ring = paint(!color);
            let attributes =
                format_args!(r#"class="last" fill="none" stroke="{ring}" stroke-width="2""#);
            self.circles(f, attributes, 6, point.into())?;
        }
        for color in Color::ALL {
            let attributes = format_args!(r#"class="territory {color}" fill="{}""#, paint(color));
            self.group(f, attributes, self.territory[color], |f, x, y| {
                write!(f, r#"<rect x="{}" y="{}" width="8" height="8"/>"#, x - 4, y - 4)
            })?;
        }
        f.write_str("</svg>")
    }
}
