//! The shape of a record's tree, and which run of values belongs to each node.

use alloc::vec::Vec;

/// The index of no node.
pub(super) const NONE: u32 = u32::MAX;

/// A node's place in the tree, and its run of values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links {
    pub(super) values_start: u32,
    pub(super) values_end: u32,
    /// [`NONE`] for the root, and for a node that has been removed.
    pub(super) parent: u32,
    pub(super) first_child: u32,
    pub(super) last_child: u32,
    pub(super) next_sibling: u32,
}

/// The nodes, root first. A removed node keeps its place, so that ids stay true.
///
/// Most records are one unbranched line that nobody edits, and fresh memory is the main cost of
/// reading a collection. So links are stored only from the first branch or edit on.
#[derive(Clone, Debug)]
pub(super) enum Tree {
    /// Where each node's values start, and then where the last node's end.
    Chain(Vec<u32>),
    Linked(Vec<Links>),
}

impl Tree {
    /// A tree with no root yet.
    pub(super) fn with_capacity(nodes: usize) -> Self {
        let mut bounds = Vec::with_capacity(nodes + 1);
        bounds.push(0);
        Self::Chain(bounds)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Chain(bounds) => bounds.len() - 1,
            Self::Linked(nodes) => nodes.len(),
        }
    }

    #[inline(always)]
    pub(super) fn links(&self, index: u32) -> Links {
        let at = index as usize;
        match self {
            Self::Chain(bounds) => {
                let child = if at + 2 < bounds.len() { index + 1 } else { NONE };
                Links {
                    values_start: bounds[at],
                    values_end: bounds[at + 1],
                    parent: index.checked_sub(1).unwrap_or(NONE),
                    first_child: child,
                    last_child: child,
                    next_sibling: NONE,
                }
            }
            Self::Linked(nodes) => nodes[at],
        }
    }

    /// Every node's links, to edit.
    pub(super) fn linked(&mut self) -> &mut Vec<Links> {
        loop {
            match self {
                Self::Linked(nodes) => return nodes,
                Self::Chain(_) => {
                    *self = Self::Linked((0..self.len() as u32).map(|at| self.links(at)).collect());
                }
            }
        }
    }

    /// Adds the last child of `parent`, or the root. `values` is how many the record has.
    #[inline(always)]
    pub(super) fn push(&mut self, parent: u32, values: usize) -> u32 {
        let index = self.len() as u32;
        match self {
            Self::Chain(bounds) if parent.wrapping_add(1) == index => bounds.push(values as u32),
            _ => self.push_linked(parent, values as u32),
        }
        index
    }

    fn push_linked(&mut self, parent: u32, values: u32) {
        let nodes = self.linked();
        let index = nodes.len() as u32;
        match core::mem::replace(&mut nodes[parent as usize].last_child, index) {
            NONE => nodes[parent as usize].first_child = index,
            sibling => nodes[sibling as usize].next_sibling = index,
        }
        nodes.push(Links {
            values_start: values,
            values_end: values,
            parent,
            first_child: NONE,
            last_child: NONE,
            next_sibling: NONE,
        });
    }

    /// Gives the newest node every value up to this many.
    #[inline(always)]
    pub(super) fn extend_newest(&mut self, values: usize) {
        let end = match self {
            Self::Chain(bounds) => bounds.last_mut(),
            Self::Linked(nodes) => nodes.last_mut().map(|links| &mut links.values_end),
        };
        if let Some(end) = end {
            *end = values as u32;
        }
    }
}
