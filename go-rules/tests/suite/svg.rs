//! Pictures, read back as XML.

use go_rules::{Board, Color, Point, PointSet, Size};

use crate::support::{for_all, games, points};

/// The points that carry a shape of this class, found through the picture's own coordinates.
fn marked(svg: &str, class: &str) -> PointSet {
    let document = roxmltree::Document::parse(svg).unwrap();
    let children = |class| {
        let groups =
            document.descendants().filter(move |node| node.attribute("class") == Some(class));
        groups.flat_map(|group| group.children())
    };
    let number =
        |node: roxmltree::Node, name| node.attribute(name).map(|n| n.parse::<i32>().unwrap());
    let label = |axis, at: i32, digits: bool| {
        let mut near =
            children("coordinates").filter(|&text| (number(text, axis).unwrap() - at).abs() < 6);
        near.find_map(|node| node.text().filter(|text| text.parse::<u8>().is_ok() == digits))
            .unwrap()
    };
    children(class)
        .map(|shape| {
            let x = number(shape, "cx").or(number(shape, "x").map(|x| x + 4)).unwrap();
            let y = number(shape, "cy").or(number(shape, "y").map(|y| y + 4)).unwrap();
            format!("{}{}", label("x", x, false), label("y", y, true)).parse::<Point>().unwrap()
        })
        .collect()
}

#[test]
fn a_picture_shows_the_stones_marks_and_territory() {
    for_all(60, games(12), |game| {
        let (svg, board, dead) = (game.to_svg(), game.board(), game.dead_stones());
        for color in Color::ALL {
            assert_eq!(marked(&svg, &format!("{color}")), board.stones(color) - dead);
            assert_eq!(marked(&svg, &format!("dead {color}")), board.stones(color) & dead);
            let territory = game.score().map_or(PointSet::EMPTY, |score| score.territory[color]);
            assert_eq!(marked(&svg, &format!("territory {color}")), territory);
        }
        let last = game.last_move().map_or(PointSet::EMPTY, |(color, mv)| {
            PointSet::from_iter(mv.point()) & board.stones(color)
        });
        assert_eq!(marked(&svg, "last"), last);
    });
}

#[test]
fn star_points_are_where_players_expect_them() {
    let stars = |side| marked(&Board::new(Size::square(side).unwrap()).to_svg(), "stars");
    assert_eq!(stars(19), points("D4 K4 Q4 D10 K10 Q10 D16 K16 Q16"));
    assert_eq!(stars(13), points("D4 K4 G7 D10 K10"));
    assert_eq!(stars(8), points("C3 F3 C6 F6"));
    assert_eq!(stars(5), PointSet::EMPTY);
}
