//! Fits the weights of the playout policy behind `Board::suggest_dead`, in about a quarter of an hour.
//!
//! ```text
//! cargo run --release --example fit_dead -- ../shared/endings/endings.jsonl \
//!     go-rules/src/life/dead/weights.bin
//! ```
//!
//! `docs/dead-stones.md` describes the method and the data.

extern crate alloc;

// The crate keeps these private, so they are compiled a second time here.
#[path = "../../src/life/dead/cells.rs"]
mod cells;
#[path = "../../src/life/dead/chains.rs"]
mod chains;
#[path = "../../src/life/dead/features.rs"]
mod features;
#[path = "../../src/life/dead/fight.rs"]
mod fight;
#[path = "../../src/life/dead/graph.rs"]
mod graph;
#[path = "../../src/life/dead/hunt.rs"]
mod hunt;
#[path = "../../src/life/dead/outlook.rs"]
mod outlook;
#[path = "../../src/life/dead/playout.rs"]
mod playout;
#[path = "../../src/life/dead/proof.rs"]
mod proof;
#[path = "../../src/life/dead/shape.rs"]
mod shape;
#[path = "../../src/split_mix.rs"]
mod split_mix;
#[expect(dead_code, reason = "the fit overrules no playouts")]
#[path = "../../src/life/dead/survey.rs"]
mod survey;

mod fit;
mod lesson;
mod variants;

use std::error::Error;
use std::{env, fs};

use features::FEATURE_COUNT;
use lesson::Lesson;

/// Each fit has faults of its own, which their average mostly lacks.
const FITS: u64 = 4;
/// Each round of fits starts from the average of the last.
const ROUNDS: u64 = 3;

/// Real games count for more than made-up ones.
const ENDING_COPIES: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [endings, output] = &arguments[..] else {
        return Err("usage: fit_dead ENDINGS.jsonl WEIGHTS.bin".into());
    };
    let mut lessons = Vec::new();
    for line in fs::read_to_string(endings)?.lines() {
        for _ in 0..ENDING_COPIES {
            lessons.extend(Lesson::from_ending(line)?);
        }
    }
    for line in include_str!("positions.txt").lines().filter(|line| !line.starts_with('#')) {
        lessons.push(Lesson::from_diagram(line)?);
    }

    let mut table = fit::first_guess();
    for round in 0..ROUNDS {
        let mut average = vec![[0.0; 2]; FEATURE_COUNT];
        for seed in round * FITS..(round + 1) * FITS {
            // The first guess gets too much wrong to show which variants are hard.
            let variants = if round == 0 {
                Vec::new()
            } else {
                variants::variants(&lessons, &fit::round(&table), seed)
            };
            let all: Vec<&Lesson> = lessons.iter().chain(&variants).collect();
            let (weights, error) = fit::fit(&all, table.clone(), seed);
            println!("fit {seed}: a position's worst group is wrong in {error:.3} of playouts");
            for (sum, weight) in average.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum += weight / FITS as f32;
            }
        }
        table = average;
    }
    let bytes: Vec<u8> = fit::round(&table).as_flattened().iter().map(|&unit| unit as u8).collect();
    Ok(fs::write(output, bytes)?)
}
