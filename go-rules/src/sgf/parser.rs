//! The grammar of one game tree. It finds nodes, names and the spans of values, and decodes none.

use alloc::string::String;
use alloc::vec::Vec;

use super::SgfErrorKind;
use super::bracket::value_end;
use super::charset::{Charset, Family};
use super::error::Location;
use super::name::{self, MAX_NAME_LENGTH, Name};
use super::record::{Record, Value};
use super::text::excerpt;
use super::tree::NONE;

/// A cause and its offset. Lines are counted only when it becomes an error.
pub(super) struct Fault {
    pub(super) kind: SgfErrorKind,
    pub(super) at: usize,
}

/// Reads the game whose `(` is the first byte of `input`, in the `given` charset or its own.
pub(super) fn parse_game(
    input: &[u8],
    mut given: Option<Charset>,
    origin: Location,
) -> Result<Record, Fault> {
    // Room for an ordinary game, whose nodes take six bytes each.
    let room = (input.len() / 6 + 2).min(384);
    loop {
        let mut parser = Parser {
            input,
            record: Record::with_capacity(room, given.unwrap_or(Charset::UTF_8), origin),
            charset_is_settled: given.is_some(),
        };
        let Some(end) = parser.tree()? else {
            given = Some(parser.record.charset);
            continue;
        };
        let mut record = parser.record;
        record.bytes = input[..end].to_vec();
        record.source_length = end;
        // A collection is kept whole, so its records must not hold on to spare room. Copying
        // frees whole blocks for the next game, where shrinking would leave holes too small for it.
        if input.len() - end > end {
            record.tree = record.tree.clone();
            record.values = record.values.clone();
        }
        return Ok(record);
    }
}

struct Parser<'a> {
    input: &'a [u8],
    record: Record,
    charset_is_settled: bool,
}

/// The last delimiter that was read.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Open,
    Semicolon,
    Close,
}

impl Parser<'_> {
    /// The length of the tree, or `None` if a late `CA` means that it must be read again.
    fn tree(&mut self) -> Result<Option<usize>, Fault> {
        let input = self.input;
        // For each open variation, the node that it branches from.
        let mut branches = Vec::new();
        let mut node = NONE;
        let mut after = After::Open;
        let mut at = 1;
        loop {
            let fault = |kind| Err(Fault { kind, at });
            let Some(&byte) = input.get(at) else {
                return Err(self.cut_short());
            };
            match byte {
                b';' if after == After::Close => return fault(SgfErrorKind::NodeAfterVariation),
                b';' => {
                    node = self.record.push_node(node);
                    after = After::Semicolon;
                    at = self.moves(at + 1, &mut node);
                    continue;
                }
                b'(' | b')' if after == After::Open => return fault(SgfErrorKind::EmptyVariation),
                b'(' => {
                    branches.push(node);
                    after = After::Open;
                }
                b')' => {
                    let Some(branch) = branches.pop() else {
                        return Ok(Some(at + 1));
                    };
                    node = branch;
                    after = After::Close;
                }
                b'A'..=b'Z' | b'a'..=b'z' => {
                    if node == NONE {
                        node = self.record.push_node(NONE);
                        after = After::Semicolon;
                    } else if after != After::Semicolon {
                        return fault(SgfErrorKind::PropertyOutsideNode);
                    }
                    let Some(end) = self.property(at)? else {
                        return Ok(None);
                    };
                    self.record.tree.extend_newest(self.record.values.len());
                    at = end;
                    continue;
                }
                b' ' | b'\t'..=b'\r' => {}
                _ => match space_length(&input[at..]) {
                    0 => return fault(SgfErrorKind::Unexpected { found: excerpt(&input[at..]) }),
                    length => at += length - 1,
                },
            }
            at += 1;
        }
    }

    /// Reads `B[xy];W[xy];...` from the start of `node`, which is most of most files.
    #[inline]
    fn moves(&mut self, mut at: usize, node: &mut u32) -> usize {
        while let Some(&[color, b'[', x, y, b']', next]) = self.input[at..].first_chunk() {
            // The colours alternate, so a branch for each would be guessed wrongly.
            let is_move = (color == b'B') | (color == b'W');
            let is_whole = (next == b';') | (next == b'(') | (next == b')');
            if !(is_move & x.is_ascii_lowercase() & y.is_ascii_lowercase()) {
                break;
            }
            // A second value belongs to the same property, and is left to the general path.
            if !is_whole && self.input.get(skip_spaces(self.input, at + 5)) == Some(&b'[') {
                break;
            }
            let start = at as u32 + 2;
            self.record.values.push(Value { name: Name::short(&[color]), start, end: start + 2 });
            self.record.tree.extend_newest(self.record.values.len());
            if next != b';' {
                return at + 5;
            }
            *node = self.record.push_node(*node);
            at += 6;
        }
        at
    }

    /// Reads a name and its values, and says where they end, or `None` as [`Self::tree`] does.
    #[inline]
    fn property(&mut self, start: usize) -> Result<Option<usize>, Fault> {
        let input = self.input;
        let (name, mut at) = match input[start..] {
            [a @ b'A'..=b'Z', b @ b'A'..=b'Z', b'[', ..] => (Name::short(&[a, b]), start + 2),
            [a @ b'A'..=b'Z', b'[', ..] => (Name::short(&[a]), start + 1),
            _ => self.unusual_name(start)?,
        };
        self.record.names.insert(name);
        while input.get(at) == Some(&b'[') {
            let Some(end) = value_end(input, at + 1, self.record.charset.family) else {
                let property = name.as_str(&self.record.long_names).into();
                return Err(Fault { kind: SgfErrorKind::UnclosedValue { property }, at });
            };
            self.record.values.push(Value { name, start: at as u32 + 1, end: end as u32 });
            if name == Name::CA && !self.charset_is_settled {
                self.charset_is_settled = true;
                self.record.charset = Charset::declared(&input[at + 1..end]);
                if self.record.charset.family != Family::Utf8 && !input[..end].is_ascii() {
                    return Ok(None);
                }
            }
            at = skip_spaces(self.input, end + 1);
        }
        Ok(Some(at))
    }

    /// Reads a name that is long, has lower-case letters or stands apart from its `[`.
    fn unusual_name(&mut self, start: usize) -> Result<(Name, usize), Fault> {
        let rest = &self.input[start..];
        let spelt = &rest[..rest.iter().take_while(|&&byte| name::continues_name(byte)).count()];
        let bracket = skip_spaces(self.input, start + spelt.len());
        let kind = match self.input.get(bracket) {
            None => return Err(self.cut_short()),
            Some(b'[') if spelt.len() <= MAX_NAME_LENGTH => {
                let proper: String = name::normalize(spelt);
                return Ok((Name::new(&proper, &mut self.record.long_names), bracket));
            }
            Some(b'[') => SgfErrorKind::InvalidName { name: excerpt(spelt) },
            Some(_) => SgfErrorKind::MissingValue { property: excerpt(spelt) },
        };
        Err(Fault { kind, at: start })
    }

    fn cut_short(&self) -> Fault {
        Fault { kind: SgfErrorKind::UnclosedTree, at: self.input.trim_ascii_end().len() }
    }
}

#[inline]
pub(super) fn skip_spaces(input: &[u8], mut at: usize) -> usize {
    loop {
        match space_length(&input[at..]) {
            0 => return at,
            length => at += length,
        }
    }
}

/// The length of the white space character that `text` starts with, or 0.
///
/// No-break, zero-width and ideographic spaces come with records pasted from web pages.
#[inline]
fn space_length(text: &[u8]) -> usize {
    match text {
        [b'!'..=b'~', ..] => 0,
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe2, 0x80, 0x8b, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}
