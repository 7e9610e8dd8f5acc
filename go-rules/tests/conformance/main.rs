//! The tests on public data, which `make conformance` runs.

mod endings;
mod pro_games;
mod records;
mod territory;

use std::path::{Path, PathBuf};

/// A file of the public data: in `GO_RULES_DATA`, or else in `shared` beside the checkout.
fn data(name: &str) -> PathBuf {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let path = std::env::var_os("GO_RULES_DATA").map_or(beside, PathBuf::from).join(name);
    assert!(path.exists(), "the public data is missing: {}", path.display());
    path
}
