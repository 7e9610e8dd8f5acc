//! Records to training data: what `go_rules.training_data` calls.

use std::collections::VecDeque;
use std::path::PathBuf;

use go_rules::learn::PLANES;
use go_rules::sgf::{self, Games, Input, Record, ReplayOptions, SgfError};
use go_rules::{Color, Game, Size};
use pyo3::prelude::*;

use crate::argument::Flag;
use crate::arrays::blank;
use crate::error::Result;
use crate::step::borrow;
use crate::threads::{Threads, without_gil};
use crate::value::{Value, python_class};

// These bound the memory in use. Files above the size are opened one at a time.
const SMALL_FILE_BYTES: u64 = 1 << 18;
const GAMES_AHEAD_IN_A_FILE: usize = 8;
const GAMES_AT_ONCE: usize = 256;

/// A game that was replayed, and how many of its moves have been handed out.
struct Replayed {
    game: Game,
    winner: i8,
    taken: usize,
}

/// A game, or why there is none, with its number in its file if the file could be opened.
type Loaded = (Option<usize>, Result<Replayed, String>);

/// A file's path, a game's number in it, and the cause of its failure.
type Fault = (PathBuf, Option<usize>, String);

struct File {
    path: PathBuf,
    games: Option<Games<'static>>,
    games_read: usize,
    is_done: bool,
    loaded: Vec<Loaded>,
}

impl File {
    fn is_small(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() <= SMALL_FILE_BYTES)
    }

    /// Parses up to this many more games, each with its number.
    fn parse(&mut self, most: usize) -> Vec<(Option<usize>, Result<Record, SgfError>)> {
        let games = match &mut self.games {
            Some(games) => games,
            None => match Input::open(&self.path) {
                Ok(input) => self.games.insert(sgf::games(input)),
                Err(error) => {
                    self.is_done = true;
                    return vec![(None, Err(error))];
                }
            },
        };
        let records: Vec<_> = (self.games_read + 1..).map(Some).zip(games.take(most)).collect();
        self.games_read += records.len();
        self.is_done = records.len() < most;
        records
    }
}

#[derive(Clone, Copy)]
struct Settings {
    size: Size,
    options: ReplayOptions,
}

impl Settings {
    fn replay(self, record: &Result<Record, SgfError>) -> Result<Replayed, String> {
        let record = record.as_ref().map_err(SgfError::to_string)?;
        let game = record.replay_with(self.options).map_err(|error| error.to_string())?;
        if game.size() != self.size {
            return Err(format!("the board is {}, not {}", game.size(), self.size));
        }
        Ok(Replayed { game, winner: record.winner().map_or(0, Color::sign), taken: 0 })
    }
}

/// Turns files into samples, in the order of the files whatever the number of threads.
#[pyclass(module = "go_rules._core")]
pub struct SampleReader {
    settings: Settings,
    threads: Threads,
    files: VecDeque<File>,
    games: VecDeque<Replayed>,
    /// The samples in `games` that have not been taken.
    #[pyo3(get)]
    ready: usize,
}

impl SampleReader {
    /// Replays more games of the first file, if it has more than were read ahead.
    fn load_more(&mut self) -> Result<()> {
        let Some(file) = self.files.front_mut().filter(|file| !file.is_done) else { return Ok(()) };
        let (settings, first) = (self.settings, file.loaded.len());
        let records = file.parse(GAMES_AT_ONCE);
        file.loaded.extend(records.iter().map(|(number, _)| (*number, Err(String::new()))));
        let jobs = file.loaded[first..].iter_mut().zip(records);
        self.threads.run(jobs, |(loaded, (_, record))| loaded.1 = settings.replay(&record))
    }

    /// Queues the games that are next in order, up to a file that has more to be read.
    fn queue(&mut self) -> Vec<Fault> {
        let mut faults = Vec::new();
        while let Some(file) = self.files.front_mut() {
            for (number, game) in file.loaded.drain(..) {
                match game {
                    Ok(game) if game.game.move_count() == 0 => {}
                    Ok(game) => {
                        self.ready += game.game.move_count();
                        self.games.push_back(game);
                    }
                    Err(cause) => faults.push((file.path.clone(), number, cause)),
                }
            }
            if !file.is_done {
                break;
            }
            self.files.pop_front();
        }
        faults
    }
}

#[pymethods]
impl SampleReader {
    #[new]
    fn new(size: Value<Size>, strict: Flag, threads: Threads) -> Self {
        let options = if strict.0 { ReplayOptions::STRICT } else { ReplayOptions::LENIENT };
        let settings = Settings { size: size.0, options };
        Self { settings, threads, files: VecDeque::new(), games: VecDeque::new(), ready: 0 }
    }

    /// The number of files that were added and are not yet read to their end.
    #[getter]
    fn unread(&self) -> usize {
        self.files.len()
    }

    /// Adds files, and reads the first games of the small ones in parallel.
    fn add(&mut self, py: Python<'_>, paths: Vec<PathBuf>) -> Result<()> {
        let (settings, first) = (self.settings, self.files.len());
        let new = |path| File { path, games: None, games_read: 0, is_done: false, loaded: vec![] };
        self.files.extend(paths.into_iter().map(new));
        without_gil(py, || {
            self.threads.run(self.files.range_mut(first..), |file| {
                if file.is_small() {
                    let records = file.parse(GAMES_AHEAD_IN_A_FILE).into_iter();
                    file.loaded.extend(records.map(|(at, record)| (at, settings.replay(&record))));
                }
            })
        })
    }

    /// Makes more samples ready, and returns the faults that it met.
    fn load(&mut self, py: Python<'_>) -> Result<Vec<Fault>> {
        without_gil(py, || self.load_more().map(|()| self.queue()))
    }

    /// The next `Samples`: as many as are ready, up to `most`.
    fn take<'py>(&mut self, py: Python<'py>, most: usize) -> Result<Bound<'py, PyAny>> {
        let (size, count) = (self.settings.size, most.min(self.ready));
        let (shape, each) =
            ([count, PLANES, size.height(), size.width()], PLANES * size.point_count());
        let array = blank::<u8>(py, &shape)?;
        let mut planes = borrow::<u8>("planes", &array, &shape)?;
        let mut planes = planes.as_slice_mut().map_err(PyErr::from)?;
        let (mut moves, mut to_move, mut winners) = (vec![0_i64; count], vec![0; count], vec![]);
        without_gil(py, || {
            let (mut moves, mut to_move) = (&mut moves[..], &mut to_move[..]);
            let jobs = self.games.iter_mut().map_while(|Replayed { game, winner, taken }| {
                let rows =
                    Some(moves.len().min(game.move_count() - *taken)).filter(|&rows| rows > 0)?;
                winners.extend(std::iter::repeat_n(*winner, rows));
                *taken += rows;
                let planes = planes.split_off_mut(..rows * each)?.chunks_mut(each);
                let labels =
                    moves.split_off_mut(..rows)?.iter_mut().zip(to_move.split_off_mut(..rows)?);
                Some((&*game, *taken - rows, planes.zip(labels)))
            });
            self.threads.run(jobs, |(game, first, rows)| {
                for ((planes, (action, to_move)), sample) in rows.zip(game.samples().skip(first)) {
                    let written = sample.write_planes(planes);
                    debug_assert!(written.is_ok(), "every game has the reader's size");
                    *action = size.action(sample.mv).unwrap_or_default() as i64;
                    *to_move = sample.color.sign();
                }
            })
        })?;
        self.ready -= count;
        while self.games.front().is_some_and(|front| front.taken == front.game.move_count()) {
            self.games.pop_front();
        }
        let moves = numpy::PyArray1::from_vec(py, moves);
        let [to_move, winners] =
            [to_move, winners].map(|signs| numpy::PyArray1::from_vec(py, signs));
        Ok(python_class!(py, "go_rules", "Samples")?.call1((&array, moves, winners, to_move))?)
    }
}
