//! What records say about their games, and replaying them.

use go_rules::sgf::{self, Record, ReplayOptions, SgfErrorKind as Kind};
use go_rules::{Color, Compensation, Game, HalfPoints, Move, Phase, PointSet, Rules, Size};

use crate::support::points;

fn record(nodes: &str) -> Record {
    sgf::parse(format!("(;{nodes})")).unwrap()
}

fn game(nodes: &str) -> Game {
    record(nodes).replay().unwrap_or_else(|error| panic!("{nodes}: {error}"))
}

fn refusal(nodes: &str) -> String {
    record(nodes).replay().unwrap_err().to_string()
}

fn outcome(game: &Game) -> Option<String> {
    game.outcome().map(|outcome| outcome.to_string())
}

#[test]
fn komi_is_read_in_points() {
    let cases = [
        ("KM[6.5]", Some(6.5)),
        ("KM[ 6,50 ]", Some(6.5)),
        ("KM[0]", Some(0.0)),
        ("KM[0]HA[0]AP[foxwq]", None),
        ("KM[0]AP[YuanYu]", None),
        ("KM[0]HA[1]AP[foxwq]", Some(0.0)),
        ("KM[-100.00]", Some(-100.0)),
        ("KM[50]", Some(50.0)),
        ("KM[50]AP[GNU Go:3.8]AP[foxwq]", Some(0.5)),
        ("KM[450]", Some(4.5)),
        ("KM[750]RU[Chinese]", Some(7.5)),
        ("KM[225]RU[Chinese]", Some(4.5)),
        ("KM[375]RU[Chinese]", Some(7.5)),
        ("KM[3.75]", Some(7.5)),
        ("KM[];KM[7.5]", Some(7.5)),
        ("KM[-650]", Some(-6.5)),
        ("KM[6.4]", None),
        ("KM[6.75]", None),
        ("KM[675]", None),
        ("KM[NaN]", None),
        ("", None),
    ];
    for (nodes, komi) in cases {
        assert_eq!(record(nodes).komi().map(HalfPoints::to_f64), komi, "{nodes}");
    }
}

#[test]
fn a_result_keeps_its_text_and_gives_what_it_can() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    let cases = [
        ("B+3.50", black, Some("B+3.5")),
        ("B+time", black, Some("B+T")),
        ("draw", None, Some("0")),
        ("B+0.75", black, Some("B+1.5")),
        ("W+0.0", white, None),
        ("W", white, None),
        ("B+Illegal", black, None),
        ("White resigns.", black, None),
        ("White resigns (B+R)", black, None),
        ("Black lost, W+3", white, None),
        ("W + R", white, Some("W+R")),
        ("W+Time Over", white, Some("W+T")),
        // Either White resigned, or the `+` was lost.
        ("W Resign", None, None),
        ("B Forfeit", None, None),
        ("黑2.5目胜", black, None),
        ("226수 백불계승", white, None),
        ("?", None, None),
    ];
    for (text, winner, outcome) in cases {
        let record = record(&format!("KM[375]RE[{text}]"));
        assert_eq!(record.result().unwrap(), text);
        assert_eq!(record.winner(), winner, "{text}");
        assert_eq!(record.outcome().map(|outcome| outcome.to_string()).as_deref(), outcome);
    }
}

#[test]
fn sizes_and_passes() {
    assert_eq!(game("").size(), Size::default());
    assert_eq!(game("EV[x];SZ[ 9 ]").size(), Size::square(9).unwrap());
    let last = |nodes| game(nodes).last_move().unwrap().1.to_string();
    assert_eq!(last("SZ[5:3];B[ea]"), "E3");
    assert_eq!(last("SZ[19];B[tt]"), "pass");
    assert_eq!(last("SZ[21];B[tt]"), "U2");
    assert_eq!(last("SZ[25];B[]"), "pass");
    assert_eq!(last("B[p\nd]"), "Q16");
}

/// Going back to the root from each node would take minutes over this.
#[test]
fn a_size_outside_the_root_is_found_quickly_from_every_node() {
    let long = record(&format!("EV[x];SZ[9]{}", ";B[aa]".repeat(300_000)));
    let played = Ok(Some((Color::Black, "A9".parse().unwrap())));
    assert!(long.nodes().skip(2).all(|node| node.played() == played));

    let two_games = record("SZ[](;SZ[9];B[aa])(;SZ[13];B[aa])");
    assert!(two_games.nodes().map(|node| node.size().unwrap().width()).eq([9, 9, 9, 13, 13]));
}

#[test]
fn katago_spells_out_its_rules() {
    let area = Rules::CHINESE.with_compensation(Compensation::None);
    let cases = [
        ("koPOSITIONALscoreAREAtaxNONEsui1", Some(area.with_suicide(true))),
        ("koPOSITIONALscoreAREAsui0", Some(area)),
        ("koPOSITIONALscoreAREAtaxNONEsui0whbNfpok1", Some(Rules::CHINESE)),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Some(Rules::AGA)),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Some(Rules::JAPANESE)),
        ("Chinese-OGS", Some(Rules::CHINESE)),
        // No options here count or repeat as these do.
        ("koSIMPLEscoreAREAtaxALLsui0", None),
        ("koSIMPLEscoreAREAtaxNONEsui0button1", None),
        ("koSIMPLEscoreTERRITORYtaxNONEsui0", None),
        ("koPOSITIONALscoreTERRITORYtaxSEKIsui0", None),
        ("koSPIGHTscoreAREAtaxNONEsui0", None),
    ];
    for (text, rules) in cases {
        assert_eq!(record(&format!("RU[{text}]")).rules(), rules, "{text}");
    }
    let count = record("SZ[3]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]KM[0];B[bb];W[aa]TB[aa]");
    assert_eq!(count.count(ReplayOptions::STRICT).unwrap().to_string(), "B+9");
}

#[test]
fn bad_values_are_named_with_their_place() {
    let cases = [
        ("SZ[26]", "line 1, column 5: SZ[26] is not a board size"),
        ("GM[2];B[aa]", "line 1, column 5: GM[2] is not a game of Go"),
        ("SZ[9];B[aa]\n;W[ja]", "line 2, column 3: move 2: W[ja] is off the board"),
        ("B[R16]", "line 1, column 4: move 1: B[R16] is not a valid point"),
        ("AB[aa][b]", "line 1, column 9: AB[b] is not a valid point"),
        ("SZ[9]AB[ja]", "line 1, column 10: AB[ja] is off the board"),
        ("SZ[9]AW[aj]", "line 1, column 10: AW[aj] is off the board"),
        ("SZ[9]AB[A1]", "line 1, column 10: AB[A1] is not a valid point"),
        ("B[tt]W[tt]", "line 1, column 9: two moves in one node"),
        ("B[aa][bb]", "line 1, column 8: two moves in one node"),
        ("B[aa];W[aa]", "line 1, column 10: move 2: white A19 is illegal: the point is occupied"),
        ("AB[aa]AW[aa]", "line 1, column 11: impossible setup: A19 is both black and white"),
        ("B[aa];AW[ab][ba]", "line 1, column 11: impossible setup: the black group at A19 has no"),
        ("SZ[5]HA[2];W[aa]", "line 1, column 10: impossible handicap"),
        ("GRV[2]", "line 1, column 6: the record needs a later version"),
    ];
    for (nodes, start) in cases {
        assert!(refusal(nodes).starts_with(start), "{}", refusal(nodes));
    }
    let later = &sgf::parse_all("(;)\n(;)  (;B[zz])").unwrap()[2];
    let error = later.replay().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(9)));
    assert_eq!(later.root().played(), Err(error));
}

#[test]
fn setup_applies_wherever_it_stands() {
    let black = |nodes| game(nodes).board().stones(Color::Black);
    assert_eq!(black("SZ[3]AB[bb:aa]"), points("A3 B3 A2 B2"));
    assert_eq!(black("SZ[3]AB[aa][aa][bb];AE[aa];B[cc];AW[bb]"), points("C1"));
    assert_eq!(black("SZ[3]AB[aa];B[cc];W[aa]AE[aa]"), points("C1"));
    assert_eq!(game("HA[2];AB[pd][dp];W[dd]"), game("HA[2]AB[dp][pd];W[dd]"));
    assert_eq!(game("AB[aa]PL[B];W[bb]").start().1, Color::White);
    assert_eq!(game("AB[aa]PL[2]").to_move(), Color::White);
    assert_eq!(game("B[aa];PL[B]").to_move(), Color::Black);
    assert_eq!(game("B[aa];PL[B];B[bb]"), game("B[aa];B[bb]"));
}

#[test]
fn a_handicap_goes_by_the_stones() {
    let cases = [
        ("HA[2]AB[pd][dp];W[dd]", 2, 2),
        ("HA[3];W[qq]", 3, 3),
        ("HA[3]AB[]AW[];W[qq]", 3, 3),
        ("HA[3]AB[];B[pd];B[dp];W[dd]", 2, 2),
        ("HA[2];B[pd];B[dp];W[dd]", 2, 2),
        ("HA[2];B[pd];W[];B[dp];W[dd];B[aa]", 2, 3),
        ("HA[2]AB[pd][dp][pp];W[dd]", 3, 3),
        ("HA[2]AB[pd][dp][pp]AW[dd]", 2, 3),
        ("HA[1];B[pd]", 1, 1),
        ("HA[7.5];W[pd]", 0, 0),
    ];
    for (nodes, handicap, stones) in cases {
        let game = game(nodes);
        assert_eq!(game.handicap(), handicap, "{nodes}");
        assert_eq!(game.board().stones(Color::Black).len(), stones, "{nodes}");
        assert_eq!(game.rules().komi().to_f64(), if handicap == 0 { 7.5 } else { 0.5 });
    }
    assert_eq!(game("HA[3];W[qq]"), game("HA[3];AB[pd][dp][dd];W[qq]"));
    assert_eq!(record("HA[3];W[qq]").root().replay().unwrap().board().occupied().len(), 3);
    assert_eq!(game("HA[2]AB[pd][dp]").to_move(), Color::White);
}

#[test]
fn a_record_is_judged_by_its_own_rules() {
    let retake = "SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[bb]";
    let after_passes = "SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[];B[];W[bb]";
    let suicide = "SZ[9]AB[ca][ab][bb]AW[aa];W[ba]";
    let cases = [
        (retake, "", Some((2, "ko"))),
        (retake, "RU[Japanese]", Some((2, "ko"))),
        (after_passes, "RU[Simple]", None),
        (after_passes, "RU[JP]", None),
        (after_passes, "RU[chinese]", Some((4, "superko"))),
        (after_passes, "RU[Tromp/Taylor]", Some((4, "superko"))),
        (suicide, "", None),
        (suicide, "RU[New Zealand]", None),
        (suicide, "RU[AGA]", Some((1, "suicide"))),
    ];
    for (nodes, rules, expected) in cases {
        let record = record(&format!("{rules}{nodes}"));
        let violations = record.replay_with(ReplayOptions::LENIENT).unwrap().violations();
        let found = violations.iter().map(|v| (v.move_number, v.fault.reason()));
        assert!(found.eq(expected), "{rules}{nodes}");
        let refused = record.replay().err().map(|error| error.kind().clone());
        assert_eq!(refused, violations.first().copied().map(Kind::IllegalMove));
    }
    assert!(refusal(&format!("{retake}KO[]")).contains("retakes the ko"));
}

#[test]
fn turns_and_passes_are_taken_as_they_come() {
    for rules in ["Japanese", "Tromp-Taylor"] {
        let game = game(&format!("RU[{rules}];B[aa];B[bb];W[];B[];W[];B[cc]"));
        assert_eq!((game.move_count(), game.phase()), (6, Phase::Playing));
        assert!(game.violations().is_empty());
    }
}

#[test]
fn callers_can_name_rules_and_komi() {
    let komi = |nodes, options| record(nodes).replay_with(options).unwrap().rules().komi().to_f64();
    let japanese = ReplayOptions::STRICT.with_rules(Rules::JAPANESE);
    assert_eq!(komi("RU[AGA]", japanese), 6.5);
    assert_eq!(komi("KM[3]", japanese), 3.0);
    assert_eq!(komi("KM[3]", japanese.with_komi(HalfPoints::ZERO)), 0.0);
    assert_eq!(komi("KM[3]", japanese.with_rules(Rules::AGA.with_komi(HalfPoints::ZERO))), 0.0);
}

#[test]
fn any_node_can_be_replayed_to() {
    let record = record("SZ[9]RE[B+R];B[aa](;W[bb];B[cc])(;W[dd])(;RE[W+T]W[ee])");
    let games: Vec<_> = record.nodes().map(|node| node.replay().unwrap()).collect();
    assert!(games.iter().map(Game::move_count).eq([0, 1, 2, 3, 2, 2]));
    assert_eq!(games[3], record.replay().unwrap());
    assert_eq!(games.iter().filter_map(outcome).collect::<Vec<_>>(), ["B+R"]);
    assert_eq!(games[4].board().stones(Color::White), points("D6"));
}

#[test]
fn territory_marks_set_the_dead_stones() {
    let play = "SZ[5]RU[Chinese]KM[0.5]AB[ca:ce]AW[aa][ba];B[];W[]";
    for marks in ["TB[aa:be][da:ee]", ";TW[]TB[aa]", "TB[aa];B[]"] {
        let game = game(&format!("{play}{marks}"));
        assert_eq!((game.phase(), game.dead_stones()), (Phase::Marking, points("A5 B5")));
    }
    assert_eq!(game(&format!("{play}TB[da:ee]")).dead_stones(), PointSet::EMPTY);
    assert_eq!(outcome(&game(&format!("RE[B+24.5]{play}TB[aa]"))).unwrap(), "B+24.5");
    // Neither a different count nor a suggestion may pass for the recorded result.
    assert_eq!(outcome(&game(&format!("RE[B+20.5]{play}TB[aa]"))), None);
    assert_eq!(outcome(&game(&format!("RE[B+24.5]{play}"))), None);
}

#[test]
fn a_count_says_what_it_assumed() {
    let count = |nodes, options| record(nodes).count(options).unwrap().to_string();
    let strict = ReplayOptions::STRICT;
    assert_eq!(count("SZ[3]RU[JP]KM[0];B[bb];W[aa]TB[aa]", strict), "B+9");
    let assumed = "B+1.5 (assuming chinese counting, komi 7.5, the suggested dead stones)";
    assert_eq!(count("SZ[3]AB[ba:bc]TW[ba];B[ab]", strict), assumed);
    let named = strict.with_rules(Rules::TROMP_TAYLOR).with_komi(HalfPoints::ZERO);
    assert_eq!(count("SZ[3];B[bb]", named), "B+9");
}

#[test]
fn moves_and_markup_are_edited_as_points() {
    let mut record = Record::new(Size::new(5, 3).unwrap());
    let (a1, off) = ("A1".parse().unwrap(), "F1".parse().unwrap());
    let mut node = record.root_mut().add_child();
    node.set_move(Color::White, Move::Pass)
        .unwrap()
        .set_move(Color::Black, Move::Play(a1))
        .unwrap();
    node.set_points("TR", points("E3")).unwrap().set_labels([(a1, "a:]")]).unwrap();
    assert!(node.set_move(Color::White, Move::Play(off)).is_err());
    assert!(record.to_sgf().ends_with("SZ[5:3]\n;B[ac]TR[ea]LB[ac:a\\:\\]])\n"));
    assert_eq!(record.end().played(), Ok(Some((Color::Black, Move::Play(a1)))));
    assert_eq!(record.end().points("TR"), Ok(points("E3")));
    assert_eq!(record.end().labels(), Ok(vec![(a1, "a:]".into())]));
}
