use alloc::vec::Vec;

use super::survey::Survey;
use crate::board::Board;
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

        // Every image of a position is played out as the same one, with Black to move.
        let board = if to_move == Color::Black { *self } else { self.with_colors_swapped() };
        let (canonical, symmetries) = least_image(&board);
        let settled = symmetries[0].points(self.size(), certain.black | certain.white);
        let survey = Survey::new(&canonical, settled);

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
            sign(to_move) * images.map(|image| survey.lead(image)).sum::<i32>()
        };
        let leads = self.size().points().iter().map(lead).collect();

        let mut estimate = Estimate { board: *self, dead: PointSet::EMPTY, samples, leads };
        for group in self.groups() {
            if sign(group.color) * estimate.total_lead(group.stones) < 0 {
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
    /// there. It is the share of playouts that agree, from 0.5 (a toss-up) to 1.
    pub fn confidence(&self, point: Point) -> Option<f32> {
        let stones = self.board.group(point)?.stones;
        let most = self.samples * stones.len() as i32;
        Some((most + self.total_lead(stones).abs()) as f32 / (2 * most) as f32)
    }

    /// Who is likely to own `point` by area, from 1 (Black) to -1 (White), or `None` if it is off
    /// the board. It is near 0 for a point that is neutral or in doubt.
    pub fn ownership(&self, point: Point) -> Option<f32> {
        Some(self.lead(point)? as f32 / self.samples as f32)
    }

    fn lead(&self, point: Point) -> Option<i32> {
        self.leads.get(self.board.size().action(Move::Play(point))?).copied()
    }

    fn total_lead(&self, points: PointSet) -> i32 {
        points.iter().filter_map(|point| self.lead(point)).sum()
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
