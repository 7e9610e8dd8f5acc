//! Diagrams and small values, as they print and as people type them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use go_rules::{
    Board, BoardError, Color, Compensation, Counting, HalfPoints, KoRule, Move, Outcome,
    ParseError, Point, Preset, Size,
};
use proptest::prelude::*;

use crate::support::{boards, for_all, sizes};

/// Each spelling must give the value that prints as the first, and each of `refused` an error.
fn check<T>(spellings: &[&[&str]], refused: &[&str])
where
    T: FromStr<Err = ParseError> + Display + Debug,
{
    for names in spellings {
        for name in *names {
            for text in [name.to_string(), format!("\u{feff} {name}\t\r\n"), name.to_uppercase()] {
                assert_eq!(
                    text.parse::<T>().map(|value| value.to_string()).as_deref(),
                    Ok(names[0])
                );
            }
        }
    }
    for text in refused.iter().chain(&["", " ", "\0", "💥"]) {
        let error = text.parse::<T>().expect_err(text).to_string();
        assert!(error.contains(&format!("{text:?}")), "{error}");
    }
    assert!("9".repeat(100_000).parse::<T>().unwrap_err().to_string().len() < 200);
}

#[test]
fn coordinates() {
    let points: &[&[&str]] = &[&["A1", "a1", "A01"], &["J10", "j10"], &["Z25"]];
    let refused = ["I5", "A0", "A26", "A-1", "A+1", "4D", "D", "dd", "D4x", "D 4", "D4.0", "Ä1"];
    check::<Point>(points, &refused);
    check::<Move>(points, &refused);
    check::<Move>(&[&["pass", "Pass"]], &["resign", "tt"]);
    for point in Size::square(25).unwrap().points() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
}

#[test]
fn actions_number_every_move_of_every_size() {
    for (width, height) in (1..=25).flat_map(|width| (1..=25).map(move |height| (width, height))) {
        let size = Size::new(width, height).unwrap();
        let moves = size.points().iter().map(Move::Play).chain([Move::Pass]);
        for (action, mv) in moves.enumerate() {
            assert_eq!((size.action(mv), size.move_at(action)), (Some(action), Some(mv)));
            assert!(mv.point().is_none_or(|point| point.row() * width + point.column() == action));
        }
        assert_eq!(size.move_at(width * height + 1), None);
        assert_eq!(size.to_string().parse(), Ok(size));
    }
}

#[test]
fn sizes_and_colours() {
    let refused = ["0", "26", "19x", "x19", "9x9x9", "-9", "9.5"];
    check::<Size>(&[&["19x19", "19", "19 x 19", "19×19"], &["9x13"]], &refused);
    check::<Color>(&[&["black", "b", "Black"], &["white", "w"]], &["X", "blue", "0"]);
}

#[test]
fn komi() {
    check::<HalfPoints>(
        &[
            &["7.5", "7.50", "+7.5", "7,5", "07.5"],
            &["7", "7.0", "7.", "7,00"],
            &["0.5", ".5"],
            &["-0.5", "-.5", "−0.5"],
            &["0", "-0", "0.0"],
        ],
        &[
            "6.4", "3.75", "7.05", "1,500", "7.5.0", "--7", "+-7", "-", ".", "NaN", "inf", "1e3",
            "7 5",
        ],
    );
    for_all(1000, any::<i32>().prop_map(HalfPoints::from_halves), |value| {
        assert_eq!(value.to_string().parse(), Ok(value));
        assert_eq!(HalfPoints::try_from(value.to_f64()), Ok(value));
    });
    for value in [6.4, 0.25, f64::NAN, f64::INFINITY, 1e10, -1e10] {
        assert!(HalfPoints::try_from(value).is_err());
    }
}

#[test]
fn results() {
    check::<Outcome>(
        &[
            &["B+3.5", "b+3.50", "Black + 3,5"],
            &["W+14", "W+14.0"],
            &["0", "Draw", "jigo"],
            &["W+R", "W+Resign", "white+res"],
            &["B+T", "B+Time"],
            &["B+F", "B+Forfeit"],
            &["Void", "no result"],
        ],
        &["B+", "B+0", "B+-3", "B-3", "B+3.3", "X+R", "+R", "?"],
    );
}

#[test]
fn rule_names() {
    check::<Preset>(
        &[
            &["chinese", "Chinese rules", "CN", "中国规则"],
            &["japanese", "Japanese", "jp", "日本ルール"],
            &["korean", "Korea"],
            &["aga", "A.G.A."],
            &["new-zealand", "New Zealand", "new_zealand", "NZ"],
            &["tromp-taylor", "Tromp/Taylor", "TrompTaylor"],
        ],
        &["ing", "rules", "chinese japanese"],
    );
    check::<KoRule>(&[&["simple"], &["positional"], &["situational"]], &["superko"]);
    check::<Counting>(&[&["area"], &["territory"]], &["stones"]);
    check::<Compensation>(&[&["none"], &["n-1"], &["n"]], &["1"]);
}

#[test]
fn a_diagram_reads_back_however_it_was_saved() {
    for_all(200, boards(sizes(25)), |board| {
        let board = board.with_ko(None).unwrap();
        for text in [board.to_string(), board.rows().join("\n")] {
            for saved in [
                text.to_lowercase(),
                text.replace('\n', "\r\n"),
                text.replace('\n', "\r"),
                text.replace('\n', " \n\n\t"),
                text.replace(' ', "\u{a0}"),
                format!("\u{feff}{text}\n\n"),
                text,
            ] {
                assert_eq!(saved.parse(), Ok(board), "{saved}");
            }
        }
    });
}

#[test]
fn labels_may_stand_on_every_side() {
    let labelled = "  A B C\n2 X + . 2\n1 . O . 1\n  A B C".parse::<Board>();
    assert_eq!(labelled.unwrap().rows(), ["X..", ".O."]);
}

#[test]
fn a_wrong_diagram_is_refused_with_its_line() {
    let (wide, tall) = (".".repeat(26), ".\n".repeat(26));
    for (text, expected) in [
        (" \n", BoardError::NoRows),
        ("A B C", BoardError::NoRows),
        ("..\n\n.#", BoardError::UnknownSymbol { line: 3, symbol: '#' }),
        (".0.", BoardError::UnknownSymbol { line: 1, symbol: '0' }),
        ("...\r\n..", BoardError::UnevenRow { line: 2, width: 2, expected: 3 }),
        (&wide, BoardError::TooLarge { line: 1 }),
        (&tall, BoardError::TooLarge { line: 26 }),
        ("1 X .\n2 . .", BoardError::WrongLabel { line: 1 }),
        ("A B C\n. .", BoardError::WrongLabel { line: 1 }),
        ("A B C D E F G H I\n. . . . . . . . .", BoardError::WrongLabel { line: 1 }),
    ] {
        assert_eq!(text.parse::<Board>(), Err(expected), "{text}");
    }
    let error = "XXO.\nOO..".parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "the black group at A2 B2 has no liberty");
}
