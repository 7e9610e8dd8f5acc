//! Stones left inside a huge territory. Played out, they might make life there, but a player who
//! passes has given them up.

use crate::board::Board;
use crate::grid::{Color, PointSet};

/// So many connected empty points are room enough to live.
pub(super) const OPEN_GROUND: usize = 30;

/// For each stray stone there are at least so many stones of the wall, and so many empty points.
const WALL_PER_STRAY: usize = 3;
const ROOM_PER_STRAY: usize = 6;

/// This colour's stones that are walled in on open ground, far outnumbered, and enclose nothing.
pub(super) fn strays(board: &Board, color: Color) -> PointSet {
    let (size, own, enemy) = (board.size(), board.stones(color), board.stones(!color));
    let (within, territory) = (size.points() - enemy, board.area()[color] - own);
    let (mut strays, mut unseen) = (PointSet::EMPTY, own);
    while let Some(stone) = unseen.first() {
        let region = size.flood(stone.into(), within);
        let stones = region & own;
        unseen -= stones;
        let room = (region - own).len();
        let is_open = room >= OPEN_GROUND.max(ROOM_PER_STRAY * stones.len());
        if is_open && region != within && region.is_disjoint(&territory) {
            let wall =
                enemy.iter().filter(|&at| size.neighbors(at).any(|next| region.contains(next)));
            if wall.count() >= (WALL_PER_STRAY * stones.len()).max(size.width().min(size.height()))
            {
                strays |= stones;
            }
        }
    }
    strays
}
