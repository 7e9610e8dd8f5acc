#!/usr/bin/env bash
# With the oldest supported Rust: checks the core, referees games in WebAssembly under Node, and
# runs the tests of the vector code on NEON under emulation.
#
# Needs micromamba, node, qemu-aarch64 and aarch64-linux-gnu-gcc.
set -euo pipefail
cd "$(dirname "$0")/.."

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
toolchain=${GO_RULES_TOOLS:-$HOME/.cache/go-rules}/rust-$oldest
[ -x "$toolchain/bin/cargo" ] || micromamba create --quiet --yes --prefix "$toolchain" -c conda-forge \
  "rust=$oldest" rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu}="$oldest"
export PATH=$toolchain/bin:$PATH

cargo build --release --target wasm32-unknown-unknown --manifest-path wasm-test/Cargo.toml
node --test wasm-test/referee.test.mjs

export CARGO_TARGET_DIR=target/oldest
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo check --all-features
cargo test --all-features --target aarch64-unknown-linux-gnu --test suite -- \
  boards:: cases:: hashes:: learn:: playouts::
