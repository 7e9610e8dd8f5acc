//! Times go-rules beside its peers, and writes the ratios to `target/ratios` as Markdown tables.
//!
//! Arguments go to criterion: `cargo bench -- replay` times only the rows that match.
//! `cargo bench -- survey [CALL]` times every call on every kind of input instead.

mod games;
mod inputs;
mod life;
mod peers;
mod records;
mod referee;
mod survey;
mod table;

use table::Table;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if words.first().is_some_and(|word| word == "survey") {
        return survey::write(words.get(1).map_or("", String::as_str));
    }
    let mut table = Table::new();
    referee::rows(&mut table);
    life::rows(&mut table);
    records::rows(&mut table);
    table.write("targets");
}
