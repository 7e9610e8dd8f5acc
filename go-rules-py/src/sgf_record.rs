use go_rules::sgf::{Count, NodeId, Record, ReplayOptions};
use go_rules::{Color, HalfPoints, Rules, Size};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::argument::Flag;
use crate::error::Result;
use crate::game::PyGame;
use crate::guarded::Guarded;
use crate::outcome::PyOutcome;
use crate::protocols::copied_by_value;
use crate::rules::PyRules;
use crate::score::PyScore;
use crate::sgf_node::PyNode;
use crate::value::{Value, python_class};

/// One game of an SGF file: its whole tree, with every property.
///
/// `Record(size)` is an empty board, to be edited; see `read` and `parse` for files.
///
///     record = go.sgf.parse("(;SZ[9]PB[Ann]KM[6.5];B[ee];W[cc]C[Too low])")
///     record.black, record.komi, record.end.comment  # "Ann", 6.5, "Too low"
///     game = record.replay()
///
/// Records are equal if their trees say the same, in whatever charset and layout.
#[pyclass(frozen, eq, module = "go_rules.sgf", name = "Record")]
#[derive(PartialEq)]
pub struct PyRecord(pub Guarded<Record>);

impl From<Record> for PyRecord {
    fn from(record: Record) -> Self {
        Self(Guarded::new(record))
    }
}

pub fn replay_options(
    strict: Flag,
    rules: Option<Value<Rules>>,
    komi: Option<Value<HalfPoints>>,
) -> ReplayOptions {
    let options = if strict.0 { ReplayOptions::STRICT } else { ReplayOptions::LENIENT };
    let options = rules.map_or(options, |rules| options.with_rules(rules.0));
    komi.map_or(options, |komi| options.with_komi(komi.0))
}

/// Defines the properties that are one line of text, or None.
macro_rules! text_properties {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[pymethods]
        impl PyRecord {$(
            $(#[$doc])*
            #[getter]
            fn $name(&self) -> Option<String> {
                self.0.with(|record| record.$name().map(String::from))
            }
        )*}
    };
}

text_properties! {
    /// Black's name, PB, or None.
    black,
    /// White's name, PW, or None.
    white,
    /// Black's rank, BR, or None.
    black_rank,
    /// White's rank, WR, or None.
    white_rank,
    /// When the game was played, DT, as it is written, or None.
    date,
    /// The tournament or other event, EV, or None.
    event,
    /// The result, RE, as it is written, or None.
    result,
}

copied_by_value!(PyRecord);

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (size=Value(Size::default())), text_signature = "(size=19)")]
    fn new(size: Value<Size>) -> Self {
        Record::new(size.0).into()
    }

    /// An independent copy.
    fn copy(&self) -> Self {
        self.0.get().into()
    }

    /// The board's size, SZ: 19x19 if the record gives none.
    #[getter]
    fn size(&self) -> Result<Value<Size>> {
        Ok(Value(self.0.with(|record| record.size())?))
    }

    /// The komi in points, KM, or None if it is missing or no multiple of half a point.
    ///
    /// Fox's hundredths and Chinese stones are converted: 650 is 6.5; 375 and 3.75 are 7.5.
    #[getter]
    fn komi(&self) -> Option<Value<HalfPoints>> {
        self.0.with(|record| record.komi()).map(Value)
    }

    /// The Rules that RU names, with their preset's komi, or None if it is missing or unknown.
    #[getter]
    fn rules(&self) -> Option<PyRules> {
        self.0.with(|record| record.rules()).map(PyRules)
    }

    /// The handicap as the record states it, HA; 0 if it is missing or no number.
    #[getter]
    fn handicap(&self) -> usize {
        self.0.with(|record| record.handicap())
    }

    /// The `result` as an Outcome, or None unless it says both who won and how.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.with(|record| record.outcome()).map(PyOutcome)
    }

    /// Who won, or None unless the `result` says.
    #[getter]
    fn winner(&self) -> Option<Value<Color>> {
        self.0.with(|record| record.winner()).map(Value)
    }

    /// The first Node.
    #[getter]
    fn root(slf: &Bound<'_, Self>) -> PyNode {
        PyNode::of(slf, slf.get().0.with(|record| record.root().id()))
    }

    /// The last Node of the main line.
    #[getter]
    fn end(slf: &Bound<'_, Self>) -> PyNode {
        PyNode::of(slf, slf.get().0.with(|record| record.end().id()))
    }

    /// The root, its first child, and so on.
    fn main_line(slf: &Bound<'_, Self>) -> Vec<PyNode> {
        let ids = |record: &mut Record| record.main_line().map(|node| node.id()).collect();
        PyNode::all(slf, slf.get().0.with(ids))
    }

    /// Every node, in the order of a file: each before its children.
    fn nodes(slf: &Bound<'_, Self>) -> Vec<PyNode> {
        let ids: Vec<NodeId> = slf.get().0.with(|record| record.nodes().map(|n| n.id()).collect());
        PyNode::all(slf, ids)
    }

    /// Plays the main line, judged by the record's own rules, and returns the Game.
    ///
    /// The first illegal move raises an SgfError that is also an IllegalMoveError, with its
    /// `move_number`, `move` and `reason`. With `strict=False` play goes on through ko, superko and
    /// suicide, and `game.violations` lists them. If the record names no known rules, only what
    /// every rule set forbids is refused. `rules` and `komi` replace the record's own.
    ///
    /// After two passes, TB and TW set the dead stones. The game is finished if the record says it
    /// was resigned, lost on time, forfeited or void, or if those marks give its result.
    #[pyo3(
        signature = (strict=Flag(true), *, rules=None, komi=None),
        text_signature = "($self, strict=True, *, rules=None, komi=None)"
    )]
    fn replay(
        &self,
        strict: Flag,
        rules: Option<Value<Rules>>,
        komi: Option<Value<HalfPoints>>,
    ) -> Result<PyGame> {
        let options = replay_options(strict, rules, komi);
        Ok(self.0.with(|record| record.replay_with(options))?.into())
    }

    /// Our own Count of the end of the main line, however the game ended, and what it assumed.
    ///
    /// The arguments are those of `replay`.
    #[pyo3(
        signature = (strict=Flag(true), *, rules=None, komi=None),
        text_signature = "($self, strict=True, *, rules=None, komi=None)"
    )]
    fn count<'py>(
        &self,
        py: Python<'py>,
        strict: Flag,
        rules: Option<Value<Rules>>,
        komi: Option<Value<HalfPoints>>,
    ) -> Result<Bound<'py, PyAny>> {
        let options = replay_options(strict, rules, komi);
        let count = self.0.with(|record| record.count(options))?;
        let Count { score, rules_assumed, komi_assumed, dead_suggested, .. } = count;
        let score = PyScore::from(score);
        let fields = (score, rules_assumed, komi_assumed, dead_suggested, count.to_string());
        Ok(python_class!(py, "go_rules.sgf", "Count")?.call1(fields)?)
    }

    /// The record as SGF text, to be saved as UTF-8. Bytes that do not decode become U+FFFD.
    fn to_sgf(&self) -> String {
        self.0.with(|record| record.to_sgf())
    }

    /// The record as an SGF file in its own charset, with the bytes of every value unchanged.
    ///
    /// Several, one after another, make a collection.
    fn to_bytes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.with(|record| record.to_bytes()))
    }

    fn __str__(&self) -> String {
        self.to_sgf()
    }

    fn __repr__(&self) -> String {
        let [black, white, result] =
            [self.black(), self.white(), self.result()].map(|text| text.unwrap_or("?".into()));
        let nodes = self.0.with(|record| record.nodes().count());
        format!("<Record {black} vs {white}, result {result}, {nodes} nodes>")
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> Result<(Bound<'py, PyAny>, (Bound<'py, PyBytes>,))> {
        Ok((python_class!(py, "go_rules.sgf", "parse")?.clone(), (self.to_bytes(py),)))
    }
}
