//! Users store hashes, so these values hold in every release.

use go_rules::{Board, Color, Size, Symmetry};

use crate::support::{boards, for_all, sizes};

#[test]
fn zobrist_values_are_pinned() {
    let empty = Board::new(Size::square(25).unwrap());
    let after = |color, point: &str| empty.zobrist_after(color, point.parse().unwrap());
    assert_eq!(empty.zobrist(), 0);
    assert_eq!(after(Color::Black, "A1"), 0xe220_a839_7b1d_cdaf);
    assert_eq!(after(Color::Black, "D4"), 0x3505_b779_6bd1_a506);
    assert_eq!(after(Color::White, "Z25"), 0x59ac_b0a2_0a51_b520);
    assert_eq!(empty.situation_hash(Color::White), 0xbb60_6067_1fe4_4911);

    let board: Board = ".XO..\nX.XO.\n.XO..".parse().unwrap();
    let board = board.with_ko(Some(("B2".parse().unwrap(), Color::White))).unwrap();
    assert_eq!(board.zobrist(), 0x5519_3b4e_b46e_5da8);
    assert_eq!(board.situation_hash(Color::White), 0x1586_789d_42cd_6789);
}

#[test]
fn the_canonical_hash_is_the_least_of_the_eight_images() {
    for_all(100, boards(sizes(25)), |board| {
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry).zobrist());
        assert_eq!(Some(board.canonical_hash()), images.into_iter().min());
    });
}
