//! Boards as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Board, BoardError};
use crate::grid::{ByColor, COLUMN_LETTERS, Color, PointSet, Size, trim};

impl Board {
    /// The rows of `X`, `O` and `.`, top first.
    pub fn rows(&self) -> Vec<String> {
        let text = |row| self.spaced_symbols(row).map(|[_, symbol]| char::from(symbol));
        (0..self.size().height())
            .rev()
            .map(|row| text(row)[..self.size().width()].iter().collect())
            .collect()
    }

    /// A space and a symbol for each point of a row, and more beyond its end.
    #[inline]
    fn spaced_symbols(&self, row: usize) -> [[u8; 2]; 32] {
        let [black, white] =
            [self.rooms().rows(Color::Black)[row], self.rooms().rows(Color::White)[row]];
        let mut symbols = [[0; 2]; 32];
        for (four, column) in symbols.chunks_exact_mut(4).zip((0..self.size().width()).step_by(4)) {
            four.copy_from_slice(
                &FOUR_SYMBOLS[(black >> column & 15 | (white >> column & 15) << 4) as usize],
            );
        }
        symbols
    }
}

/// Four points, each after a space, by four bits of Black's room and then four of White's.
static FOUR_SYMBOLS: [[[u8; 2]; 4]; 256] = {
    let mut table = [[[b' '; 2]; 4]; 256];
    let mut cell = 0;
    while cell < 4 * 256 {
        let (rooms, column) = (cell / 4, cell % 4);
        table[rooms][column][1] = match rooms >> column & 0x11 {
            0x01 => b'X',
            0x10 => b'O',
            _ => b'.',
        };
        cell += 1;
    }
    table
};

/// Prints a diagram with its coordinates, which parses back to the same stones.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.size().width(), self.size().height());
        let line = 2 * width + 3;
        let mut text = [b' '; 26 * 53 + 64];
        for (column, &letter) in COLUMN_LETTERS[..width].iter().enumerate() {
            text[3 + 2 * column] = letter;
        }
        for row in 0..height {
            // Each line runs over into the next, which is written after it.
            let (number, text) = (height - row, &mut text[line * (row + 1) - 1..]);
            text[..3].copy_from_slice(&[b'\n', b" 12"[number / 10], b'0' + number as u8 % 10]);
            text[3..][..64].copy_from_slice(self.spaced_symbols(number - 1).as_flattened());
        }
        f.write_str(str::from_utf8(&text[..line * (height + 1) - 1]).map_err(|_| fmt::Error)?)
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
        let mut rows: Vec<Row> = Vec::with_capacity(Size::MAX_SIDE);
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

        let (mut width, mut bits) = (0, ByColor::<u32>::default());
        for symbol in points.chars() {
            let (black, white) = (matches!(symbol, 'X' | 'x'), matches!(symbol, 'O' | 'o'));
            if black | white | matches!(symbol, '.' | '+') {
                if width == Size::MAX_SIDE {
                    return Err(BoardError::TooLarge { line });
                }
                bits.black |= u32::from(black) << width;
                bits.white |= u32::from(white) << width;
                width += 1;
            } else if !symbol.is_whitespace() {
                return Err(BoardError::UnknownSymbol { line, symbol });
            }
        }
        Ok(Self { line, width, labels, bits })
    }
}
