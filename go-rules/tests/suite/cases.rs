//! The case files in tests/data, and the self-play games.

use go_rules::{Color, Game, HalfPoints, Move, Phase, PointSet, Rules, Size, fixed_handicap};
use serde_json::Value;

use crate::support::{cases, diagram, list, on_every_backend, parsed, play, point_list};

fn played(case: &Value, rules: Rules) -> Game {
    let mut game = Game::from_board(diagram(&case["rows"]), parsed(&case["to_move"]), rules);
    for mv in list(&case["moves"]) {
        game.play(mv).unwrap_or_else(|error| panic!("{}: {error}", case["id"]));
    }
    game
}

fn accept(game: &mut Game) -> String {
    if game.rules().marking() {
        Color::ALL.into_iter().for_each(|color| game.accept(color).unwrap());
    }
    assert_eq!(game.phase(), Phase::Finished);
    game.outcome().unwrap().to_string()
}

#[test]
fn rules() {
    let cases = cases("rules.jsonl");
    assert_eq!(cases.len(), 67);
    on_every_backend(|| {
        for case in &cases {
            let rules = Rules::CHINESE.with_ko(parsed(&case["ko"]));
            let (id, game) =
                (&case["id"], played(case, rules.with_suicide(parsed(&case["suicide"]))));
            assert_eq!(game.board().rows(), list::<String>(&case["final"]), "{id}");
            for color in Color::ALL {
                assert_eq!(case["captures"][color.to_string()], game.captures(color), "{id}");
            }
            let listed =
                |mv: Move| mv.point().is_some_and(|point| game.legal_moves().contains(point));
            for (name, reason) in case["refused"].as_object().unwrap() {
                let (mv, mut copy) = (name.parse().unwrap(), game.clone());
                let error = copy.play(mv).unwrap_err();
                assert_eq!(reason, error.reason(), "{id}");
                assert!(error.to_string().contains(name) && copy == game && !listed(mv), "{id}");
            }
            for mv in list(&case["legal"]) {
                assert!(game.clone().play(mv).is_ok() && (mv == Move::Pass || listed(mv)), "{id}");
            }
        }
    });
}

#[test]
fn pass_alive() {
    on_every_backend(|| {
        for case in cases("pass-alive.jsonl") {
            for color in Color::ALL {
                let expected = point_list(&case[color.to_string()]);
                assert_eq!(diagram(&case["rows"]).pass_alive(color), expected, "{}", case["id"]);
            }
        }
    });
}

#[test]
fn handicap() {
    for case in cases("handicap.jsonl") {
        let size = Size::new(parsed(&case["width"]), parsed(&case["height"])).unwrap();
        let stones = parsed(&case["stones"]);
        let expected = case.get("points").map(point_list);
        assert_eq!(fixed_handicap(size, stones).ok(), expected, "{case}");
        let game = Game::with_handicap(size, Rules::CHINESE, stones).ok();
        let start = game.map(|game| (game.board().stones(Color::Black), game.to_move()));
        assert_eq!(start, expected.map(|points| (points, Color::White)), "{case}");
    }
}

#[test]
fn a_handicap_sets_the_komi_and_the_compensation() {
    let size = Size::default();
    for (preset, komi, for_four) in [
        ("chinese", "7.5", 4),
        ("japanese", "6.5", 0),
        ("korean", "6.5", 0),
        ("aga", "7.5", 3),
        ("new-zealand", "7", 0),
        ("tromp-taylor", "7.5", 0),
    ] {
        let rules: Rules = preset.parse().unwrap();
        for (handicap, komi, compensation) in [(0, komi, 0), (1, "0.5", 0), (4, "0.5", for_four)] {
            let game = Game::with_handicap(size, rules, handicap).unwrap();
            let white = game.score_as_it_stands().items.white;
            assert_eq!((white.komi, white.compensation), (komi.parse().unwrap(), compensation));
            assert_eq!(game.to_move() == Color::Black, handicap < 2);
            let given = Game::with_handicap(size, rules.with_komi(rules.komi()), handicap).unwrap();
            assert_eq!(given.rules().komi(), rules.komi());
        }
    }
}

#[test]
fn scores() {
    on_every_backend(|| {
        for case in cases("scores.jsonl") {
            let mut game =
                played(&case, parsed::<Rules>(&case["rules"]).with_komi(parsed(&case["komi"])));
            if game.rules().marking() {
                game.set_dead(point_list(&case["dead"])).unwrap();
            }
            assert_eq!(case["result"], accept(&mut game), "{}", case["id"]);
            let score = game.score().unwrap();
            let totals: [HalfPoints; 2] = [parsed(&case["black"]), parsed(&case["white"])];
            assert_eq!([score.black, score.white], totals, "{}", case["id"]);
            assert_eq!([score.items.black.total(), score.items.white.total()], totals);
        }
    });
}

/// How many self-play games get their recorded result with these marks, or else the suggestion.
fn matching_results(marks: impl Fn(&Value) -> Option<PointSet>) -> usize {
    let matches = |case: &&Value| {
        let mut game = Game::new(parsed(&case["size"]), Rules::default());
        play(&mut game, case["moves"].as_str().unwrap());
        marks(case).into_iter().for_each(|dead| game.set_dead(dead).unwrap());
        case["result"] == accept(&mut game)
    };
    cases("selfplay.jsonl").iter().filter(matches).count()
}

#[test]
fn self_play_gets_its_results_with_the_recorded_dead_stones() {
    on_every_backend(|| assert_eq!(matching_results(|case| Some(point_list(&case["dead"]))), 70));
}

#[test]
fn self_play_mostly_gets_its_results_with_the_suggestion_alone() {
    let matching = matching_results(|_| None);
    assert!(matching * 100 >= 85 * 70, "only {matching} of 70");
}

#[test]
fn each_preset_has_its_published_options() {
    use go_rules::Counting::{Area, Territory};
    use go_rules::KoRule::{Positional, Simple, Situational};
    use go_rules::{Preset, Rules};

    // The last two are White's points for handicaps of one and of four.
    let expected = [
        (Positional, false, Area, true, 7.5, 0, 4),
        (Simple, false, Territory, true, 6.5, 0, 0),
        (Simple, false, Territory, true, 6.5, 0, 0),
        (Situational, false, Area, true, 7.5, 0, 3),
        (Situational, true, Area, true, 7.0, 0, 0),
        (Positional, true, Area, false, 7.5, 0, 0),
    ];
    for (preset, options) in Preset::ALL.into_iter().zip(expected) {
        let rules = Rules::from(preset);
        let (komi, [one, four]) =
            (f64::from(rules.komi()), [1, 4].map(|n| rules.compensation().points(n)));
        assert_eq!(
            (rules.ko(), rules.suicide(), rules.counting(), rules.marking(), komi, one, four),
            options
        );
        assert_eq!(rules.preset(), preset);
    }
}
