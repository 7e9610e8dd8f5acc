//! The suggestion of dead stones, on finished games whose dead stones are known.

use std::collections::BTreeMap;

use go_rules::{Board, Point, PointSet};
use serde_json::Value;

/// The most positions of each kind that may be wrong. Lower these as the suggestion improves.
const MOST_WRONG: [(&str, usize); 3] = [("fitted", 1), ("held out", 2), ("with a seki", 0)];

fn points(list: &Value) -> PointSet {
    let names = list.as_array().unwrap().iter();
    names.map(|name| name.as_str().unwrap().parse::<Point>().unwrap()).collect()
}

/// Whether the weights are fitted without this position: a third are, by the FNV-1a hash of the id.
fn is_held_out(id: &str) -> bool {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    id.bytes().fold(0xcbf2_9ce4_8422_2325, step).is_multiple_of(3)
}

#[test]
fn the_dead_stones_of_finished_games_are_found() {
    let text = std::fs::read_to_string(crate::data("endings/endings.jsonl")).unwrap();
    // For each kind of position: how many were wrong, out of how many.
    let mut counts = BTreeMap::<String, (usize, usize)>::new();
    for line in text.lines() {
        let ending: Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| ending[name].as_str().unwrap();
        let rows: Vec<String> = serde_json::from_value(ending["rows"].clone()).unwrap();
        let board: Board = rows.join("\n").parse().unwrap();
        let suggested = board.suggest_dead(field("to_move").parse().unwrap());
        let mistakes = (suggested ^ points(&ending["dead"])) - points(&ending["either"]);

        let part = if is_held_out(field("id")) { "held out" } else { "fitted" };
        // Held-out mistakes go unnamed, so that nobody tunes to them.
        if part == "fitted" && !mistakes.is_empty() {
            println!("{} is wrong at {mistakes}", field("id"));
        }
        let seki = if field("id").ends_with("-seki") { "with a seki" } else { "with no seki" };
        let (size, labels) =
            (format!("size {}", board.size()), format!("labels: {}", field("labels")));
        let mut kinds = vec!["all".to_owned(), part.to_owned()];
        for kind in [seki, &size, &labels] {
            kinds.extend([kind.to_owned(), format!("{part}, {kind}")]);
        }
        for kind in kinds {
            let (wrong, all) = counts.entry(kind).or_default();
            *wrong += usize::from(!mistakes.is_empty());
            *all += 1;
        }
    }
    for (kind, &(wrong, all)) in &counts {
        let share = 100.0 * (all - wrong) as f64 / all as f64;
        println!("{kind:<26} {:>5} of {all:>5} right {share:>6.1}%", all - wrong);
    }
    for (kind, most) in MOST_WRONG {
        let (wrong, all) = counts[kind];
        assert!(wrong <= most, "{kind}: {wrong} of {all} are wrong, up from {most}");
    }
}
