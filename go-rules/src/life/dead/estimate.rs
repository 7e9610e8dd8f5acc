use alloc::vec::Vec;

use super::bridge::{cell_of, survey};
use super::strays::{OPEN_GROUND, strays};
use crate::board::{Board, Group};
use crate::grid::{ByColor, Color, Move, Point, PointSet, Symmetry};

/// Which stones of a position look dead, how sure that is, and who is likely to own each point.
///
/// [`Board::estimate`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Estimate {
    board: Board,
    dead: PointSet,
    samples: i32,
    /// For each point in action order, how many more samples gave it to Black than to White.
    leads: Vec<i32>,
}

impl Board {
    /// The stones that look dead, if the players have agreed that the game is over.
    ///
    /// It marks whole groups, never a [pass-alive](Board::pass_alive) stone, and always a stone in
    /// the opponent's [pass-alive territory](Board::pass_alive_territory). The rest is judgement;
    /// [`Board::estimate`] says how sure it is. Stones in seki are alive.
    ///
    /// The answer is the same on every platform, and when the board is turned or mirrored or the
    /// colours and the turn are swapped. The ko ban plays no part. The work has a fixed limit.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = ". . . X O . .
    ///                     . O . X O . .
    ///                     . . . X O . .
    ///                     . . X X O . .
    ///                     . . X O O . .
    ///                     . . X O . . .
    ///                     . . X O . X .".parse()?;
    /// assert_eq!(board.suggest_dead(Color::Black).to_string(), "F1 B6");
    /// # Ok::<(), go_rules::BoardError>(())
    /// ```
    pub fn suggest_dead(&self, to_move: Color) -> PointSet {
        self.estimate(to_move).dead()
    }

    /// [`Board::suggest_dead`], with a confidence for each group and an ownership for each point.
    ///
    /// ```
    /// use go_rules::{Board, Color};
    ///
    /// let board: Board = ". . X O . .
    ///                     . . X O . .
    ///                     . . X O . .
    ///                     . . X O X .
    ///                     . . X O . .
    ///                     . . X O . .".parse()?;
    /// let estimate = board.estimate(Color::Black);
    /// let stray = "E3".parse()?;
    /// assert!(estimate.dead().contains(stray));
    /// assert!(estimate.confidence(stray) > Some(0.8));
    /// assert!(estimate.ownership(stray) < Some(-0.6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn estimate(&self, to_move: Color) -> Estimate {
        let certain =
            ByColor::from_fn(|color| self.pass_alive(color) | self.pass_alive_territory(color));

        let given_up = ByColor::from_fn(|color| strays(self, color) - certain[color]);
        let board = self.without(given_up.black | given_up.white);

        // Every image of a position is played out as the same one, with Black to move.
        let board = if to_move == Color::Black { board } else { board.with_colors_swapped() };
        let (canonical, symmetries) = least_image(&board);
        let settled = symmetries.iter().fold(PointSet::EMPTY, |settled, symmetry| {
            settled | symmetry.points(self.size(), certain.black | certain.white)
        });
        let survey = survey(&canonical, settled);

        // A symmetric position maps to that image in several ways. Their sum is symmetric too.
        let samples = survey.playouts * symmetries.len() as i32;
        let lead = |point: Point| {
            if certain.black.contains(point) {
                return samples;
            }
            if certain.white.contains(point) {
                return -samples;
            }
            let images =
                symmetries.iter().filter_map(|symmetry| symmetry.point(self.size(), point));
            sign(to_move) * images.map(|image| survey.leads[cell_of(image)]).sum::<i32>()
        };
        let leads = self.size().points().iter().map(lead).collect();

        let mut estimate = Estimate { board: *self, dead: PointSet::EMPTY, samples, leads };
        for group in self.groups() {
            if estimate.looks_dead(&group) {
                estimate.dead |= group.stones;
            }
        }
        estimate
    }
}

impl Estimate {
    /// The stones that look dead: what [`Board::suggest_dead`] returns.
    pub fn dead(&self) -> PointSet {
        self.dead
    }

    /// How sure the verdict on the group at `point` is, dead or alive, or `None` if no stone is
    /// there. It is the share of playouts that agree, from 0.5 (a toss-up, or worse) to 1.
    /// It is 1 where exact reading overruled them.
    /// It is 1 where exact reading overruled the playouts.
    pub fn confidence(&self, point: Point) -> Option<f32> {
        let group = self.board.group(point)?;
        let (kept, most) = self.survival(&group);
        let agreeing = if self.dead.contains(point) { -kept } else { kept };
        Some((most + agreeing.max(0)) as f32 / (2 * most) as f32)
    }

    /// Who is likely to own `point` by area, from 1 (Black) to -1 (White), or `None` if it is off
    /// the board. It is near 0 for a point that is neutral or in doubt.
    pub fn ownership(&self, point: Point) -> Option<f32> {
        Some(self.lead(point)? as f32 / self.samples as f32)
    }

    fn lead(&self, point: Point) -> Option<i32> {
        self.leads.get(self.board.size().action(Move::Play(point))?).copied()
    }

    /// The owner's lead, summed over a group's stones, and the most that it could be.
    fn survival(&self, group: &Group) -> (i32, i32) {
        let lead: i32 = group.stones.iter().filter_map(|point| self.lead(point)).sum();
        (sign(group.color) * lead, self.samples * group.stones.len() as i32)
    }

    fn looks_dead(&self, group: &Group) -> bool {
        let (kept, most) = self.survival(group);
        // On open ground the game is not over, so a group must be lost 19 times in 20.
        kept < 0 && (10 * kept <= -9 * most || !self.faces_open_ground(group))
    }

    fn faces_open_ground(&self, group: &Group) -> bool {
        let ground = self.board.size().flood(group.liberties, self.board.empty_points());
        let decided: i32 = ground.iter().filter_map(|point| self.lead(point)).map(i32::abs).sum();
        ground.len() >= OPEN_GROUND.max(self.leads.len() / 3)
            && 2 * decided < self.samples * ground.len() as i32
    }
}

fn sign(color: Color) -> i32 {
    if color == Color::Black { 1 } else { -1 }
}

/// The first of a board's eight images in a fixed order, and every symmetry that gives it.
fn least_image(board: &Board) -> (Board, Vec<Symmetry>) {
    let key = |image: &Board| {
        (
            image.size().height(),
            *image.stones(Color::Black).rows(),
            *image.stones(Color::White).rows(),
        )
    };
    let (mut least, mut symmetries) = (*board, Vec::new());
    for symmetry in Symmetry::ALL {
        let image = board.transformed(symmetry);
        if key(&image) < key(&least) {
            least = image;
            symmetries.clear();
        }
        if key(&image) == key(&least) {
            symmetries.push(symmetry);
        }
    }
    (least, symmetries)
}
