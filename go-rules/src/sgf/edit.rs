//! Changing a record's properties and its tree.

use alloc::vec::Vec;

use super::charset::{Charset, Family};
use super::name::{self, Name};
use super::record::{Record, Value};
use super::tree::NONE;
use super::{MAX_BYTES, Node, NodeId, SgfError, SgfErrorKind, text};

/// A node of a [`Record`], to edit. A refused edit changes nothing.
///
/// ```
/// let mut record = go_rules::sgf::parse("(;SZ[9];B[ee])")?;
/// record.root_mut().set("PB", "Lee [9p]")?;
/// record.root_mut().add_child().set("B", "cc")?.set("C", "Also good")?;
/// assert_eq!(record.to_sgf(), "(;SZ[9]PB[Lee [9p\\]]\n(;B[ee])\n(;B[cc]C[Also good]))\n");
/// # Ok::<(), go_rules::sgf::SgfError>(())
/// ```
#[derive(Debug)]
pub struct NodeMut<'a> {
    pub(super) record: &'a mut Record,
    index: u32,
}

impl Record {
    /// The first node, to edit.
    pub fn root_mut(&mut self) -> NodeMut<'_> {
        NodeMut { record: self, index: 0 }
    }

    /// The node with this id, to edit, unless it has been removed.
    pub fn node_mut(&mut self, id: NodeId) -> Option<NodeMut<'_>> {
        let index = self.node(id)?.index;
        Some(NodeMut { record: self, index })
    }

    /// The last node of the main line, to edit.
    pub fn end_mut(&mut self) -> NodeMut<'_> {
        NodeMut { index: self.end().index, record: self }
    }

    /// Makes the record UTF-8, and has it say so, since no other charset holds every text.
    fn declare_utf_8(&mut self) -> Result<(), SgfError> {
        if self.charset != Charset::UTF_8 {
            if cfg!(not(feature = "encoding")) && !self.bytes.is_ascii() {
                return Err(SgfErrorKind::NeedsEncoding.into());
            }
            self.transcode();
        }
        let declared = self.root().find(Name::CA).map(|value| self.raw(value));
        if !declared.is_some_and(|label| label.eq_ignore_ascii_case(b"UTF-8")) {
            self.root_mut().set("CA", "UTF-8")?;
        }
        Ok(())
    }

    fn transcode(&mut self) {
        let mut recoded = Vec::new();
        for at in 0..self.values.len() {
            let raw = self.raw(&self.values[at]);
            if raw.is_ascii() {
                continue;
            }
            recoded.clear();
            // Names are often cut off in mid-character, and the text before that is still good.
            let readable = |cut| {
                let (whole, rest) = raw.split_at(raw.len().checked_sub(cut)?);
                let text = self.charset.decode(whole);
                (!text.contains(char::REPLACEMENT_CHARACTER)).then_some((text, rest))
            };
            let (text, damaged) = (0..4).find_map(readable).unwrap_or(("".into(), raw));
            text::escape_bytewise(text.as_bytes(), Family::Utf8, b"", &mut recoded);
            // Damaged text keeps its bytes. With `[` escaped, none of it can pass for SGF.
            text::escape_bytewise(damaged, self.charset.family, b"[", &mut recoded);
            self.values[at] = self.push_bytes(self.values[at].name, &recoded);
        }
        self.charset = Charset::UTF_8;
    }

    fn push_bytes(&mut self, name: Name, raw: &[u8]) -> Value {
        let start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(raw);
        Value { name, start, end: self.bytes.len() as u32 }
    }

    /// Drops what edits have left unused, once that is half the record.
    fn tidy(&mut self) {
        let in_all = self.bytes.len() + size_of_val(&*self.values) + self.tree.len();
        if self.waste < 4096.max(in_all / 2) {
            return;
        }
        let added = self.bytes.split_off(self.source_length);
        let values = core::mem::take(&mut self.values);
        let long_names = core::mem::take(&mut self.long_names);
        for at in 0..self.tree.len() {
            let links = self.tree.linked()[at];
            self.tree.linked()[at].values_start = self.values.len() as u32;
            for old in &values[links.values_start as usize..links.values_end as usize] {
                let name = Name::new(old.name.as_str(&long_names), &mut self.long_names);
                let value = match (old.start as usize).checked_sub(self.source_length) {
                    Some(start) => self.push_bytes(name, &added[start..][..old.length()]),
                    None => Value { name, ..*old },
                };
                self.values.push(value);
            }
            self.tree.linked()[at].values_end = self.values.len() as u32;
        }
        self.waste = 0;
    }
}

impl Value {
    fn length(&self) -> usize {
        (self.end - self.start) as usize
    }
}

impl<'a> NodeMut<'a> {
    /// The id by which [`Record::node`] and [`Record::node_mut`] find this node.
    pub fn id(&self) -> NodeId {
        NodeId(self.index)
    }

    /// The same node, to read.
    pub fn as_node(&self) -> Node<'_> {
        Node { record: self.record, index: self.index }
    }

    /// Gives a property one value. Any text is safe: it is escaped as needed.
    ///
    /// Text beyond ASCII turns the record into UTF-8, and sets `CA` to say so.
    ///
    /// # Errors
    /// If `name` is not in capitals, or the record would pass [`MAX_BYTES`]. Without the
    /// `encoding` feature, also if the record would have to be turned into UTF-8.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, SgfError> {
        self.set_values(name, [value])
    }

    /// Gives a property these values. With none, the property is removed.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn set_values(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<&mut Self, SgfError> {
        self.set_escaped(name, values, |value, out| text::escape(value.as_ref(), b"", out))
    }

    /// Gives a property values of two halves, as in `AP[name:version]`. Either may hold colons.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn set_pairs(
        &mut self,
        name: &str,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<&mut Self, SgfError> {
        self.set_escaped(name, pairs, |(first, second), out| {
            text::escape(first.as_ref(), b":", out);
            out.push(b':');
            text::escape(second.as_ref(), b":", out);
        })
    }

    /// Removes a property, and says whether the node had it.
    pub fn remove(&mut self, name: &str) -> bool {
        let had = self.as_node().has(name);
        if had {
            self.replace(name, &[]);
        }
        had
    }

    /// Adds a node with no properties after this one, as its last variation, and moves on to it.
    pub fn add_child(self) -> NodeMut<'a> {
        NodeMut { index: self.record.push_node(self.index), record: self.record }
    }

    /// Makes this node the first among its siblings.
    pub fn promote(&mut self) {
        let nodes = self.record.tree.linked();
        let parent = nodes[self.index as usize].parent as usize;
        if nodes.get(parent).is_some_and(|links| links.first_child != self.index) {
            self.unlink(parent);
            let nodes = self.record.tree.linked();
            nodes[self.index as usize].next_sibling = nodes[parent].first_child;
            nodes[parent].first_child = self.index;
        }
    }

    /// Removes this node and all below it.
    ///
    /// # Errors
    /// If it is the root.
    pub fn delete(mut self) -> Result<(), SgfError> {
        let parent = self.as_node().parent().ok_or(SgfErrorKind::InvalidNode)?.index;
        let doomed: Vec<u32> = self.as_node().subtree().map(|node| node.index).collect();
        self.unlink(parent as usize);
        for index in doomed {
            let values = Node { record: self.record, index }.entries();
            self.record.waste +=
                size_of_val(values) + values.iter().map(Value::length).sum::<usize>();
            let links = &mut self.record.tree.linked()[index as usize];
            links.parent = NONE;
            links.values_end = links.values_start;
        }
        self.record.tidy();
        Ok(())
    }

    fn unlink(&mut self, parent: usize) {
        let siblings = Node { record: self.record, index: parent as u32 }.children();
        let before =
            siblings.map(|node| node.index).take_while(|&index| index != self.index).last();
        let nodes = self.record.tree.linked();
        let after = nodes[self.index as usize].next_sibling;
        match before {
            Some(before) => nodes[before as usize].next_sibling = after,
            None => nodes[parent].first_child = after,
        }
        if after == NONE {
            nodes[parent].last_child = before.unwrap_or(NONE);
        }
    }

    fn set_escaped<T>(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = T>,
        escape: impl Fn(T, &mut Vec<u8>),
    ) -> Result<&mut Self, SgfError> {
        if !name::is_proper(name) {
            return Err(SgfErrorKind::InvalidName { name: text::excerpt(name.as_bytes()) }.into());
        }
        let mut raws = Vec::new();
        let mut length = self.record.bytes.len();
        for value in values {
            let mut raw = Vec::new();
            escape(value, &mut raw);
            length += raw.len() + "[]".len();
            if length > MAX_BYTES {
                return Err(SgfErrorKind::TooLarge.into());
            }
            raws.push(raw);
        }
        if !raws.iter().all(|raw| raw.is_ascii()) {
            self.record.declare_utf_8()?;
        }
        self.replace(name, &raws);
        Ok(self)
    }

    /// Writes the node's values anew at the end of the record's, with these in place of `name`'s.
    fn replace(&mut self, name: &str, raws: &[Vec<u8>]) {
        let record = &mut *self.record;
        let links = record.tree.linked()[self.index as usize];
        let old = links.values_start as usize..links.values_end as usize;
        let is_replaced = |value: &Value| record.name(value) == name;
        let values = &record.values[old.clone()];
        let place = values.iter().position(is_replaced).unwrap_or(values.len());
        let (replaced, mut kept): (Vec<Value>, Vec<Value>) =
            values.iter().partition(|value| is_replaced(value));
        record.waste += size_of_val(values) + replaced.iter().map(Value::length).sum::<usize>();

        let name = Name::new(name, &mut record.long_names);
        record.names.insert(name);
        kept.splice(place..place, raws.iter().map(|raw| record.push_bytes(name, raw)));
        let start = record.values.len() as u32;
        record.values.append(&mut kept);
        let links = &mut record.tree.linked()[self.index as usize];
        (links.values_start, links.values_end) = (start, record.values.len() as u32);
        record.tidy();
    }
}
