use go_rules::{Compensation, Counting, HalfPoints, KoRule, Preset, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::argument::{Flag, number};
use crate::error::{Result, wrong_type};
use crate::point_set::Points;
use crate::protocols::{copied_by_identity, stored_as_json};
use crate::value::{Value, from_python};

/// The rules of a game: a preset, with any of its independent options changed.
///
/// `preset` is other Rules or a name, in any case: "chinese", "japanese", "korean", "aga",
/// "new-zealand" or "tromp-taylor". Options left as None stay as the preset has them.
///
///     Rules("chinese", ko="situational", suicide=True, komi=7)
///
/// Rules are equal when their options are, whichever preset they began as.
#[pyclass(frozen, eq, hash, module = "go_rules", name = "Rules")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

impl From<Rules> for PyRules {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

from_python!(Value<Rules>, |object| match (object.cast::<PyRules>(), object.cast::<PyString>()) {
    (Ok(rules), _) => Ok(Self(rules.get().0)),
    (_, Ok(name)) => Ok(Self(name.to_string_lossy().parse()?)),
    _ => Err(wrong_type(object, "Rules or the name of a rule set, such as \"japanese\"")),
});

/// The rules, with the komi if one was given beside them.
pub fn with_komi(rules: Value<Rules>, komi: Option<Value<HalfPoints>>) -> Rules {
    komi.map_or(rules.0, |komi| rules.0.with_komi(komi.0))
}

copied_by_identity!(PyRules);
stored_as_json!(PyRules, Rules, |this| this.0);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(
        signature = (preset=Value(Rules::CHINESE), *, ko=None, suicide=None, counting=None, marking=None, compensation=None, komi=None),
        text_signature = "(preset='chinese', *, ko=None, suicide=None, counting=None, marking=None, compensation=None, komi=None)"
    )]
    fn new(
        preset: Value<Rules>,
        ko: Option<Value<KoRule>>,
        suicide: Option<Flag>,
        counting: Option<Value<Counting>>,
        marking: Option<Flag>,
        compensation: Option<Value<Compensation>>,
        komi: Option<Value<HalfPoints>>,
    ) -> Self {
        let rules = with_komi(preset, komi);
        let rules = ko.map_or(rules, |ko| rules.with_ko(ko.0));
        let rules = suicide.map_or(rules, |suicide| rules.with_suicide(suicide.0));
        let rules = counting.map_or(rules, |counting| rules.with_counting(counting.0));
        let rules = marking.map_or(rules, |marking| rules.with_marking(marking.0));
        Self(compensation.map_or(rules, |compensation| rules.with_compensation(compensation.0)))
    }

    #[classattr]
    const CHINESE: Self = Self(Rules::CHINESE);
    #[classattr]
    const JAPANESE: Self = Self(Rules::JAPANESE);
    #[classattr]
    const KOREAN: Self = Self(Rules::KOREAN);
    #[classattr]
    const AGA: Self = Self(Rules::AGA);
    #[classattr]
    const NEW_ZEALAND: Self = Self(Rules::NEW_ZEALAND);
    #[classattr]
    const TROMP_TAYLOR: Self = Self(Rules::TROMP_TAYLOR);

    /// The preset that these rules began as.
    #[getter]
    fn preset(&self) -> Value<Preset> {
        Value(self.0.preset())
    }

    /// Which repetitions are forbidden.
    #[getter]
    fn ko(&self) -> Value<KoRule> {
        Value(self.0.ko())
    }

    /// Whether a move may remove its own group of two or more stones.
    #[getter]
    fn suicide(&self) -> bool {
        self.0.suicide()
    }

    /// What a player's total is made of.
    #[getter]
    fn counting(&self) -> Value<Counting> {
        Value(self.0.counting())
    }

    /// Whether dead stones are marked and removed. If not, two passes finish the game.
    #[getter]
    fn marking(&self) -> bool {
        self.0.marking()
    }

    /// What White receives for handicap stones.
    #[getter]
    fn compensation(&self) -> Value<Compensation> {
        Value(self.0.compensation())
    }

    /// The points added to White's total.
    #[getter]
    fn komi(&self) -> Value<HalfPoints> {
        Value(self.0.komi())
    }

    /// The komi if one was given, which stands whatever the handicap; otherwise None.
    #[getter]
    fn given_komi(&self) -> Option<Value<HalfPoints>> {
        self.0.given_komi().map(Value)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (rules, preset) = (self.0, Rules::from(self.0.preset()));
        let flag = |on| if on { "True" } else { "False" };
        let options = |rules: Rules| {
            [
                format!(", ko='{}'", rules.ko()),
                format!(", suicide={}", flag(rules.suicide())),
                format!(", counting='{}'", rules.counting()),
                format!(", marking={}", flag(rules.marking())),
                format!(", compensation='{}'", rules.compensation()),
                rules.given_komi().map_or_else(String::new, |komi| format!(", komi={komi}")),
            ]
        };
        let usual = options(preset);
        let changed: String = options(rules).into_iter().filter(|o| !usual.contains(o)).collect();
        format!("Rules('{}'{changed})", rules.preset())
    }
}

/// The number of points that a komi in any form stands for.
#[pyfunction]
pub fn parse_komi(komi: Value<HalfPoints>) -> Value<HalfPoints> {
    komi
}

/// A number of handicap stones.
pub fn handicap_count(stones: &Bound<'_, PyAny>) -> Result<usize> {
    number(stones, "a number of handicap stones")
}

/// Where GTP places a fixed handicap. Handicaps of 0 and 1 have no stones.
///
/// Raises HandicapError if the board has too few star points.
#[pyfunction]
pub fn fixed_handicap(size: Value<Size>, stones: &Bound<'_, PyAny>) -> Result<Points> {
    Ok(Points::on(size.0, go_rules::fixed_handicap(size.0, handicap_count(stones)?)?))
}
