//! Editing SGF trees, against a naive model.

use go_rules::sgf::{self, NodeId, Record, SgfErrorKind};
use proptest::prelude::*;

use crate::sgf_grammar::{assert_round_trip, seeded};

#[test]
fn a_property_is_replaced_where_it_stands() {
    let mut record = sgf::parse("(;AB[aa]C[x]AB[bb]N[y])").unwrap();
    let mut root = record.root_mut();
    root.set_values("AB", ["cc", "dd"]).unwrap();
    assert!(root.remove("C"));
    assert!(!root.remove("C"));
    assert_eq!(record.to_sgf(), "(;AB[cc][dd]N[y])\n");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut record = Record::default();
    for name in ["", "c", "Comment", "1A", "C[x];B", "É"] {
        let error = record.root_mut().set(name, "é").unwrap_err();
        assert!(matches!(error.kind(), SgfErrorKind::InvalidName { .. }), "{name}");
    }
    assert_eq!(record.root_mut().delete().unwrap_err().kind(), &SgfErrorKind::InvalidNode);
    assert_eq!(record.to_sgf(), "(;)\n");
}

#[test]
fn many_edits_leave_the_other_values_alone() {
    let mut record = sgf::parse("(;MULTIGOGM[1];B[aa])").unwrap();
    record.end_mut().set("PRIVATE", "kept").unwrap();
    for round in 0..2000 {
        record.root_mut().set("C", &round.to_string()).unwrap();
    }
    assert_eq!(record.to_sgf(), "(;MULTIGOGM[1]C[1999]\n;B[aa]PRIVATE[kept])\n");
}

struct Model {
    id: NodeId,
    comment: usize,
    children: Vec<usize>,
}

fn model_text(model: &[Model], at: usize) -> String {
    let children: String = model[at].children.iter().map(|&at| model_text(model, at)).collect();
    format!("(;C[{}]{children})", model[at].comment)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn edits_agree_with_a_tree_of_vectors(
        edits in prop::collection::vec((0..8u8, any::<prop::sample::Index>()), 0..60),
    ) {
        let mut record = sgf::parse("(;C[0])")?;
        let mut model = vec![Model { id: record.root().id(), comment: 0, children: vec![] }];
        for (step, (edit, pick)) in edits.into_iter().enumerate() {
            let at = pick.index(model.len());
            let is_live = record.nodes().any(|node| node.id() == model[at].id);
            prop_assert_eq!(record.node(model[at].id).is_some(), is_live);
            let Some(mut node) = record.node_mut(model[at].id) else { continue };
            let parent = model.iter().position(|node| node.children.contains(&at));
            match (edit, parent) {
                (0, Some(parent)) => {
                    node.delete()?;
                    model[parent].children.retain(|&child| child != at);
                }
                (1 | 2, Some(parent)) => {
                    node.promote();
                    model[parent].children.sort_by_key(|&child| child != at);
                }
                (3, _) => {
                    node.set("C", &step.to_string())?;
                    model[at].comment = step;
                }
                _ => {
                    let id = node.add_child().set("C", &step.to_string())?.id();
                    model.push(Model { id, comment: step, children: vec![] });
                    let child = model.len() - 1;
                    model[at].children.push(child);
                }
            }
            prop_assert_eq!(&record, &sgf::parse(model_text(&model, 0))?);
        }
        assert_round_trip(&record);
    }
}
