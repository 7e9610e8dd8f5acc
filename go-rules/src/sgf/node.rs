//! Walking a record's tree, and reading a node's properties as text.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::name::Name;
use super::record::{Record, Value};
use super::text;
use super::tree::{Links, NONE};

/// Names a node within its record and that record's clones, through any edit but its removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(super) u32);

/// A node of a [`Record`], to read. [`NodeMut`](super::NodeMut) edits one.
///
/// ```
/// let record = go_rules::sgf::parse(r"(;C[a \] b]XY[1]XY[2](;B[aa])(;B[bb]))")?;
/// let root = record.root();
/// assert_eq!(root.value("C").unwrap(), "a ] b");
/// assert_eq!(root.values("XY").collect::<Vec<_>>(), ["1", "2"]);
/// assert_eq!(root.names(), ["C", "XY"]);
/// assert_eq!(root.children().count(), 2);
/// # Ok::<(), go_rules::sgf::SgfError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) index: u32,
}

impl<'a> Node<'a> {
    /// The id by which [`Record::node`] and [`Record::node_mut`] find this node.
    pub fn id(&self) -> NodeId {
        NodeId(self.index)
    }

    /// The node before this one; the root has none.
    pub fn parent(&self) -> Option<Self> {
        self.follow(self.links().parent)
    }

    /// The node after this one on its main line.
    #[inline]
    pub fn first_child(&self) -> Option<Self> {
        self.follow(self.links().first_child)
    }

    /// The next variation from the same parent.
    pub fn next_sibling(&self) -> Option<Self> {
        self.follow(self.links().next_sibling)
    }

    /// The nodes that can follow this one, the main line first.
    pub fn children(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        iter::successors(self.first_child(), Self::next_sibling)
    }

    /// This node and all below it, each before its children.
    pub fn subtree(&self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        let top = self.index;
        iter::successors(Some(*self), move |node| {
            node.first_child().or_else(|| {
                let mut below_top = node.ancestry().take_while(|node| node.index != top);
                below_top.find_map(|node| node.next_sibling())
            })
        })
    }

    /// The nodes from the root to this one, both included.
    pub fn path(&self) -> Vec<Self> {
        let mut path: Vec<_> = self.ancestry().collect();
        path.reverse();
        path
    }

    /// The names of the node's properties, each once, in the order of the file.
    pub fn names(&self) -> Vec<&'a str> {
        let mut names: Vec<_> = self.joined().iter().map(|value| self.record.name(value)).collect();
        names.dedup();
        names
    }

    /// Every property's name with the text of its values, in the order of the file.
    pub fn properties(&self) -> Vec<(&'a str, Vec<Cow<'a, str>>)> {
        let record = self.record;
        let property = |values: &[&'a Value]| {
            (record.name(values[0]), values.iter().map(|value| record.text(value)).collect())
        };
        self.joined().chunk_by(|a, b| record.name(a) == record.name(b)).map(property).collect()
    }

    /// Whether the node has this property.
    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// The text of a property's first value: decoded, unescaped, and with `\n` for line breaks.
    pub fn value(&self, name: &str) -> Option<Cow<'a, str>> {
        self.values(name).next()
    }

    /// The text of each of a property's values, also where the file repeats the property.
    pub fn values<'n>(&self, name: &'n str) -> impl Iterator<Item = Cow<'a, str>> + use<'a, 'n> {
        let record = self.record;
        self.named(name).map(|value| record.text(value))
    }

    /// A property's values as the file has them: not decoded, and with their escapes.
    pub fn raw_values<'n>(&self, name: &'n str) -> impl Iterator<Item = &'a [u8]> + use<'a, 'n> {
        let record = self.record;
        self.named(name).map(|value| record.raw(value))
    }

    /// A property's values, each split at its first unescaped colon, as in `AP[name:version]`.
    ///
    /// The second half is empty if there is no such colon.
    pub fn pairs<'n>(&self, name: &'n str) -> impl Iterator<Item = (String, String)> + use<'a, 'n> {
        let record = self.record;
        self.named(name).map(|value| {
            let decoded = record.decoded(value);
            let (first, second) = text::split_pair(&decoded).unwrap_or((&decoded, ""));
            (text::unescape(first.into()).into(), text::unescape(second.into()).into())
        })
    }

    /// The node's comment, `C`. Where it has several, they are joined by line breaks.
    pub fn comment(&self) -> Option<Cow<'a, str>> {
        self.values("C").reduce(|all, next| Cow::Owned(all.into_owned() + "\n" + &next))
    }

    /// Every value of every property, in the order of the file.
    #[inline]
    pub(super) fn entries(&self) -> &'a [Value] {
        let links = self.links();
        &self.record.values[links.values_start as usize..links.values_end as usize]
    }

    #[inline]
    pub(super) fn find(&self, name: Name) -> Option<&'a Value> {
        self.entries().iter().find(|value| value.name == name)
    }

    /// The first value of this name that is not blank.
    #[inline]
    pub(super) fn stated(&self, name: Name) -> Option<&'a Value> {
        self.entries().iter().find(|value| value.name == name && !self.record.is_blank(value))
    }

    pub(super) fn named<'n>(&self, name: &'n str) -> impl Iterator<Item = &'a Value> + use<'a, 'n> {
        let long_names = &self.record.long_names;
        let entries = self.entries().iter();
        entries.filter(move |value| value.name.as_bytes(long_names) == name.as_bytes())
    }

    /// The entries, with those of a repeated property moved up to its first.
    pub(super) fn joined(&self) -> Vec<&'a Value> {
        let entries = self.entries();
        let name = |&at: &usize| entries[at].name.as_bytes(&self.record.long_names);
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_key(name);
        let mut properties: Vec<_> = order.chunk_by(|a, b| name(a) == name(b)).collect();
        properties.sort_unstable_by_key(|values| values[0]);
        properties.into_iter().flatten().map(|&at| &entries[at]).collect()
    }

    /// This node, its parent, and so on up to the root.
    fn ancestry(&self) -> impl Iterator<Item = Self> + use<'a> {
        iter::successors(Some(*self), Self::parent)
    }

    #[inline]
    fn links(&self) -> Links {
        self.record.tree.links(self.index)
    }

    #[inline]
    fn follow(&self, index: u32) -> Option<Self> {
        (index != NONE).then_some(Self { record: self.record, index })
    }
}

/// Nodes are equal if they are the same node of the same record.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.record, other.record) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node {} ", self.index)?;
        f.debug_map().entries(self.properties()).finish()
    }
}
