use go_rules::{Color, Game, Point, Rules};
use serde_json::Value;

/// The totals are goscorer's, from the copy in the npm package goban 8.3.64.
#[test]
fn real_endings_have_the_territory_that_goscorer_finds() {
    let text = std::fs::read_to_string(crate::data("endings/endings.jsonl")).unwrap();
    let mut totals = (0, 0);
    for line in text.lines() {
        let ending: Value = serde_json::from_str(line).unwrap();
        let [rows, dead]: [Vec<String>; 2] =
            ["rows", "dead"].map(|name| serde_json::from_value(ending[name].clone()).unwrap());
        let game =
            Game::from_board(rows.join("\n").parse().unwrap(), Color::Black, Rules::JAPANESE);
        let dead = dead.iter().map(|name| name.parse::<Point>().unwrap()).collect();
        let items = game.score_with_dead(dead).items;
        totals = (totals.0 + items.black.territory, totals.1 + items.white.territory);
    }
    assert_eq!(totals, (71_505, 71_448));
}
