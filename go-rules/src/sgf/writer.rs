//! A record as SGF again.

use alloc::string::String;
use alloc::vec::Vec;

use super::bracket::{CLEAR_END, needs_clear_end};
use super::charset::{Charset, Family, names_utf_16};
use super::name::Name;
use super::record::{Record, Value};
use super::{Node, text};

/// A node that would start past this column starts a new line instead.
pub(super) const LINE_LENGTH: usize = 72;

impl Record {
    /// The record as SGF text, to be saved as UTF-8.
    ///
    /// Bytes that do not decode become U+FFFD; [`to_bytes`](Self::to_bytes) keeps them.
    ///
    /// ```
    /// let record = go_rules::sgf::parse("( ;SiZe[9] (;Black[ee] (;White[cc])))")?;
    /// assert_eq!(record.to_sgf(), "(;SZ[9]\n;B[ee];W[cc])\n");
    /// # Ok::<(), go_rules::sgf::SgfError>(())
    /// ```
    pub fn to_sgf(&self) -> String {
        let bytes = Writer::new(self, true).write();
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }

    /// The record as an SGF file in its own charset, with the bytes of every value unchanged.
    ///
    /// Several, one after another, make a collection.
    ///
    /// ```
    /// let record = go_rules::sgf::parse(b"(;PB[\xe6?\xaf])")?;
    /// assert_eq!(record.to_bytes(), b"(;PB[\xe6?\xaf])\n");
    /// # Ok::<(), go_rules::sgf::SgfError>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        Writer::new(self, false).write()
    }

    /// What to write as `CA` at the very start, if the record's own would mislead a reader.
    fn new_declaration(&self, charset: Charset) -> Option<&[u8]> {
        let values = || self.nodes().flat_map(|node| node.entries());
        let is_declaration = |value: &&Value| value.name == Name::CA;
        let is_ascii = |value: &Value| self.raw(value).is_ascii();
        let declaration = self.names.may_hold(Name::CA).then(|| values().find(is_declaration));
        let label = declaration.flatten().map_or(&[][..], |value| self.raw(value));
        if Charset::declared(label) != charset || !label.is_ascii() {
            let matters = !charset.name.is_empty() && !values().all(is_ascii);
            return matters.then_some(charset.name.as_bytes());
        }
        if names_utf_16(label) {
            return Some(charset.name.as_bytes());
        }
        // A reader must know of two-byte characters before it meets one.
        let written = self.nodes().flat_map(|node| node.joined());
        let mut before = written.take_while(|value| !is_declaration(value));
        (charset.family != Family::Utf8 && !before.all(is_ascii)).then_some(label)
    }
}

struct Writer<'a> {
    record: &'a Record,
    /// Whether values are turned into sound UTF-8, or keep their bytes.
    decodes: bool,
    declaration: Option<&'a [u8]>,
    out: Vec<u8>,
    line_start: usize,
}

impl<'a> Writer<'a> {
    fn new(record: &'a Record, decodes: bool) -> Self {
        let charset = if decodes { Charset::UTF_8 } else { record.charset };
        let out = Vec::with_capacity(record.bytes.len() + 4 * record.values.len() + 32);
        Self { record, decodes, declaration: record.new_declaration(charset), out, line_start: 0 }
    }

    fn write(mut self) -> Vec<u8> {
        self.out.extend_from_slice(b"(;");
        if let Some(label) = self.declaration {
            self.out.extend([b"CA[", label, b"]"].concat());
        }
        // For each open variation, the one that follows it.
        let mut waiting = Vec::new();
        let mut node = self.record.root();
        loop {
            self.properties(node);
            let (next, is_variation) = match node.first_child() {
                Some(child) => (child, child.next_sibling().is_some()),
                None => loop {
                    self.out.push(b')');
                    match waiting.pop() {
                        Some(Some(sibling)) => break (sibling, true),
                        Some(None) => {}
                        None => {
                            self.out.push(b'\n');
                            return self.out;
                        }
                    }
                },
            };
            if is_variation || node.index == 0 || self.out.len() - self.line_start >= LINE_LENGTH {
                self.out.push(b'\n');
                self.line_start = self.out.len();
            }
            if is_variation {
                self.out.push(b'(');
                waiting.push(next.next_sibling());
            }
            self.out.push(b';');
            node = next;
        }
    }

    fn properties(&mut self, node: Node<'a>) {
        match node.entries() {
            // So few cannot hold a repeated property with another between.
            few @ ([] | [_] | [_, _]) => self.values(few),
            three @ [first, _, last] if self.record.name(first) != self.record.name(last) => {
                self.values(three);
            }
            _ => self.values(node.joined()),
        }
    }

    fn values(&mut self, values: impl IntoIterator<Item = &'a Value>) {
        let record = self.record;
        let mut open: &[u8] = &[];
        for value in values {
            if value.name == Name::CA && self.declaration.is_some() {
                continue;
            }
            let name = value.name.as_bytes(&record.long_names);
            if name != open {
                self.out.extend(name.iter().copied());
                open = name;
            }
            match record.raw(value) {
                &[x, y] if (x | y).is_ascii() => self.out.extend_from_slice(&[b'[', x, y, b']']),
                raw => self.value(raw),
            }
        }
    }

    fn value(&mut self, raw: &[u8]) {
        let charset = self.record.charset;
        self.out.push(b'[');
        if self.decodes && !raw.is_ascii() {
            text::escape_bytewise(charset.decode(raw).as_bytes(), Family::Utf8, b"", &mut self.out);
        } else {
            self.out.extend_from_slice(raw);
        }
        self.out.push(b']');
        if !self.decodes && needs_clear_end(raw, charset.family) {
            self.out.extend_from_slice(CLEAR_END);
        }
    }
}
