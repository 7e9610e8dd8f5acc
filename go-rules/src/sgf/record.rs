//! One game tree, held in flat arrays so that nothing about it recurses.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::str::FromStr;
use core::{fmt, iter};

use super::charset::Charset;
use super::error::Location;
use super::name::{Name, NameFilter};
use super::tree::{NONE, Tree};
use super::{Node, NodeId, SgfError, SgfErrorKind, text};

/// One game of an SGF file: its whole tree, with every property.
///
/// Values stay as the file's own bytes until someone asks for them. Two records are equal if
/// their trees have the same shape and say the same, in whatever charset, layout and order of
/// properties.
///
/// ```
/// let record = go_rules::sgf::parse("(;PB[Shusaku];B[qd](;W[dc]C[usual])(;W[od]))")?;
/// assert_eq!(record.main_line().count(), 3);
/// assert_eq!(record.nodes().count(), 4);
/// assert_eq!(record.end().comment().unwrap(), "usual");
/// # Ok::<(), go_rules::sgf::SgfError>(())
/// ```
#[derive(Clone)]
pub struct Record {
    /// The game's part of the input, then the values that edits have added.
    pub(super) bytes: Vec<u8>,
    pub(super) source_length: usize,
    /// Where in the input the game starts.
    pub(super) origin: Location,
    /// What `bytes` are in. The writer sees to it that `CA` agrees.
    pub(super) charset: Charset,
    pub(super) tree: Tree,
    pub(super) values: Vec<Value>,
    pub(super) long_names: Vec<Box<str>>,
    pub(super) names: NameFilter,
    /// About how many bytes edits have left unused.
    pub(super) waste: usize,
}

/// One value of one property: a span of the record's bytes, escapes and all.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub(super) name: Name,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Record {
    /// A record with no root yet.
    pub(super) fn with_capacity(nodes: usize, charset: Charset, origin: Location) -> Self {
        Self {
            bytes: Vec::new(),
            source_length: 0,
            origin,
            charset,
            tree: Tree::with_capacity(nodes),
            values: Vec::with_capacity(nodes + 16),
            long_names: Vec::new(),
            names: NameFilter::default(),
            waste: 0,
        }
    }

    /// The first node.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, index: 0 }
    }

    /// The node with this id, unless it has been removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        let is_live = || id.0 == 0 || self.tree.links(id.0).parent != NONE;
        ((id.0 as usize) < self.tree.len() && is_live())
            .then_some(Node { record: self, index: id.0 })
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        iter::successors(Some(self.root()), Node::first_child)
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node<'_> {
        self.main_line().last().unwrap_or(self.root())
    }

    /// Every node, in the order of a file: each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().subtree()
    }

    /// Adds a node with no properties as the last child of `parent`, or as the root.
    #[inline(always)]
    pub(super) fn push_node(&mut self, parent: u32) -> u32 {
        self.tree.push(parent, self.values.len())
    }

    #[inline]
    pub(super) fn raw(&self, value: &Value) -> &[u8] {
        &self.bytes[value.start as usize..value.end as usize]
    }

    #[inline]
    pub(super) fn is_blank(&self, value: &Value) -> bool {
        self.raw(value).trim_ascii().is_empty()
    }

    #[inline]
    pub(super) fn name<'a>(&'a self, value: &'a Value) -> &'a str {
        value.name.as_str(&self.long_names)
    }

    /// A value decoded, with its escapes still in it.
    pub(super) fn decoded(&self, value: &Value) -> Cow<'_, str> {
        self.charset.decode(self.raw(value))
    }

    pub(super) fn text(&self, value: &Value) -> Cow<'_, str> {
        text::unescape(self.decoded(value))
    }

    /// An error that points at the `[` of a value, if that came from the input.
    #[cold]
    pub(super) fn error_at(&self, value: &Value, kind: SgfErrorKind) -> SgfError {
        let start = value.start as usize;
        let before = (start < self.source_length).then(|| &self.bytes[..start - 1]);
        SgfError::new(kind, before.map(|bytes| self.origin.after(bytes)))
    }
}

/// A record whose root has no properties, which is an empty 19×19 board.
impl Default for Record {
    fn default() -> Self {
        let mut record = Self::with_capacity(1, Charset::UTF_8, Location::START);
        record.push_node(NONE);
        record
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        // These two facts, node by node in file order, fix a tree's shape and its size.
        let shape = |node: Node<'_>| (node.first_child().is_some(), node.next_sibling().is_some());
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        self.nodes().zip(other.nodes()).all(|(a, b)| {
            sort_values(a, &mut ours);
            sort_values(b, &mut theirs);
            let same = |(a, b): (&&Value, &&Value)| {
                self.name(a) == other.name(b) && self.text(a) == other.text(b)
            };
            shape(a) == shape(b) && ours.len() == theirs.len() && ours.iter().zip(&theirs).all(same)
        })
    }
}

impl Eq for Record {}

fn sort_values<'a>(node: Node<'a>, sorted: &mut Vec<&'a Value>) {
    sorted.clear();
    sorted.extend(node.entries().iter().filter(|value| value.name != Name::CA));
    sorted.sort_by_key(|value| node.record.name(value));
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Record").field(&self.to_sgf()).finish()
    }
}

/// The same as [`Record::to_sgf`].
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_sgf())
    }
}

/// The same as [`parse`](super::parse).
impl FromStr for Record {
    type Err = SgfError;

    fn from_str(text: &str) -> Result<Self, SgfError> {
        super::parse(text)
    }
}
