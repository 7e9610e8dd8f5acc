//! One line of play from the root to a leaf, and what its nodes say about the game.

use alloc::borrow::Cow;
use core::iter;

use super::katago::spelt_rules;
use super::name::Name;
use super::record::{Record, Value};
use super::{Node, SgfError, SgfErrorKind, private, text};
use crate::grid::Size;
use crate::rules::{HalfPoints, Preset, Rules};

/// A way down from the root: through `above`, then from `rest` by first children.
///
/// Game information belongs in the root, but real files put it anywhere down the line.
#[derive(Clone, Copy)]
pub(super) struct Line<'a, 'p> {
    pub(super) record: &'a Record,
    above: &'p [Node<'a>],
    rest: Node<'a>,
}

impl<'a, 'p> Line<'a, 'p> {
    pub(super) fn main(record: &'a Record) -> Self {
        Self { record, above: &[], rest: record.root() }
    }

    /// The line through the last node of a [`Node::path`].
    pub(super) fn through(node: Node<'a>, path: &'p [Node<'a>]) -> Self {
        Self { record: node.record, above: &path[..path.len() - 1], rest: node }
    }

    #[inline]
    pub(super) fn nodes(self) -> impl Iterator<Item = Node<'a>> + Clone + use<'a, 'p> {
        self.above.iter().copied().chain(iter::successors(Some(self.rest), Node::first_child))
    }

    /// Whether the line takes the first child at every node from this one of its nodes down.
    pub(super) fn is_main_below(self, top: Node<'a>) -> bool {
        let turns = self.above.iter().zip(self.nodes().skip(1));
        turns
            .skip_while(|(node, _)| **node != top)
            .all(|(node, next)| node.first_child() == Some(next))
    }

    /// The first value of this name that is not blank, and its node.
    #[inline]
    pub(super) fn locate(self, name: Name) -> Option<(Node<'a>, &'a Value)> {
        if !self.record.names.may_hold(name) {
            return None;
        }
        self.nodes().find_map(|node| Some((node, node.stated(name)?)))
    }

    pub(super) fn find(self, name: Name) -> Option<&'a Value> {
        self.locate(name).map(|(_, value)| value)
    }

    pub(super) fn text(self, name: Name) -> Option<Cow<'a, str>> {
        self.find(name).map(|value| self.record.text(value))
    }

    pub(super) fn size(self) -> Result<Size, SgfError> {
        let Some(value) = self.find(Name::SZ) else {
            return Ok(Size::default());
        };
        let raw = self.record.raw(value);
        let size = match raw.iter().position(|byte| b":xX".contains(byte)) {
            Some(at) => number(&raw[..at]).zip(number(&raw[at + 1..])),
            None => number(raw).map(|side| (side, side)),
        };
        size.and_then(|(width, height)| Size::new(width, height).ok()).ok_or_else(|| {
            self.record.error_at(value, SgfErrorKind::InvalidSize { value: text::excerpt(raw) })
        })
    }

    pub(super) fn handicap(self) -> Option<usize> {
        let value = self.find(Name::HA).or_else(|| self.find(private::HANDICAP))?;
        number(self.record.raw(value))
    }

    pub(super) fn rules(self) -> Option<Rules> {
        let text = self.text(Name::RU)?;
        let named = Preset::named(&text).map(Rules::from).or_else(|| spelt_rules(&text))?;
        Some(private::with_options(named, self.record))
    }

    pub(super) fn komi(self) -> Option<HalfPoints> {
        self.komi_and_unit().map(|(komi, _)| komi)
    }

    /// The komi in points, and the unit that the record counts in.
    pub(super) fn komi_and_unit(self) -> Option<(HalfPoints, Unit)> {
        let text = self.text(Name::KM)?;
        let Ok(komi) = text.parse::<HalfPoints>() else {
            // Only a usual komi is given in stones: 6.75 is an odd number of points, not 13.5.
            let komi = from_stones(&text).filter(|komi| (8..18).contains(&komi.halves()))?;
            return Some((komi, Unit::Stones));
        };
        if komi.halves() % 50 != 0 || private::is_exact(self.record) {
            return Some((komi, Unit::Points));
        }
        // Fox writes hundredths. Small ones could be real komi from anyone else.
        let hundredths = komi.halves() / 2;
        let mut programs = self.record.root().values("AP");
        let mut is_fox = || programs.any(|name| name.contains("foxwq") || name.contains("YuanYu"));
        match hundredths.abs() {
            // Fox marks a game with no komi by `HA[1]`. In an even game its 0 stands for nothing.
            0 if self.handicap().unwrap_or(0) == 0 && is_fox() => None,
            0 | 1000.. => Some((komi, Unit::Points)),
            ..=200 | 250 | 300 if !is_fox() => Some((komi, Unit::Points)),
            _ if hundredths % 50 == 0 => {
                Some((HalfPoints::from_halves(hundredths / 50), Unit::Points))
            }
            ..450 => Some((HalfPoints::from_halves(hundredths / 25), Unit::Stones)),
            _ => None,
        }
    }
}

/// What a record's komi and margin are numbers of. Chinese counting halves both.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Points,
    Stones,
}

/// The points in a number of stones, which come in quarters.
pub(super) fn from_stones(text: &str) -> Option<HalfPoints> {
    HalfPoints::try_from(2.0 * text.trim().parse::<f64>().ok()?).ok()
}

/// A whole number, which may be written as `+2` or `2.0`.
pub(super) fn number(text: &[u8]) -> Option<usize> {
    let text = text.trim_ascii();
    let text = text.strip_prefix(b"+").unwrap_or(text);
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    let is_whole = match rest {
        [b'.', fraction @ ..] => fraction.iter().all(|&digit| digit == b'0'),
        _ => rest.is_empty(),
    };
    let add = |sum: usize, digit: &u8| sum.checked_mul(10)?.checked_add((digit - b'0').into());
    digits.iter().try_fold(0, add).filter(|_| is_whole && !digits.is_empty())
}

impl Node<'_> {
    /// The size of the board that this node's points are on.
    ///
    /// # Errors
    /// As for [`Record::size`].
    pub fn size(&self) -> Result<Size, SgfError> {
        let record = self.record;
        // A size above the first branch is every node's, which spares the walk up from this one.
        let only_child = |node: &Self| node.first_child().filter(|it| it.next_sibling().is_none());
        let mut trunk = iter::successors(Some(record.root()), only_child);
        if !record.names.may_hold(Name::SZ) || trunk.any(|node| node.stated(Name::SZ).is_some()) {
            return record.size();
        }
        Line::through(*self, &self.path()).size()
    }
}
