use go_rules::sgf::{Node, NodeId, NodeMut, SgfError, SgfErrorKind};
use go_rules::{Color, HalfPoints, Move, Rules, Size};
use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyByteArray, PyBytes, PyDict, PyIterator, PyMapping, PyString};

use crate::argument::{Flag, Text, move_on, point_on};
use crate::error::{Result, wrong_type};
use crate::game::PyGame;
use crate::point_set::{Points, points_on};
use crate::sgf_record::{PyRecord, replay_options};
use crate::value::{Value, python_class};

/// A node of a Record. Changing it changes the record.
///
/// `node[name]` is the list of a property's values, as plain text: escapes are dealt with.
///
///     node = record.root
///     node["PB"] = "Lee [9p]"
///     node.value("PB"), node["PB"], "PW" in node  # "Lee [9p]", ["Lee [9p]"], False
///     node = node.add_child("black", "D4")
///     node.comment = "A fine start"
///
/// Nodes are equal if they are the same node of the same record. A deleted one raises SgfError.
#[pyclass(frozen, eq, hash, module = "go_rules.sgf", name = "Node")]
pub struct PyNode {
    record: Py<PyRecord>,
    id: NodeId,
}

impl PartialEq for PyNode {
    fn eq(&self, other: &Self) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }
}

impl std::hash::Hash for PyNode {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.record.as_ptr(), self.id).hash(state);
    }
}

impl PyNode {
    pub fn of(record: &Bound<'_, PyRecord>, id: NodeId) -> Self {
        Self { record: record.clone().unbind(), id }
    }

    pub fn all(record: &Bound<'_, PyRecord>, ids: Vec<NodeId>) -> Vec<Self> {
        ids.into_iter().map(|id| Self::of(record, id)).collect()
    }

    fn edit<R>(&self, work: impl FnOnce(NodeMut<'_>) -> Result<R, SgfError> + Send) -> Result<R> {
        let (record, id) = (&self.record.get().0, self.id);
        Ok(record.with(|record| work(record.node_mut(id).ok_or(SgfErrorKind::InvalidNode)?))?)
    }

    fn read<R>(&self, work: impl FnOnce(Node<'_>) -> R + Send) -> Result<R> {
        self.edit(|node| Ok(work(node.as_node())))
    }

    fn relative(
        &self,
        py: Python<'_>,
        find: fn(Node<'_>) -> Option<Node<'_>>,
    ) -> Result<Option<Self>> {
        let id = self.read(|node| find(node).map(|node| node.id()))?;
        Ok(id.map(|id| Self::of(self.record.bind(py), id)))
    }

    fn relatives(&self, py: Python<'_>, find: fn(Node<'_>) -> Vec<Node<'_>>) -> Result<Vec<Self>> {
        let ids = self.read(|node| find(node).iter().map(Node::id).collect())?;
        Ok(Self::all(self.record.bind(py), ids))
    }

    fn size(&self) -> Result<Size> {
        self.edit(|node| node.as_node().size())
    }
}

/// One `str`, or an iterable of them.
fn texts(values: &Bound<'_, PyAny>) -> Result<Vec<String>> {
    if values.is_instance_of::<PyString>() {
        return Ok(vec![values.extract::<Text>()?.0]);
    }
    let is_bytes = values.is_instance_of::<PyBytes>() || values.is_instance_of::<PyByteArray>();
    let iterator = values.try_iter().ok().filter(|_| !is_bytes);
    let iterator = iterator.ok_or_else(|| wrong_type(values, "a str or a list of str"))?;
    iterator.map(|value| Ok(value?.extract::<Text>()?.0)).collect()
}

/// The items of a mapping, or an iterable of pairs whose second halves are text.
fn pairs<'py, K>(
    pairs: &Bound<'py, PyAny>,
    key: impl Fn(&Bound<'py, PyAny>) -> Result<K>,
) -> Result<Vec<(K, String)>> {
    let items = match pairs.cast::<PyMapping>() {
        Ok(mapping) => mapping.items()?.into_any(),
        Err(_) => pairs.clone(),
    };
    let pair = |item: PyResult<Bound<'py, PyAny>>| {
        let item = item?;
        match item.extract::<[Bound<'py, PyAny>; 2]>() {
            Ok([first, text]) if !item.is_instance_of::<PyString>() => {
                Ok((key(&first)?, text.extract::<Text>()?.0))
            }
            _ => Err(wrong_type(&item, "a pair")),
        }
    };
    items.try_iter()?.map(pair).collect()
}

#[pymethods]
impl PyNode {
    /// The Record that the node is part of.
    #[getter]
    fn record(&self, py: Python<'_>) -> Py<PyRecord> {
        self.record.clone_ref(py)
    }

    /// The node before this one, or None for the root.
    #[getter]
    fn parent(&self, py: Python<'_>) -> Result<Option<Self>> {
        self.relative(py, |node| node.parent())
    }

    /// The node after this one on its main line, or None.
    #[getter]
    fn first_child(&self, py: Python<'_>) -> Result<Option<Self>> {
        self.relative(py, |node| node.first_child())
    }

    /// The next variation from the same parent, or None.
    #[getter]
    fn next_sibling(&self, py: Python<'_>) -> Result<Option<Self>> {
        self.relative(py, |node| node.next_sibling())
    }

    /// The nodes that can follow this one, the main line first.
    #[getter]
    fn children(&self, py: Python<'_>) -> Result<Vec<Self>> {
        self.relatives(py, |node| node.children().collect())
    }

    /// The nodes from the root to this one, both included.
    fn path(&self, py: Python<'_>) -> Result<Vec<Self>> {
        self.relatives(py, |node| node.path())
    }

    /// This node and all below it, each before its children.
    fn subtree(&self, py: Python<'_>) -> Result<Vec<Self>> {
        self.relatives(py, |node| node.subtree().collect())
    }

    /// A new dict of every property's values, in the order of the file.
    fn properties<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let properties: Vec<(String, Vec<String>)> = self.read(|node| {
            let owned = |(name, values): (&str, Vec<_>)| {
                (name.to_owned(), values.into_iter().map(String::from).collect())
            };
            node.properties().into_iter().map(owned).collect()
        })?;
        Ok(properties.into_py_dict(py)?)
    }

    /// The names of the node's properties, in the order of the file.
    fn keys(&self) -> Result<Vec<String>> {
        self.read(|node| node.names().into_iter().map(String::from).collect())
    }

    /// The text of a property's first value, or None.
    fn value(&self, name: Text) -> Result<Option<String>> {
        self.read(|node| node.value(&name.0).map(String::from))
    }

    /// The text of each of a property's values; none if the node lacks it.
    fn values(&self, name: Text) -> Result<Vec<String>> {
        self.read(|node| node.values(&name.0).map(String::from).collect())
    }

    /// A property's values as the file has them: bytes, with their escapes.
    fn raw_values(&self, name: Text) -> Result<Vec<Vec<u8>>> {
        self.read(|node| node.raw_values(&name.0).map(Vec::from).collect())
    }

    /// A property's values, each split at its first unescaped colon, as in AP[name:version].
    fn pairs(&self, name: Text) -> Result<Vec<(String, String)>> {
        self.read(|node| node.pairs(&name.0).collect())
    }

    /// Gives a property values of two halves. Either may hold colons.
    fn set_pairs(&self, name: Text, pairs: &Bound<'_, PyAny>) -> Result<()> {
        let pairs = self::pairs(pairs, |first| Ok(first.extract::<Text>()?.0))?;
        self.edit(|mut node| node.set_pairs(&name.0, pairs).map(drop))
    }

    /// The comment, C, or None. It can be set, and None removes it.
    #[getter]
    fn comment(&self) -> Result<Option<String>> {
        self.read(|node| node.comment().map(String::from))
    }

    #[setter]
    fn set_comment(&self, comment: Option<Text>) -> Result<()> {
        self.edit(|mut node| node.set_values("C", comment.map(|text| text.0)).map(drop))
    }

    /// The node's Move, or None.
    #[getter]
    #[pyo3(name = "move")]
    fn mv(&self) -> Result<Option<Value<Move>>> {
        Ok(self.edit(|node| node.as_node().played())?.map(|(_, mv)| Value(mv)))
    }

    /// Who played the node's move, or None.
    #[getter]
    fn color(&self) -> Result<Option<Value<Color>>> {
        Ok(self.edit(|node| node.as_node().played())?.map(|(color, _)| Value(color)))
    }

    /// Makes this the node's move. Whether it is legal is for a replay to say.
    fn set_move(&self, color: Value<Color>, r#move: &Bound<'_, PyAny>) -> Result<()> {
        let mv = move_on(r#move, self.size()?)?;
        self.edit(|mut node| node.set_move(color.0, mv).map(drop))
    }

    /// The points of a property such as AB, TW or TR, with rectangles filled in.
    fn points(&self, name: Text) -> Result<Points> {
        Ok(Points::on(self.size()?, self.edit(|node| node.as_node().points(&name.0))?))
    }

    /// Gives a property such as AB or TR these points. With none, it is removed.
    fn set_points(&self, name: Text, points: &Bound<'_, PyAny>) -> Result<()> {
        let points = points_on(points, self.size()?)?;
        self.edit(|mut node| node.set_points(&name.0, points).map(drop))
    }

    /// A new dict of the text that LB puts on points.
    fn labels<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let labels = self.edit(|node| node.as_node().labels())?;
        Ok(labels.into_iter().map(|(point, text)| (Value(point), text)).into_py_dict(py)?)
    }

    /// Makes these the node's labels: a dict from points to text, or pairs.
    fn set_labels(&self, labels: &Bound<'_, PyAny>) -> Result<()> {
        let size = self.size()?;
        let labels = pairs(labels, |point| point_on(point, size))?;
        self.edit(|mut node| node.set_labels(labels).map(drop))
    }

    /// Adds a node after this one, as its last variation, with this move or none, and returns it.
    #[pyo3(signature = (color=None, r#move=None))]
    fn add_child(
        &self,
        py: Python<'_>,
        color: Option<Value<Color>>,
        r#move: Option<&Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let played = match (color, r#move) {
            (Some(color), Some(mv)) => Some((color.0, move_on(mv, self.size()?)?)),
            (None, None) => None,
            _ => return Err(PyTypeError::new_err("give a colour and a move, or neither").into()),
        };
        let id = self.edit(|node| {
            let mut child = node.add_child();
            played.map(|(color, mv)| child.set_move(color, mv)).transpose()?;
            Ok(child.id())
        })?;
        Ok(Self::of(self.record.bind(py), id))
    }

    /// Makes this node the first among its siblings.
    fn promote(&self) -> Result<()> {
        self.edit(|mut node| {
            node.promote();
            Ok(())
        })
    }

    /// Removes this node and all below it. The root cannot be removed.
    fn delete(&self) -> Result<()> {
        self.edit(|node| node.delete())
    }

    /// Plays from the root to this node, as `Record.replay` plays the main line.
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
        Ok(self.edit(|node| node.as_node().replay_with(options))?.into())
    }

    fn __contains__(&self, name: Text) -> Result<bool> {
        self.read(|node| node.has(&name.0))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyIterator>> {
        Ok(self.properties(py)?.try_iter()?)
    }

    fn __getitem__(&self, name: Text) -> Result<Vec<String>> {
        let values = self.values(Text(name.0.clone()))?;
        if values.is_empty() { Err(PyKeyError::new_err(name.0).into()) } else { Ok(values) }
    }

    fn __setitem__(&self, name: Text, values: &Bound<'_, PyAny>) -> Result<()> {
        let values = texts(values)?;
        self.edit(|mut node| node.set_values(&name.0, values).map(drop))
    }

    fn __delitem__(&self, name: Text) -> Result<()> {
        let had = self.edit(|mut node| Ok(node.remove(&name.0)))?;
        if had { Ok(()) } else { Err(PyKeyError::new_err(name.0).into()) }
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.properties(py).map_or("<Node, deleted>".into(), |dict| format!("<Node {dict}>"))
    }

    /// Ids do not outlast writing, so a node is stored as its place in the order of the file.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let (record, id) = (&self.record.get().0, self.id);
        let place = record.with(|record| record.nodes().position(|node| node.id() == id));
        let place = place.ok_or(SgfError::from(SgfErrorKind::InvalidNode))?;
        let load = python_class!(py, "go_rules.sgf", "_node_at")?;
        Ok((load, (&self.record, place)).into_pyobject(py)?.into_any())
    }
}
