//! More lessons, made by changing a few stones of a known position and reading the result.

use crate::cells::{Cell, Cells};
use crate::chains::{Chains, EMPTY, Side};
use crate::fight::Fight;
use crate::lesson::Lesson;
use crate::outlook::{Outlook, SURE};
use crate::playout::{Random, Weights};
use crate::survey::Survey;

/// How many variants are tried for one fit. About one in twenty is kept.
const TRIES: usize = 15_000;
const MOST_CHANGES: u64 = 4;
/// Changes lie within so many steps of the liberties of the chain that they are aimed at.
const SPREAD: u64 = 2;
const PLAYOUTS: i32 = 24;
/// The most empty cells that are worth trying to read, and the positions read for each chain.
const READABLE_ROOM: usize = 11;
const READING_BUDGET: usize = 20_000;
/// In a larger fight, a chain gets the fate that it has in three playouts of four.
const MAJORITY: i32 = 50;

/// Variants of `lessons` whose fate is known, and that playouts with `weights` often get wrong.
pub fn variants(lessons: &[Lesson], weights: &Weights, seed: u64) -> Vec<Lesson> {
    let mut random = Random(seed);
    let attempt = |_| {
        let lesson = &lessons[random.below(lessons.len() as u64) as usize];
        let focus = pick(&subjects(lesson), &mut random)?;
        label(&change(&lesson.board, focus, &mut random)?, focus, weights)
    };
    (0..TRIES).filter_map(attempt).collect()
}

/// The lesson of the fight around `focus`, unless it is easy or depends on who starts.
fn label(board: &Chains, focus: Cell, weights: &Weights) -> Option<Lesson> {
    let survey = Survey::new(board, &Cells::default(), weights, PLAYOUTS);
    let mut outlook = Outlook::new(board, &Cells::default(), &survey);
    outlook.shaky.extend(board.stones(focus));
    let fight = Fight::around(board, &outlook, focus);
    let survival = survey.survival(board, focus);
    let is_readable = fight.room(board) <= READABLE_ROOM;
    if survival.abs() > SURE && !(is_readable && fight.is_race) {
        return None;
    }

    let rivals = fight.core.halo().filter(|at| fight.area.contains(at));
    let fate = |stone: Cell| -> Option<Side> {
        if !board.stones(stone).any(|at| fight.core.contains(at) || rivals.contains(at)) {
            return None;
        }
        let survival = survey.survival(board, stone);
        let likely = board.get(stone) ^ usize::from(survival < 0);
        if !is_readable {
            return (survival.abs() >= MAJORITY).then_some(likely);
        }
        [likely, likely ^ 1].into_iter().find(|winner| {
            let mut budget = READING_BUDGET;
            fight.refutes(board, &outlook, stone, winner ^ 1, &mut budget)
        })
    };
    let sign = if fate(focus)? == board.get(focus) { 1 } else { -1 };
    (sign * survival <= SURE).then(|| Lesson::new(board, fate))
}

fn pick(cells: &[Cell], random: &mut Random) -> Option<Cell> {
    cells.get(random.below(cells.len() as u64) as usize).copied()
}

/// A stone of each sizeable chain that is dead, or shares its few liberties with a weak enemy.
fn subjects(lesson: &Lesson) -> Vec<Cell> {
    let board = &lesson.board;
    let is_cramped = |stone: Cell| {
        let liberties = &board.chain(stone).liberties;
        let is_rival =
            |at| board.get(at) == board.get(stone) ^ 1 && board.chain(at).liberty_count <= 3;
        liberties.count() <= 6 && liberties.halo().iter().any(is_rival)
    };
    let stones = lesson.targets.iter().map(|target| (target.stones[0], target.owner));
    let at_stake = stones.filter(|&(stone, owner)| {
        board.chain(stone).size >= 4 && (board.get(stone) != owner || is_cramped(stone))
    });
    at_stake.map(|(stone, _)| stone).collect()
}

/// Adds, removes or recolours stones near the liberties of `focus`, unless that is not a position.
fn change(board: &Chains, focus: Cell, random: &mut Random) -> Option<Chains> {
    let cells = board.cells();
    let mut near = board.chain(focus).liberties;
    for _ in 0..random.below(SPREAD + 1) {
        near.add_all(&near.halo());
    }
    let near: Vec<Cell> = near.iter().filter(|&at| cells.contains(at) && at != focus).collect();
    let mut changes = Vec::new();
    for _ in 0..=random.below(MOST_CHANGES) {
        let at = pick(&near, random)?;
        changes.push((at, (board.get(at) + 1 + random.below(2) as usize) % 3));
    }
    let mut changed = Chains::on(&cells);
    for at in cells.iter() {
        let change = changes.iter().find(|change| change.0 == at);
        let content = change.map_or(board.get(at), |change| change.1);
        if content != EMPTY {
            changed.place(content, at);
        }
    }
    let breathes = |&stone: &Cell| changed.chain(stone).liberty_count > 0;
    changed.leaders(&cells).iter().all(breathes).then_some(changed)
}
