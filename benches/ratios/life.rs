//! Random playouts and pass-alive stones.

use std::hint::black_box;

use go_game_board::Vertex;
use go_rules::{Board, Color, Size};

use crate::games::Games;
use crate::peers::{GoGameBoard, OurBoard, Referee, SpookyGo};
use crate::referee::at_the_end;
use crate::table::{Side, Table, side};

/// The two sides play different games and ask different questions, so there is no digest to share.
const NO_DIGEST: u64 = 0;

pub fn rows(table: &mut Table) {
    for (length, target, mean_moves) in [(9, 15.0, 111.0), (13, 8.0, 219.3), (19, 6.0, 455.4)] {
        let size = Size::square(length).unwrap();
        let work = format!("Playouts on {length}×{length}, a move");
        table.compare(&work, Some(target), playouts(size, mean_moves), [peer_playouts(size)]);
    }

    let games = &Games::selfplay();
    let ours = at_the_end(games, |end: &OurBoard| {
        black_box(&Color::ALL.map(|color| end.0.pass_alive(color)));
        NO_DIGEST
    });
    let area = at_the_end(games, |end: &SpookyGo<6>| {
        black_box(end.area_lead());
        NO_DIGEST
    });
    let work = "`pass_alive` of both colours, against an area count";
    table.compare(work, Some(1.5), ours.unwrap(), area);
}

fn playouts(size: Size, mean_moves: f64) -> Side<'static> {
    const COUNT: usize = 1000;
    let board = Board::new(size);
    let moves = board.playouts(Color::Black, COUNT, 0).moves();
    assert!((moves as f64 / COUNT as f64 / mean_moves - 1.0).abs() < 0.02, "{moves} moves");
    side(OurBoard::NAME, moves as usize, move || {
        assert_eq!(black_box(&board).playouts(Color::Black, COUNT, 0).moves(), moves);
        NO_DIGEST
    })
}

/// Drives the peer as libego does: the first legal point that is no eye, from a random start.
fn peer_playouts(size: Size) -> Side<'static> {
    let start = GoGameBoard::start(size).unwrap();
    let mut board = start.clone();
    let mut play = move || {
        let (mut random, mut moves) = (1_u64, 0);
        for _ in 0..100 {
            board.load(&start);
            while !board.both_player_pass() && board.move_count() < 3 * size.point_count() {
                random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
                let (player, count) = (board.act_player(), board.empty_vertex_count());
                let first = (((random >> 32) * count as u64) >> 32) as usize;
                let playable = |&vertex: &Vertex| {
                    !board.hash3x3_at(vertex).is_eyelike(player) && board.is_legal(player, vertex)
                };
                let vertices = (first..count).chain(0..first).map(|i| board.empty_vertex(i));
                let vertex = { vertices }.find(playable).unwrap_or(Vertex::pass());
                board.play_legal(player, vertex);
                moves += 1;
            }
            black_box(board.playout_score());
        }
        moves
    };
    side(GoGameBoard::NAME, play(), move || {
        black_box(play());
        NO_DIGEST
    })
}
