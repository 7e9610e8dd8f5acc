//! The private properties in which a written game says what the standard ones cannot.
//!
//! They are a stored format: later releases must read all of them as this one does.

use alloc::string::{String, ToString};

use super::Record;
use super::name::Name;
use crate::rules::Rules;

/// In the root, the format's version. It says that the record means exactly what it states, so
/// that no allowance is made for other writers' habits.
pub(super) const VERSION: Name = Name::short(b"GRV");
pub(super) const CURRENT_VERSION: usize = 1;
/// In the root, `option:value` for each option that differs from the preset in `RU`.
pub(super) const OPTIONS: Name = Name::short(b"GRRU");
/// In the root, a handicap of 1, which `HA` does not allow.
pub(super) const HANDICAP: Name = Name::short(b"GRHA");
/// Beside setup stones, a ko ban as `point:colour`.
pub(super) const KO_BAN: Name = Name::short(b"GRKO");
/// After a second pass, the stones marked dead, where `TB` and `TW` do not give them.
pub(super) const DEAD: Name = Name::short(b"GRDS");
/// Beside [`DEAD`], the colours that accepted them.
pub(super) const ACCEPTED: Name = Name::short(b"GRAC");
/// Play was resumed, with this colour to move.
pub(super) const RESUME: Name = Name::short(b"GRRS");

#[inline]
pub(super) fn is_exact(record: &Record) -> bool {
    record.names.may_hold(VERSION) && record.root().find(VERSION).is_some()
}

/// Every option by name, with its value.
pub(super) fn options(rules: Rules) -> [(&'static str, String); 5] {
    [
        ("ko", rules.ko().to_string()),
        ("suicide", rules.suicide().to_string()),
        ("counting", rules.counting().to_string()),
        ("marking", rules.marking().to_string()),
        ("compensation", rules.compensation().to_string()),
    ]
}

/// A preset with the changes that a record lists.
pub(super) fn with_options(preset: Rules, record: &Record) -> Rules {
    if !is_exact(record) {
        return preset;
    }
    record.root().pairs(OPTIONS.as_str(&[])).fold(preset, |rules, (option, value)| {
        let changed = match option.as_str() {
            "ko" => value.parse().ok().map(|ko| rules.with_ko(ko)),
            "suicide" => value.parse().ok().map(|suicide| rules.with_suicide(suicide)),
            "counting" => value.parse().ok().map(|counting| rules.with_counting(counting)),
            "marking" => value.parse().ok().map(|marking| rules.with_marking(marking)),
            "compensation" => value.parse().ok().map(|points| rules.with_compensation(points)),
            _ => None,
        };
        changed.unwrap_or(rules)
    })
}
