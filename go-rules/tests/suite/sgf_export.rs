//! Games written as SGF, and read back.

use go_rules::sgf;
use go_rules::{
    Board, Color, Compensation, Counting, Game, HalfPoints, KoRule, Leniency, Move, Phase,
    PointSet, Preset, Rules, Size,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::sgf_grammar::seeded;

/// Every private property, as the first release wrote it. Later releases must read it the same.
const PINNED: &str =
    "SZ[5:4]GRV[1]RU[Japanese]GRRU[ko:positional][suicide:true]KM[375]GRHA[1]RE[W+F]\
AB[bc][ab][cb][ba]AW[cc][db][ca]PL[W]GRKO[bb:W]
;W[bb]KO[];B[];W[]GRDS[db]GRAC[B];GRRS[W];AE[db]PL[B])\n";

fn pinned_game() -> Result<Game, Box<dyn std::error::Error>> {
    let mut board: Board = ".XO..\nXO.O.\n.XO..\n.....".parse()?;
    board.play(Color::Black, "C3".parse()?)?;
    let rules = Rules::JAPANESE.with_ko(KoRule::Positional).with_suicide(true);
    let mut game =
        Game::from_handicap_board(board, Color::White, rules.with_komi("375".parse()?), 1)?;
    game.play_with(Color::White, "B3".parse()?, Leniency::Forced)?;
    game.play(Move::Pass)?;
    game.play(Move::Pass)?;
    let stone = PointSet::from_iter(["D3".parse()?]);
    game.set_dead(stone)?;
    game.accept(Color::Black)?;
    game.resume(Color::White)?;
    game.set_up(game.board().without(stone), Color::Black)?;
    game.forfeit(Color::Black)?;
    Ok(game)
}

#[test]
fn the_private_properties_are_pinned() {
    let game = pinned_game().unwrap();
    assert!(game.to_sgf().ends_with(PINNED), "{}", game.to_sgf());
    assert_eq!(sgf::parse(format!("(;{PINNED}")).unwrap().replay().unwrap(), game);
}

#[test]
fn only_an_accepted_count_is_written_as_the_result() {
    let mut game = Game::from_board(".X.\n.X.\nOX.".parse().unwrap(), Color::Black, Rules::CHINESE);
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    game.set_dead(game.board().stones(Color::White)).unwrap();
    game.accept(Color::Black).unwrap();
    let record = game.to_record().unwrap();
    assert_eq!((record.result(), record.end().has("TB")), (None, false));

    game.accept(Color::White).unwrap();
    let record = game.to_record().unwrap();
    assert_eq!(record.result().unwrap(), "B+1.5");
    assert_eq!(record.end().names(), ["W", "TB", "TW"]);
    assert_eq!(record.end().points("TB").unwrap().len(), 6);
}

#[test]
fn a_closing_comment_changes_neither_marks_nor_result() {
    // The dead stone is in nobody's territory, so `TB` and `TW` cannot give it.
    let mut game = Game::from_board("X.O.O.".parse().unwrap(), Color::Black, Rules::CHINESE);
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    game.set_dead(PointSet::from_iter(["C1".parse().unwrap()])).unwrap();
    for color in Color::ALL {
        game.accept(color).unwrap();
        let mut record = game.to_record().unwrap();
        record.end_mut().add_child().set("C", "Thanks").unwrap();
        let count = record.count(sgf::ReplayOptions::STRICT).unwrap();
        assert_eq!((count.score, count.dead_suggested), (game.score().unwrap(), false));
        assert_eq!(record.replay().unwrap(), game);
    }
}

fn rules() -> impl Strategy<Value = Rules> {
    let changed = (
        select(&[KoRule::Simple, KoRule::Positional, KoRule::Situational][..]),
        select(&[Counting::Area, Counting::Territory][..]),
        select(&[Compensation::None, Compensation::AllButOne, Compensation::All][..]),
        any::<(bool, bool)>(),
        prop_oneof![-20..20, Just(1300), any::<i32>()],
    );
    (select(&Preset::ALL[..]), prop::option::of(changed)).prop_map(|(preset, changed)| {
        changed.map_or(preset.into(), |(ko, counting, compensation, (suicide, marking), komi)| {
            let rules = Rules::from(preset).with_ko(ko).with_counting(counting);
            let rules = rules.with_compensation(compensation).with_suicide(suicide);
            rules.with_marking(marking).with_komi(HalfPoints::from_halves(komi))
        })
    })
}

/// Makes one call, which the game is free to refuse.
fn call(game: &mut Game, (what, number, is_black): (u8, usize, bool)) {
    let color = if is_black { Color::Black } else { Color::White };
    let mv = game.size().move_at(number % game.size().point_count()).unwrap();
    match (game.phase(), what) {
        (Phase::Marking, 0..8) => _ = game.toggle_dead(mv.point().unwrap()),
        (Phase::Marking, 8..20) => _ = game.accept(color),
        (Phase::Marking, 20..23) => _ = game.resume(color),
        (_, 0..14) => _ = game.play(mv),
        (_, 14..23) => _ = game.play(Move::Pass),
        (_, 23) => _ = game.play_with(color, Move::Pass, Leniency::OutOfTurn),
        (_, 24..28) => _ = game.play_with(color, mv, Leniency::Forced),
        (_, 28 | 29) => {
            let earlier = game.positions().nth(number % game.positions().len()).unwrap();
            _ = game.set_up(earlier, color);
        }
        (_, 30) => _ = game.undo(),
        _ => _ = [Game::resign, Game::time_out, Game::forfeit][number % 3](game, color),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_game_comes_back_equal(
        (width, height) in prop_oneof![4 => (1..5usize, 1..5usize), 1 => (1..26usize, 1..26usize)],
        rules in rules(),
        handicap in 0..4usize,
        opening in prop::collection::vec((0..14u8, 0..625usize, any::<bool>()), 0..20),
        white_starts: bool,
        calls in prop::collection::vec((0..32u8, 0..625usize, any::<bool>()), 0..40),
    ) {
        let mut game = Game::new(Size::new(width, height)?, rules);
        opening.into_iter().for_each(|args| call(&mut game, args));
        let to_move = if white_starts { Color::White } else { Color::Black };
        let mut game = Game::from_handicap_board(*game.board(), to_move, rules, handicap).unwrap_or(game);
        calls.into_iter().for_each(|args| call(&mut game, args));

        let text = game.to_sgf();
        let again = sgf::parse(&text)?.replay()?;
        prop_assert_eq!(&again, &game, "{}", text);
        prop_assert_eq!(again.outcome(), game.outcome());
        prop_assert_eq!(again.to_sgf(), text);
    }
}
