//! Policy gradient, with both sides rewarded when each group meets its known fate.

use crate::cells::CELLS;
use crate::features::{FEATURE_COUNT, Features, MANY, STARTS, risk, sacrifice};
use crate::lesson::Lesson;
use crate::playout::{Choice, Playout, Random, Weights};

const UPDATES: usize = 5_000;
const LESSONS_PER_UPDATE: usize = 8;
const PLAYOUTS_PER_LESSON: usize = 8;
const LEARNING_RATE: f32 = 0.03;
/// Pulls weights towards 0, which also keeps unlikely moves in play.
const DECAY: f32 = 0.025;
/// How much more a group counts if its other playouts all went wrong: only the majority matters.
const EMPHASIS: f32 = 10.0;
/// The credit that a move gets for the whole board, beside that for the groups near it.
const GLOBAL_CREDIT: f32 = 0.15;

/// Weights in doublings of the odds.
pub type Table = Vec<[f32; 2]>;

pub fn round(table: &Table) -> Weights {
    std::array::from_fn(|index| table[index].map(|weight| (8.0 * weight).round() as i8))
}

/// A start: capture, escape from atari, answer nearby, and avoid self-atari unless it kills.
pub fn first_guess() -> Table {
    let mut table = vec![[0.0; 2]; FEATURE_COUNT];
    for (after, fewest) in
        (1..=MANY).flat_map(|after| (0..=MANY).map(move |fewest| (after, fewest)))
    {
        for size in 1..=12 {
            table[STARTS[2] + risk(after, fewest, size, true)] = [4.0, 3.0];
            table[STARTS[2] + risk(after, fewest, size, false)] = match (after, fewest) {
                (1, _) if size <= 3 => [-3.0, 0.0],
                (1, _) => [-7.0, 0.0],
                (_, 1) => [3.0, 4.0],
                _ => [0.0, 2.0],
            };
        }
    }
    for shape in 0..=4 {
        table[STARTS[11] + sacrifice(shape, false, 0)] = [if shape < 3 { 4.0 } else { 8.0 }, 0.0];
    }
    table
}

/// Improves on `table`. Also returns the mean error of each lesson's worst group.
pub fn fit(lessons: &[&Lesson], mut table: Table, seed: u64) -> (Table, f32) {
    let mut random = Random(seed);
    let mut mean_squares = vec![0.0; 2 * FEATURE_COUNT];
    let mut errors: Vec<Option<f32>> = vec![None; lessons.len()];
    for update in 1..=UPDATES {
        let weights = round(&table);
        let mut gradient = vec![[0.0; 2]; FEATURE_COUNT];
        for _ in 0..LESSONS_PER_UPDATE {
            let index = pick(&errors, &mut random);
            let error = study(lessons[index], &weights, &mut random, &mut gradient);
            errors[index] = Some(errors[index].map_or(error, |old| 0.7 * old + 0.3 * error));
        }

        // RMSProp, with a rate that falls to almost nothing.
        let rate = LEARNING_RATE * (1.05 - update as f32 / UPDATES as f32);
        let warmth = 1.0 - 0.998_f32.powi(update as i32);
        let slopes = gradient.as_flattened().iter().zip(&mut mean_squares);
        for (weight, (slope, square)) in table.as_flattened_mut().iter_mut().zip(slopes) {
            *square = 0.998 * *square + 0.002 * slope * slope;
            let step = slope / ((*square / warmth).sqrt() + 0.4);
            *weight += rate * (step.clamp(-4.0, 4.0) - DECAY * *weight);
        }
    }
    (table, errors.iter().flatten().sum::<f32>() / lessons.len() as f32)
}

/// Draws a lesson, favouring those that are new or still go wrong.
fn pick(errors: &[Option<f32>], random: &mut Random) -> usize {
    loop {
        let index = random.below(errors.len() as u64) as usize;
        if (random.below(1000) as f32) < 40.0 + 1000.0 * errors[index].unwrap_or(1.0).min(0.4) {
            return index;
        }
    }
}

/// One playout of a lesson.
struct Trial {
    /// Each move made, with the sign 1, and a second draw in its place, with -1. On average the
    /// difference of their features is the gradient of the move's log probability.
    draws: Vec<(Choice, Features, f32)>,
    /// The error of each target.
    errors: Vec<f32>,
}

fn try_out(lesson: &Lesson, mut playout: Playout, random: &mut Random) -> Trial {
    let (mut draws, mut second_random) = (Vec::new(), Random(random.below(u64::MAX)));
    playout.finish(3 * lesson.points, random, |playout, made| {
        let second = playout.draw(&mut second_random);
        for (choice, sign) in [(made, 1.0), (second, -1.0)] {
            if let Some(choice) = choice.filter(|_| made != second) {
                let features = playout.features(choice.at)[playout.side];
                draws.extend(features.map(|features| (choice, features, sign)));
            }
        }
    });
    let owners = playout.board.owners();
    Trial { draws, errors: lesson.targets.iter().map(|target| target.error(&owners)).collect() }
}

/// Plays a lesson out, adds to `gradient`, and returns the mean error of its worst group.
fn study(lesson: &Lesson, weights: &Weights, random: &mut Random, gradient: &mut Table) -> f32 {
    let root = Playout::new(&lesson.board, &lesson.zones, weights);
    let trials: [Trial; PLAYOUTS_PER_LESSON] = std::array::from_fn(|index| {
        let mut playout = root.clone();
        playout.side = index % 2;
        try_out(lesson, playout, random)
    });
    let count = PLAYOUTS_PER_LESSON as f32;
    let mean = |target: usize| trials.iter().map(|trial| trial.errors[target]).sum::<f32>() / count;
    let missed: Vec<(usize, f32)> = (0..lesson.targets.len())
        .map(|target| (target, mean(target)))
        .filter(|&(_, error)| error > 0.0)
        .collect();
    let worst = missed.iter().fold(0.0, |worst, &(_, error)| error.max(worst));

    // Groups that stand or fall together should not count many times over.
    let (mut crowding, mut total_crowding) = ([0.0_f32; CELLS], 0.0_f32);
    for &(target, error) in &missed {
        lesson.targets[target].nearby.iter().for_each(|&at| crowding[at] += error / worst);
        total_crowding += error / worst;
    }
    for trial in &trials {
        let (mut local, mut global) = ([0.0; CELLS], 0.0);
        for &(target, mean_error) in &missed {
            let error = trial.errors[target];
            let others = (count * mean_error - error) / (count - 1.0);
            let advantage = (mean_error - error) * (1.0 + EMPHASIS * others);
            lesson.targets[target].nearby.iter().for_each(|&at| local[at] += advantage);
            global += GLOBAL_CREDIT * advantage / total_crowding.sqrt();
        }
        for (choice, features, sign) in &trial.draws {
            let credit = sign * (local[choice.at] / crowding[choice.at].max(1.0).sqrt() + global);
            for &index in features {
                let [always, in_reply] = &mut gradient[usize::from(index)];
                *always += credit;
                *in_reply += if choice.is_reply { credit } else { 0.0 };
            }
        }
    }
    worst
}
