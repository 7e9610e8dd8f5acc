//! Times go-rules beside its peers, and writes the ratios to `target/ratios` as Markdown tables.
//!
//! Arguments go to criterion: `cargo bench -- replay` times only the rows that match.

mod games;
mod life;
mod peers;
mod records;
mod referee;
mod table;

use table::Table;

fn main() {
    let mut table = Table::new();
    referee::rows(&mut table);
    life::rows(&mut table);
    records::rows(&mut table);
    table.write("targets");
}
