//! Runs each side of a comparison through criterion, and keeps its best sample for the table.

use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use criterion::Criterion;
use go_rules::Backend;

/// One library's way to do a row's work.
pub struct Side<'a> {
    name: &'static str,
    units: usize,
    once: bool,
    run: Box<dyn FnMut() -> u64 + 'a>,
}

/// `run` does `units` of the work (moves, positions, files) and returns a digest of its answers.
pub fn side<'a>(name: &'static str, units: usize, run: impl FnMut() -> u64 + 'a) -> Side<'a> {
    Side { name, units, once: false, run: Box::new(run) }
}

impl Side<'_> {
    /// Nanoseconds a unit in the best of a few short samples, and the digest; `None` with no work.
    /// The survey has too many cells to give each to criterion.
    pub fn best_of_a_few(&mut self) -> Option<(f64, u64)> {
        let start = Instant::now();
        let digest = (self.run)();
        let runs = (300_000 / start.elapsed().as_nanos().max(1)).max(1);
        let mut best = Duration::MAX;
        while best == Duration::MAX || start.elapsed() < Duration::from_millis(6) {
            let sample = Instant::now();
            (0..runs).for_each(|_| _ = black_box((self.run)()));
            best = best.min(sample.elapsed());
        }
        (self.units > 0)
            .then(|| (best.as_nanos() as f64 / (runs as f64 * self.units as f64), digest))
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// For work that takes seconds: it is run once, without criterion's many samples.
    pub fn once(self) -> Self {
        Self { once: true, ..self }
    }
}

pub struct Table {
    criterion: Criterion,
    rows: String,
}

impl Table {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(20))
            .measurement_time(Duration::from_millis(200))
            .sample_size(20)
            .nresamples(1001)
            .without_plots()
            .configure_from_args();
        Self { criterion, rows: String::new() }
    }

    /// Times our side on every backend, and sets it against the fastest peer. All digests must be
    /// equal, so that nobody is timed doing less.
    pub fn compare<'a>(
        &mut self,
        work: &str,
        target: Option<f64>,
        mut ours: Side<'a>,
        peers: impl IntoIterator<Item = Side<'a>>,
    ) {
        let mut digest = None;
        let best = Backend::active();
        let times: Vec<f64> = Backend::available()
            .filter_map(|backend| {
                backend.force().unwrap();
                self.time(work, backend.name(), &mut ours, &mut digest)
            })
            .collect();
        best.force().unwrap();
        let peer = peers
            .into_iter()
            .filter_map(|mut peer| {
                Some((peer.name, self.time(work, peer.name, &mut peer, &mut digest)?))
            })
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if times.is_empty() {
            return;
        }

        write!(self.rows, "| {work} |").unwrap();
        for time in times {
            let ratio =
                peer.map_or(String::new(), |(_, peer)| format!(", **{}×**", round(peer / time)));
            write!(self.rows, " {}{ratio} |", duration(time)).unwrap();
        }
        let peer = peer.map_or(String::new(), |(name, time)| format!("{}, {name}", duration(time)));
        let target = target.map_or(String::new(), |target| format!("{target}×"));
        writeln!(self.rows, " {peer} | {target} |").unwrap();
    }

    /// Nanoseconds a unit in the best sample, which a busy machine disturbs least. `None` if the
    /// command line filters the row out.
    fn time(
        &mut self,
        work: &str,
        name: &str,
        side: &mut Side,
        digest: &mut Option<u64>,
    ) -> Option<f64> {
        if side.once {
            let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
            return filter.is_none_or(|filter| work.contains(&filter)).then(|| {
                let start = Instant::now();
                let answer = black_box((side.run)());
                assert_eq!(answer, *digest.get_or_insert(answer), "{work}: {name} disagrees");
                start.elapsed().as_nanos() as f64 / side.units as f64
            });
        }
        let mut best: Option<f64> = None;
        let mut group = self.criterion.benchmark_group(work);
        group.sampling_mode(criterion::SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|runs| {
                let start = Instant::now();
                for _ in 0..runs {
                    let answer = black_box((side.run)());
                    assert_eq!(answer, *digest.get_or_insert(answer), "{work}: {name} disagrees");
                }
                let elapsed = start.elapsed();
                let each = elapsed.as_nanos() as f64 / (runs as f64 * side.units as f64);
                best = Some(best.map_or(each, |best| best.min(each)));
                elapsed
            });
        });
        best
    }

    /// Saves the rows so far as one table.
    pub fn write(&mut self, name: &str) {
        if self.rows.is_empty() {
            return;
        }
        let backends: String =
            Backend::available().map(|backend| format!(" {backend} |")).collect();
        let rule = "---|".repeat(Backend::available().count() + 3);
        let rows = std::mem::take(&mut self.rows);
        let table = format!("| Work |{backends} Fastest peer | Target |\n|{rule}\n{rows}");
        save(name, &table);
    }
}

/// Prints a table, and saves it as `target/ratios/NAME.md`.
pub fn save(name: &str, table: &str) {
    std::fs::write(output_folder().join(name).with_extension("md"), table).unwrap();
    println!("{table}");
}

pub fn output_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/ratios");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn round(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 20.0))
}

pub fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", round(nanoseconds)),
        ..1e6 => format!("{} µs", round(nanoseconds / 1e3)),
        _ => format!("{} ms", round(nanoseconds / 1e6)),
    }
}
