//! Values that are points: moves, lists of points, rectangles and labels.

use alloc::string::String;
use alloc::vec::Vec;

use super::name::Name;
use super::record::{Record, Value};
use super::{Node, NodeMut, SgfError, SgfErrorKind, text};
use crate::grid::{Color, Move, Point, PointSet, Size};

impl<'a> Node<'a> {
    /// The node's move, `B` or `W`. `[]` is a pass, and so is `[tt]` on boards up to 19×19.
    ///
    /// ```
    /// use go_rules::{Color, sgf};
    ///
    /// let record = sgf::parse("(;SZ[9];B[ac])")?;
    /// assert_eq!(record.end().played()?, Some((Color::Black, "A7".parse()?)));
    /// assert_eq!(record.root().played()?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the value is no point of the board, or the node has two moves.
    pub fn played(&self) -> Result<Option<(Color, Move)>, SgfError> {
        let Some(value) = self.move_value()? else {
            return Ok(None);
        };
        let mv = self.record.move_of(value, self.size()?).map_err(|fault| {
            let before = self.path().into_iter().filter(|node| node.has("B") || node.has("W"));
            self.record.point_error(value, fault, Some(before.count()))
        })?;
        Ok(Some((mover(value), mv)))
    }

    /// The points of a property such as `AB`, `TW` or `TR`, with rectangles filled in.
    ///
    /// ```
    /// let record = go_rules::sgf::parse("(;SZ[9]AB[aa:bb][ii])")?;
    /// assert_eq!(record.root().points("AB")?.len(), 5);
    /// assert!(record.root().points("AW")?.is_empty());
    /// # Ok::<(), go_rules::sgf::SgfError>(())
    /// ```
    ///
    /// # Errors
    /// If a value is no point or rectangle of the board.
    pub fn points(&self, name: &str) -> Result<PointSet, SgfError> {
        self.record.points_of(self.named(name), self.size()?)
    }

    /// The text that `LB` puts on points.
    ///
    /// # Errors
    /// If a label is on no point of the board.
    pub fn labels(&self) -> Result<Vec<(Point, String)>, SgfError> {
        let size = self.size()?;
        let label = |(value, (point, text)): (&Value, (String, String))| {
            let point = parse_point(point.as_bytes(), size);
            Ok((point.map_err(|fault| self.record.point_error(value, fault, None))?, text))
        };
        self.named("LB").zip(self.pairs("LB")).map(label).collect()
    }

    pub(super) fn points_on(&self, name: Name, size: Size) -> Result<PointSet, SgfError> {
        self.record.points_of(self.entries().iter().filter(|value| value.name == name), size)
    }

    /// The node's one `B` or `W` value.
    #[inline]
    pub(super) fn move_value(&self) -> Result<Option<&'a Value>, SgfError> {
        let mut moves = self.entries().iter().filter(|value| is_move(value));
        match (moves.next(), moves.next()) {
            (_, Some(second)) => Err(self.record.error_at(second, SgfErrorKind::TwoMovesInNode)),
            (only, None) => Ok(only),
        }
    }
}

impl NodeMut<'_> {
    /// Makes this the node's move. Whether it is legal is for a replay to say.
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn set_move(&mut self, color: Color, mv: Move) -> Result<&mut Self, SgfError> {
        let name = move_name(color);
        let value = mv.point().map(|point| self.spell(name, point)).transpose()?;
        self.set(name, &value.unwrap_or_default())?.remove(move_name(!color));
        Ok(self)
    }

    /// Gives a property such as `AB` or `TR` these points. With none, it is removed.
    ///
    /// # Errors
    /// If a point is off the board, or as for [`set`](Self::set).
    pub fn set_points(&mut self, name: &str, points: PointSet) -> Result<&mut Self, SgfError> {
        let values = points.iter().map(|point| self.spell(name, point));
        self.set_values(name, values.collect::<Result<Vec<_>, _>>()?)
    }

    /// Makes these the node's labels, `LB`.
    ///
    /// # Errors
    /// If a point is off the board, or as for [`set`](Self::set).
    pub fn set_labels(
        &mut self,
        labels: impl IntoIterator<Item = (Point, impl AsRef<str>)>,
    ) -> Result<&mut Self, SgfError> {
        let pairs = labels.into_iter().map(|(point, text)| Ok((self.spell("LB", point)?, text)));
        self.set_pairs("LB", pairs.collect::<Result<Vec<_>, SgfError>>()?)
    }

    fn spell(&self, name: &str, point: Point) -> Result<String, SgfError> {
        let size = self.as_node().size()?;
        if size.contains(point) {
            return Ok(letters(point, size).into_iter().map(char::from).collect());
        }
        let (property, value) = (text::excerpt(name.as_bytes()), alloc::format!("{point}"));
        Err(SgfErrorKind::OffBoard { property, value, size, move_number: None }.into())
    }
}

/// Why some text is no point.
#[derive(Clone, Copy)]
pub(super) enum PointFault {
    Malformed,
    OffBoard(Size),
}

impl Record {
    #[inline]
    pub(super) fn move_of(&self, value: &Value, size: Size) -> Result<Move, PointFault> {
        let raw = self.raw(value);
        match *raw {
            [x, y] if is_on_board(x, y, size) => Ok(Move::Play(point_of(x, y, size))),
            _ => unusual_move(raw, size),
        }
    }

    /// The points and rectangles that some values name. An empty value names none.
    pub(super) fn points_of<'v>(
        &self,
        values: impl IntoIterator<Item = &'v Value>,
        size: Size,
    ) -> Result<PointSet, SgfError> {
        let mut points = PointSet::EMPTY;
        for value in values {
            let point =
                |text| parse_point(text, size).map_err(|e| self.point_error(value, e, None));
            match self.raw(value) {
                &[x, y] if is_on_board(x, y, size) => _ = points.insert(point_of(x, y, size)),
                raw => match raw.iter().position(|&byte| byte == b':') {
                    None if raw.trim_ascii().is_empty() => {}
                    None => _ = points.insert(point(raw)?),
                    Some(at) => points |= rectangle(point(&raw[..at])?, point(&raw[at + 1..])?),
                },
            }
        }
        Ok(points)
    }

    #[cold]
    pub(super) fn point_error(
        &self,
        at: &Value,
        fault: PointFault,
        move_number: Option<usize>,
    ) -> SgfError {
        let (property, value) = (self.name(at).into(), text::excerpt(self.raw(at)));
        let kind = match fault {
            PointFault::Malformed => SgfErrorKind::InvalidPoint { property, value, move_number },
            PointFault::OffBoard(size) => {
                SgfErrorKind::OffBoard { property, value, size, move_number }
            }
        };
        self.error_at(at, kind)
    }
}

#[inline]
pub(super) fn is_move(value: &Value) -> bool {
    (value.name == Name::B) | (value.name == Name::W)
}

#[inline]
pub(super) fn mover(value: &Value) -> Color {
    if value.name == Name::B { Color::Black } else { Color::White }
}

pub(super) fn move_name(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// How SGF spells a point of the board: column, then row from the top.
#[inline]
pub(super) fn letters(point: Point, size: Size) -> [u8; 2] {
    [b'a' + point.column() as u8, b'a' + (size.height() - 1 - point.row()) as u8]
}

#[inline]
fn is_on_board(x: u8, y: u8, size: Size) -> bool {
    usize::from(x.wrapping_sub(b'a')) < size.width()
        && usize::from(y.wrapping_sub(b'a')) < size.height()
}

#[inline]
fn point_of(x: u8, y: u8, size: Size) -> Point {
    Point::at(usize::from(x - b'a'), size.height() - 1 - usize::from(y - b'a'))
}

/// The two letters of a value. Mail programs break lines anywhere, so white space is ignored.
fn two_letters(text: &[u8]) -> Option<[u8; 2]> {
    let mut letters = text.iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    let pair = [letters.next()?, letters.next()?];
    (letters.next().is_none() && pair.iter().all(u8::is_ascii_alphabetic)).then_some(pair)
}

pub(super) fn parse_point(text: &[u8], size: Size) -> Result<Point, PointFault> {
    let [x, y] = two_letters(text).ok_or(PointFault::Malformed)?;
    if is_on_board(x, y, size) { Ok(point_of(x, y, size)) } else { Err(PointFault::OffBoard(size)) }
}

fn unusual_move(text: &[u8], size: Size) -> Result<Move, PointFault> {
    let tt_passes = size.width() <= 19 && size.height() <= 19;
    if text.trim_ascii().is_empty() || tt_passes && two_letters(text) == Some(*b"tt") {
        return Ok(Move::Pass);
    }
    parse_point(text, size).map(Move::Play)
}

/// The points between two opposite corners, given in any order.
fn rectangle(a: Point, b: Point) -> PointSet {
    let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
    let columns = span(a.column(), b.column());
    let mut rows = *PointSet::EMPTY.rows();
    rows[span(a.row(), b.row())].fill((1 << columns.end) - (1 << columns.start));
    PointSet::from_rows(rows)
}
