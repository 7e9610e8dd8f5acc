//! Fits the weights of the playout policy behind `Board::suggest_dead`, in about five minutes.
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
#[path = "../../src/life/dead/playout.rs"]
mod playout;
#[path = "../../src/life/dead/shape.rs"]
mod shape;

mod fit;
mod lesson;

use std::error::Error;
use std::{env, fs};

use features::FEATURE_COUNT;
use lesson::Lesson;

/// Each fit has faults of its own, which their average mostly lacks.
const FITS: u64 = 4;
/// Each round of fits starts from the average of the last.
const ROUNDS: u64 = 2;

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
            let (weights, error) = fit::fit(&lessons, table.clone(), seed);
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
