//! Boards as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Board, BoardError};
use crate::grid::{ByColor, COLUMN_LETTERS, Color, Point, PointSet, Size, trim};

impl Board {
    /// The rows of `X`, `O` and `.`, top first.
    pub fn rows(&self) -> Vec<String> {
        (0..self.size().height()).rev().map(|row| self.symbols(row).collect()).collect()
    }

    fn symbols(&self, row: usize) -> impl Iterator<Item = char> {
        (0..self.size().width()).map(move |column| match self.get(Point::at(column, row)) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        })
    }
}

/// Prints a diagram with its coordinates, which parses back to the same stones.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let mut text = String::with_capacity((2 * size.width() + 3) * (size.height() + 1));
        text.push_str("  ");
        text.extend(COLUMN_LETTERS[..size.width()].iter().flat_map(|&c| [' ', char::from(c)]));
        for row in (0..size.height()).rev() {
            write!(text, "\n{:2}", row + 1)?;
            for symbol in self.symbols(row) {
                text.push(' ');
                text.push(symbol);
            }
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("rows", &self.rows()).field("ko", &self.ko()).finish()
    }
}

/// Parses rows of `X`, `O` and `.`, top first, in either case. `+` is an empty star point.
///
/// Spaces and blank lines are ignored. Column letters and row numbers may surround the rows, and
/// must then fit them.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut rows: Vec<Row> = Vec::new();
        let mut headers: Vec<(usize, usize)> = Vec::new();
        let lines = text.lines().flat_map(|line| line.split('\r')).map(trim);
        for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.is_empty()) {
            if text.starts_with(['A', 'a']) && headers.len() < 2 {
                headers.push((line, header_width(text).ok_or(BoardError::WrongLabel { line })?));
            } else if rows.len() == Size::MAX_SIDE {
                return Err(BoardError::TooLarge { line });
            } else {
                rows.push(Row::parse(line, text)?);
            }
        }

        let expected = rows.first().map_or(0, |row| row.width);
        let mut stones = ByColor::<[u32; _]>::default();
        for (index, &Row { line, width, labels, bits }) in rows.iter().rev().enumerate().rev() {
            if width != expected {
                return Err(BoardError::UnevenRow { line, width, expected });
            }
            if labels.into_iter().flatten().any(|label| label != index + 1) {
                return Err(BoardError::WrongLabel { line });
            }
            (stones.black[index], stones.white[index]) = (bits.black, bits.white);
        }
        let size = Size::new(expected, rows.len()).map_err(|_| BoardError::NoRows)?;
        if let Some(&(line, _)) = headers.iter().find(|&&(_, width)| width != expected) {
            return Err(BoardError::WrongLabel { line });
        }
        Self::from_stones(
            size,
            PointSet::from_rows(stones.black),
            PointSet::from_rows(stones.white),
        )
    }
}

/// The number of column letters, if they are in order.
fn header_width(text: &str) -> Option<usize> {
    text.chars().filter(|c| !c.is_whitespace()).try_fold(0, |column, letter| {
        char::from(*COLUMN_LETTERS.get(column)?).eq_ignore_ascii_case(&letter).then_some(column + 1)
    })
}

struct Row {
    line: usize,
    width: usize,
    /// The row numbers to its left and right.
    labels: [Option<usize>; 2],
    bits: ByColor<u32>,
}

impl Row {
    fn parse(line: usize, text: &str) -> Result<Self, BoardError> {
        let is_digit = |c: char| c.is_ascii_digit();
        let unlabelled = text.trim_start_matches(is_digit);
        let points = unlabelled.trim_end_matches(is_digit);
        let labels = [&text[..text.len() - unlabelled.len()], &unlabelled[points.len()..]]
            .map(|label| (!label.is_empty()).then(|| label.parse().unwrap_or(0)));

        let mut row = Self { line, width: 0, labels, bits: ByColor::default() };
        for symbol in points.chars().filter(|c| !c.is_whitespace()) {
            match symbol {
                'X' | 'x' => row.bits.black |= 1 << row.width,
                'O' | 'o' => row.bits.white |= 1 << row.width,
                '.' | '+' => {}
                _ => return Err(BoardError::UnknownSymbol { line, symbol }),
            }
            row.width += 1;
            if row.width > Size::MAX_SIDE {
                return Err(BoardError::TooLarge { line });
            }
        }
        Ok(row)
    }
}
