//! Property names, packed so that comparing two is comparing two integers.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

/// The most characters in a property's name.
pub(super) const MAX_NAME_LENGTH: usize = 255;

/// Up to four ASCII characters padded with zeros or, with the top bit set, an index into the
/// record's longer names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Name([u8; 4]);

const LONG: u32 = 1 << 31;

impl Name {
    pub(super) const B: Self = Self::short(b"B");
    pub(super) const W: Self = Self::short(b"W");
    pub(super) const AB: Self = Self::short(b"AB");
    pub(super) const AE: Self = Self::short(b"AE");
    pub(super) const AW: Self = Self::short(b"AW");
    pub(super) const CA: Self = Self::short(b"CA");
    pub(super) const GM: Self = Self::short(b"GM");
    pub(super) const HA: Self = Self::short(b"HA");
    pub(super) const KM: Self = Self::short(b"KM");
    pub(super) const KO: Self = Self::short(b"KO");
    pub(super) const PL: Self = Self::short(b"PL");
    pub(super) const RE: Self = Self::short(b"RE");
    pub(super) const RU: Self = Self::short(b"RU");
    pub(super) const SZ: Self = Self::short(b"SZ");
    pub(super) const TB: Self = Self::short(b"TB");
    pub(super) const TW: Self = Self::short(b"TW");

    /// A name of at most four ASCII characters.
    #[inline]
    pub(super) const fn short(name: &[u8]) -> Self {
        let mut packed = 0;
        let mut at = 0;
        while at < name.len() {
            packed |= (name[at] as u32) << (8 * at);
            at += 1;
        }
        Self(packed.to_le_bytes())
    }

    /// Packs a name that is already in its proper form.
    pub(super) fn new(name: &str, long_names: &mut Vec<Box<str>>) -> Self {
        if name.len() <= 4 {
            return Self::short(name.as_bytes());
        }
        let index = long_names.len() as u32;
        long_names.push(name.into());
        Self((LONG | index).to_le_bytes())
    }

    pub(super) fn as_str<'a>(&'a self, long_names: &'a [Box<str>]) -> &'a str {
        str::from_utf8(self.as_bytes(long_names)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn as_bytes<'a>(&'a self, long_names: &'a [Box<str>]) -> &'a [u8] {
        let packed = u32::from_le_bytes(self.0);
        if packed & LONG == 0 {
            &self.0[..4 - packed.leading_zeros() as usize / 8]
        } else {
            long_names[(packed ^ LONG) as usize].as_bytes()
        }
    }
}

/// The names that a record may hold, so that looking for an absent one walks no nodes.
///
/// It goes by a name's first two characters. Moves are not entered.
#[derive(Clone, Debug, Default)]
pub(super) struct NameFilter([u32; 32]);

impl NameFilter {
    #[inline]
    pub(super) fn insert(&mut self, Name([first, second, ..]): Name) {
        self.0[usize::from(first % 32)] |= 1 << (second % 32);
    }

    #[inline]
    pub(super) fn may_hold(&self, Name([first, second, ..]): Name) -> bool {
        self.0[usize::from(first % 32)] >> (second % 32) & 1 == 1
    }
}

#[inline]
pub(super) fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The proper form of a name as a file spells it: `SiZe` is `SZ`, and so is `sz`.
pub(super) fn normalize(spelt: &[u8]) -> String {
    let first_capital = spelt.iter().position(u8::is_ascii_uppercase);
    let letters = spelt[first_capital.unwrap_or(0)..].iter();
    letters
        .filter(|byte| first_capital.is_none() || !byte.is_ascii_lowercase())
        .map(|byte| char::from(byte.to_ascii_uppercase()))
        .collect()
}

/// Whether a name is in its proper form.
pub(super) fn is_proper(name: &str) -> bool {
    name.len() <= MAX_NAME_LENGTH
        && name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.bytes().all(|byte| continues_name(byte) && !byte.is_ascii_lowercase())
}
